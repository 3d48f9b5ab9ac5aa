import { bindingsOf, isCallProtocol, parseHttpUrl, sameJson, serviceUrls } from '@waypost/model';
import type {
  Auth,
  HostedProtocol,
  Interface,
  Problem,
  Service,
  ServiceAccess,
} from '@waypost/model';
import { preferredBinding } from '../fields/addresses';
import { quote } from '../json/findings';
import { compact } from '../json/objects';
import { PROTOCOLS } from '../protocols';
import type { DeclaredInterface, Placement } from '../protocols/protocol';
import { declaredAuth } from './declared';
import { hideInternalAddresses, isInternalHost, parseAddress } from './internal-addresses';
import type { AddressRules, HiddenAddresses } from './internal-addresses';
import { isProxied, placeInterface, urlProblem } from './placement';
import { checkUrlSecrets, secretsOf, withoutSecrets } from './url-secrets';

const MAX_NAMED = 3;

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
  access: ServiceAccess | undefined,
): PublicInterface | undefined {
  const { name, protocol, declared, settings } = declaredInterface;
  const read = reading.interfaces.find((iface) => iface.protocol === protocol);
  if (!read) return undefined;
  const placement = placeInterface(read, declaredInterface);
  const { rewrites, upstream, problems } = placement;
  const internal = { ...reading, interfaces: [placement.iface ?? read], entries: [] };
  const hidden: HiddenAddresses = { links: new Set(), inSchemas: new Set() };
  const stated = rewrites
    ? hideInternalAddresses(internal, addressRulesOf(read, placement, declaredInterface), hidden)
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
  const needsOnlyWaypost =
    isCallProtocol(protocol) &&
    isProxied(declaredInterface) &&
    (declared.callWith !== undefined || (access?.call !== undefined && auth.schemes.length === 0));
  const published = needsOnlyWaypost ? withWaypostToken(iface) : iface;
  return {
    ...withoutSecrets({ stated, iface: published }, secretsOf(read, declaredInterface)),
    protocol,
    upstream,
    problems: [
      ...problems,
      ...(rewrites && !needsOnlyWaypost ? checkResource(read.auth, iface) : []),
      ...checkHidden(hidden, read, protocol),
      ...checkUrlSecrets(declaredInterface),
    ],
  };
}

function withWaypostToken(iface: Interface): Interface {
  return {
    ...iface,
    auth: { schemes: ['bearer'], waypostToken: true },
    capabilities: iface.capabilities.map(({ auth: _own, ...capability }) => capability),
  };
}

function checkHidden(
  { links, inSchemas }: HiddenAddresses,
  read: Interface,
  protocol: HostedProtocol,
): Problem[] {
  // Placement reports bindings, and these other links are given public ones.
  const replaced = [
    read.cardUrl,
    read.auth.resource,
    ...bindingsOf(read).map((one) => one.endpoint),
  ];
  for (const link of replaced) links.delete(link ?? '');
  const named = (found: Set<string>): string =>
    [...found]
      .slice(0, MAX_NAMED)
      .map((link) => quote(link))
      .join(', ');
  const messages = {
    'internal-link':
      links.size > 0 &&
      `Callers cannot reach ${named(links)}, so the published cards leave that out. Give a public link, or remove it.`,
    'internal-address-in-schema':
      inSchemas.size > 0 &&
      `A schema is published as it is, and ${named(inSchemas)} in one shows the service's internal address. Remove it there if callers should not see it.`,
  };
  return Object.entries(messages).flatMap(([code, message]) =>
    message ? urlProblem('warning', code, protocol, message) : [],
  );
}

function addressRulesOf(
  read: Interface,
  { rewrites = [], upstream, ...placement }: Placement,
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
    ...(placement.keptOrigins ?? []),
  ]);
  return {
    internalUrls: internal,
    keptOrigins,
    rewrites,
    wholeDocument: placement.iface !== undefined,
    fallbackUrl: serviceUrls(own.href, name).base,
  };
}

function checkResource({ resource }: Auth, { protocol, endpoint }: Interface): Problem[] {
  if (resource === undefined || endpoint === undefined) return [];
  if (resource.replace(/\/$/, '') === endpoint.replace(/\/$/, '')) return [];
  const message = `The server names ${quote(resource)} as its OAuth resource, but callers get tokens for ${quote(endpoint)}. Make that its resource and audience.`;
  return [urlProblem('warning', 'resource-mismatch', protocol, message)];
}
