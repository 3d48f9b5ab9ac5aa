import { bindingsOf, parseHttpUrl, sameJson, serviceUrls } from '@waypost/model';
import type { Auth, HostedProtocol, Interface, Problem, Service } from '@waypost/model';
import { preferredBinding } from '../fields/addresses';
import { quote } from '../json/findings';
import { compact } from '../json/objects';
import { PROTOCOLS } from '../protocols';
import { declaredAuth } from './declared';
import { hideInternalAddresses, isInternalHost, parseAddress } from './internal-addresses';
import type { AddressRules } from './internal-addresses';
import { placeInterface, urlProblem } from './placement';
import type { DeclaredInterface, Placement } from './placement';
import { checkUrlSecrets, secretsOf, withoutSecrets } from './url-secrets';

/** One interface of a hosted service, without its internal addresses and secrets. */
export interface PublicInterface {
  protocol: HostedProtocol;
  /** What its own card or server says of the service. */
  stated: Service;
  iface: Interface;
  upstream?: string;
  problems: Problem[];
}

export function toPublicInterface(
  reading: Service,
  declaredInterface: DeclaredInterface,
): PublicInterface | undefined {
  const { name, protocol, declared, settings } = declaredInterface;
  const read = reading.interfaces.find((iface) => iface.protocol === protocol);
  if (!read) return undefined;
  const placement = placeInterface(read, declaredInterface);
  const { rewrites, upstream, problems } = placement;
  const internal = { ...reading, interfaces: [read], entries: [] };
  const stated = rewrites
    ? hideInternalAddresses(internal, addressRulesOf(read, placement, declaredInterface))
    : internal;
  const [cleaned = read] = stated.interfaces;

  const binding = preferredBinding(placement.bindings);
  const auth = declaredAuth(declared.auth, { ...cleaned.auth, resource: read.auth.resource });
  const iface: Interface = compact({
    ...cleaned,
    endpoint: undefined,
    tenant: undefined,
    alternates: undefined,
    ...binding,
    auth: compact({
      ...auth,
      resource: auth.resource && (rewrites ? binding.endpoint : auth.resource),
    }),
    cardUrl: serviceUrls(settings.host.publicUrl, name)[`${protocol}Card`],
    card:
      rewrites && cleaned.card && !sameJson(cleaned.card, read.card)
        ? PROTOCOLS[protocol].afterAddressRewrite(cleaned.card)
        : cleaned.card,
  });
  const resource = rewrites ? checkResource(read.auth, iface) : [];
  return {
    ...withoutSecrets({ stated, iface }, secretsOf(read, declaredInterface)),
    protocol,
    upstream,
    problems: [...problems, ...resource, ...checkUrlSecrets(declaredInterface)],
  };
}

function addressRulesOf(
  read: Interface,
  { rewrites = [], upstream }: Placement,
  declaredInterface: DeclaredInterface,
): AddressRules {
  const { name, declared, settings } = declaredInterface;
  const own = new URL(settings.host.publicUrl);
  const internal = [declared.url, upstream, ...bindingsOf(read).map(({ endpoint }) => endpoint)]
    .flatMap((address) => (address ? (parseAddress(address) ?? []) : []))
    .filter((url, index) => index === 0 || isInternalHost(url.hostname));
  // Where Waypost itself is internal, so may be the issuer that its callers sign in at.
  const { issuer, authorizationUrl, tokenUrl } = read.auth;
  const issuers = (isInternalHost(own.hostname) ? [issuer, authorizationUrl, tokenUrl] : [])
    .flatMap((link) => parseHttpUrl(link ?? '')?.origin ?? [])
    .filter((origin) => internal.every((url) => url.origin !== origin));
  const keptOrigins = new Set([
    own.origin,
    ...rewrites.map(([, to]) => new URL(to).origin),
    ...issuers,
  ]);
  return {
    internalUrls: internal,
    keptOrigins,
    rewrites,
    fallbackUrl: serviceUrls(own.href, name).base,
  };
}

function checkResource({ resource }: Auth, { protocol, endpoint }: Interface): Problem[] {
  if (resource === undefined || endpoint === undefined) return [];
  if (resource.replace(/\/$/, '') === endpoint.replace(/\/$/, '')) return [];
  const message = `The server names ${quote(resource)} as its OAuth resource, but callers get tokens for ${quote(endpoint)}. Make that its resource and audience.`;
  return [urlProblem('warning', 'resource-mismatch', protocol, message)];
}
