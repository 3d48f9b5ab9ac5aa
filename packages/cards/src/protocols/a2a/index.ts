import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { writeAuthentication } from '../../fields/auth';
import { Field, memberNames, otherMembers } from '../../fields/field';
import { compact, nonEmpty, without } from '../../json/objects';
import { HTTP_TRANSPORTS } from '../protocol';
import type { EndpointCards } from '../protocol';
import { readA2aInterface } from './read-interface';
import { signA2aCard, verifyCardSignature } from './signature';
import { writeA2aCard } from './write-card';

/** For an agent that is not read live: it may speak either, and most that speak 1.0 accept 0.3. */
const ASSUMED_VERSIONS = ['1.0', '0.3'];

export const a2a: EndpointCards = {
  readInterface: readA2aInterface,
  locatorBinding: () => ({}),
  isCallable: true,

  declaredCard: ({ a2a: declared }) => ({
    url: declared?.url,
    protocolVersions: nonEmpty(declared?.protocolVersions) ?? ASSUMED_VERSIONS,
    capabilities: { streaming: declared?.streaming },
    skills: declared?.skills,
  }),
  applyDeclaration: (iface) => iface,
  nameIsTitle: true,
  endpointIsDeclaredUrl: false,
  proxiedTransports: HTTP_TRANSPORTS,
  preferredTransport: 'JSONRPC',
  hasSubpaths: true,
  afterAddressRewrite: withoutSignaturesAndExtendedCard,
  asPublished(service, iface) {
    if (iface.endpoint === undefined)
      return compact({ ...iface, card: undefined, cardUrl: undefined });
    const read = readA2aInterface(Field.root(writeA2aCard(service, iface), { url: iface.cardUrl }));
    return { ...read, auth: { ...read.auth, ...iface.auth } };
  },

  // A2A requires an address in every card.
  writeCard: (service, iface) =>
    iface.endpoint === undefined ? undefined : writeA2aCard(service, iface),
  writeAiCardItem({ auth }, card) {
    // An A2A card has no place for the issuer of a bearer token, and a signed one must stay as it is.
    const authentication = auth.issuer === undefined ? undefined : writeAuthentication(auth);
    return compact({ protocolSpecific: card, authentication });
  },
  signatures: { sign: signA2aCard, verify: verifyCardSignature },
};

/** The signatures no longer match, and the extended card would show the internal addresses. */
function withoutSignaturesAndExtendedCard(card: JsonObject): JsonObject {
  const { capabilities } = card;
  return compact({
    ...otherMembers(
      without(card, 'capabilities'),
      memberNames('signatures supportsAuthenticatedExtendedCard'),
    ),
    capabilities: isJsonObject(capabilities)
      ? otherMembers(capabilities, memberNames('extendedAgentCard'))
      : undefined,
  });
}
