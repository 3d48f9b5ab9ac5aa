import type { CallProtocol } from '@waypost/model';

interface ProxyRules {
  /** Whether the proxy refuses pages of other sites and answers CORS, in the upstream's place. */
  checksOrigin: boolean;
  /** Whether a request may name a path below the endpoint. */
  allowsSubPaths: boolean;
  /** The protocol's own paths below the endpoint. `callWith` is lent for no others. */
  ownSubPaths?: RegExp;
  /** Whether its requests can name tools, for which a service can have rules. */
  hasTools: boolean;
  /** Where, below its endpoint, a service serves its own card. That card shows its internal address. */
  ownCardPath?: RegExp;
  /** Its summary in `/openapi.json`. */
  summary: string;
}

/** All that the proxy does differently for each protocol, apart from MCP's legacy SSE transport. */
export const PROXY_RULES: Record<CallProtocol, ProxyRules> = {
  a2a: {
    checksOrigin: false,
    // For the REST binding.
    allowsSubPaths: true,
    ownSubPaths:
      /^(?:\/[\w.-]+){0,2}\/(?:message:(?:send|stream)|extendedAgentCard|card|tasks(?:\/[\w.:=~-]+(?:\/pushNotificationConfigs(?:\/[\w.:=~-]+)?)?)?)\/?$/,
    hasTools: false,
    ownCardPath: /^\/\.well-known\/agent(?:-card)?\.json$/,
    summary: 'A proxied A2A agent',
  },
  mcp: {
    checksOrigin: true,
    allowsSubPaths: false,
    hasTools: true,
    summary: 'A proxied MCP server',
  },
};
