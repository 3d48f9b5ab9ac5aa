import { bindingsOf, isJsonObject, parseHttpUrl, sameJson, serviceUrls } from '@waypost/model';
import type { Auth, Interface, JsonObject, Problem, Service } from '@waypost/model';
import { compact, without } from '../json/objects';
import { preferredBinding } from '../read/addresses';
import { memberNames, otherMembers } from '../read/field';
import { quote } from '../read/findings';
import { declaredAuth } from './declared';
import { conceal, isInternalHost, parseAddress } from './internal';
import type { Concealment } from './internal';
import { place, problem } from './placement';
import type { Hosting, Placement } from './placement';
import { checkUrlSecrets, secretsOf, withoutSecrets } from './url-secrets';

/** One protocol of a hosted service, fit to be seen. */
export interface Part {
  /** What its own card or server says of the service. */
  said: Service;
  iface: Interface;
  upstream?: string;
  problems: Problem[];
}

export function publicPart(reading: Service, hosting: Hosting): Part | undefined {
  const { name, protocol, declared, settings } = hosting;
  const read = reading.interfaces.find((iface) => iface.protocol === protocol);
  if (!read) return undefined;
  const placement = place(read, hosting);
  const { moved, upstream, problems } = placement;
  const inside = { ...reading, interfaces: [read], entries: [] };
  const said = moved ? conceal(inside, concealment(read, placement, hosting)) : inside;
  const [seen = read] = said.interfaces;

  const binding = preferredBinding(placement.bindings);
  const auth = declaredAuth(declared.auth, { ...seen.auth, resource: read.auth.resource });
  const iface: Interface = compact({
    ...seen,
    endpoint: undefined,
    tenant: undefined,
    alternates: undefined,
    ...binding,
    auth: compact({
      ...auth,
      resource: auth.resource && (moved ? binding.endpoint : auth.resource),
    }),
    cardUrl: serviceUrls(settings.host.publicUrl, name)[`${protocol}Card`],
    card: moved && seen.card && !sameJson(seen.card, read.card) ? forOutside(seen.card) : seen.card,
  });
  const resource = moved ? checkResource(read.auth, iface) : [];
  return {
    ...withoutSecrets({ said, iface }, secretsOf(read, hosting)),
    upstream,
    problems: [...problems, ...resource, ...checkUrlSecrets(hosting)],
  };
}

function concealment(
  read: Interface,
  { moved = [], upstream }: Placement,
  hosting: Hosting,
): Concealment {
  const { name, declared, settings } = hosting;
  const own = new URL(settings.host.publicUrl);
  const inside = [declared.url, upstream, ...bindingsOf(read).map(({ endpoint }) => endpoint)]
    .flatMap((address) => (address ? (parseAddress(address) ?? []) : []))
    .filter((url, index) => index === 0 || isInternalHost(url.hostname));
  // Where Waypost itself is internal, so may be the issuer that its callers sign in at.
  const { issuer, authorizationUrl, tokenUrl } = read.auth;
  const issuers = (isInternalHost(own.hostname) ? [issuer, authorizationUrl, tokenUrl] : [])
    .flatMap((link) => parseHttpUrl(link ?? '')?.origin ?? [])
    .filter((origin) => inside.every((url) => url.origin !== origin));
  const spared = new Set([own.origin, ...moved.map(([, to]) => new URL(to).origin), ...issuers]);
  return { inside, spared, moved, standIn: serviceUrls(own.href, name).base };
}

/** A changed card loses its signature, and its extended card, which would name the inside again. */
function forOutside(card: JsonObject): JsonObject {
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

function checkResource({ resource }: Auth, { protocol, endpoint }: Interface): Problem[] {
  if (resource === undefined || endpoint === undefined) return [];
  if (resource.replace(/\/$/, '') === endpoint.replace(/\/$/, '')) return [];
  const message = `The server names ${quote(resource)} as its OAuth resource, but callers get tokens for ${quote(endpoint)}. Make that its resource and audience.`;
  return [problem('warning', 'resource-mismatch', protocol, message)];
}
