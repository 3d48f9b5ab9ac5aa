import type { HostedProtocol } from '@waypost/model';

interface ProxyRules {
  /** Whether the proxy refuses pages of other sites and answers CORS, in the upstream's place. */
  checksOrigin: boolean;
  /** Whether a request may name a path below the endpoint. */
  allowsSubPaths: boolean;
  /** Where, below its endpoint, a service serves its own card. That card shows its internal address. */
  ownCardPath?: RegExp;
  /** Its summary in `/openapi.json`. */
  summary: string;
}

/** All that the proxy does differently for each protocol, apart from MCP's legacy SSE transport. */
export const PROXY_RULES: Record<HostedProtocol, ProxyRules> = {
  a2a: {
    checksOrigin: false,
    // For the REST binding.
    allowsSubPaths: true,
    ownCardPath: /^\/\.well-known\/agent(?:-card)?\.json$/,
    summary: 'A proxied A2A agent',
  },
  mcp: { checksOrigin: true, allowsSubPaths: false, summary: 'A proxied MCP server' },
};
