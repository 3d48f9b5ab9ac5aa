import { HTTP_TRANSPORTS } from '../protocol';
import type { EndpointCards } from '../protocol';
import { readMcpInterface } from './read-interface';
import { mcpDetails, writeMcpCard } from './write-card';

export const mcp: EndpointCards = {
  readInterface: readMcpInterface,
  locatorBinding(card) {
    const version = card.get('protocolVersion').text();
    return { transport: 'streamable-http', protocolVersions: version ? [version] : [] };
  },
  isCallable: true,

  declaredCard: ({ mcp: declared }) => ({
    remotes: declared?.url
      ? [{ url: declared.url, protocolVersions: declared.protocolVersions }]
      : [],
    packages: declared?.packages,
    tools: declared?.tools,
  }),
  applyDeclaration(iface, declaration) {
    // A server that is read live may be offered as a package too.
    const packages = declaration.mcp?.packages;
    if (!packages || iface.packages) return iface;
    const local = { transport: 'stdio', protocolVersions: [] };
    return { ...iface, packages, alternates: [...(iface.alternates ?? []), local] };
  },
  nameIsTitle: false,
  endpointIsDeclaredUrl: true,
  proxiedTransports: HTTP_TRANSPORTS,
  preferredTransport: undefined,
  hasSubpaths: false,
  // The server's own card is never published.
  afterAddressRewrite: (card) => card,
  asPublished: (service, iface) => ({ ...iface, card: writeMcpCard(service, iface) }),

  writeCard: writeMcpCard,
  writeAiCardItem: (iface, card) => ({ protocolSpecific: { ...card, ...mcpDetails(iface) } }),
  signatures: undefined,
};
