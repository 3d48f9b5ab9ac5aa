import { bindingsOf } from '@waypost/model';
import type { Interface } from '@waypost/model';
import { canonical } from '../../json/objects';
import type { DocumentCards } from '../protocol';
import { placeApi } from './place';
import { readOpenApiInterface, TRANSPORT } from './read-document';
import { unknownServer } from './servers';

export const openapi: DocumentCards = {
  readInterface: readOpenApiInterface,
  locatorBinding: () => ({ transport: TRANSPORT }),
  isCallable: true,

  applyDeclaration: (iface) => iface,
  nameIsTitle: false,
  endpointIsDeclaredUrl: false,
  place: placeApi,
  upstreamOf: ({ url }) => url,
  afterAddressRewrite: (card) => card,
  asPublished: (_service, iface) => withCurrentServers(iface),

  writeCard: (_service, iface) => iface.card,
  cardText: canonical,
  writeAiCardItem: (_iface, card) => ({ protocolSpecific: card }),
  signatures: undefined,
};

/** A pinned document follows its service to a new address. */
function withCurrentServers(iface: Interface): Interface {
  const urls = bindingsOf(iface).flatMap(({ endpoint }) => endpoint ?? []);
  const basePath = iface.capabilities.find(({ http }) => http?.server?.startsWith('/'))?.http
    ?.server;
  const servers = urls.length > 0 ? urls.map((url) => ({ url })) : [unknownServer(basePath ?? '')];
  return { ...iface, card: { ...iface.card, servers } };
}
