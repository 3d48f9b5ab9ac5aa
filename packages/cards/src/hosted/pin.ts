import { bindingsOf, capabilityKey, sameJson, serviceUrls } from '@waypost/model';
import type { Auth, Interface, Problem, Service, Settings } from '@waypost/model';
import { quote } from '../json/findings';
import { compact } from '../json/objects';
import { findProtocol } from '../protocols';
import { hideInternalAddresses, isInternalHost, parseAddress } from './internal-addresses';

const MAX_NAMED = 5;

/**
 * A pinned revision, with the addresses that its service has now. An interface that it no longer has
 * is left out, since nothing would answer there.
 */
export function withCurrentAddresses(
  pinned: Service,
  current: Service,
  { host }: Pick<Settings, 'host'>,
): Service {
  const pairs = pinned.interfaces.flatMap((before) => {
    const after = current.interfaces.find(({ protocol }) => protocol === before.protocol);
    return after ? [{ before, after }] : [];
  });
  const { identifier, publisher, cardUrl } = current;
  const unmoved =
    pairs.length === pinned.interfaces.length &&
    pairs.every(({ before, after }) => sameJson(addressesOf(before), addressesOf(after))) &&
    sameJson(
      [pinned.identifier, pinned.publisher, pinned.cardUrl],
      [identifier, publisher, cardUrl],
    );
  if (unmoved) return pinned;

  // Its text and its own card may name the old addresses too.
  const rewrites = pairs.flatMap(({ before, after }): [string, string][] =>
    before.endpoint && after.endpoint && before.endpoint !== after.endpoint
      ? [[before.endpoint, after.endpoint]]
      : [],
  );
  const internalUrls = rewrites.flatMap(([from]) => parseAddress(from) ?? []);
  const shown = current.interfaces.flatMap(bindingsOf).map(({ endpoint = '' }) => endpoint);
  const kept = { ...pinned, entries: [], interfaces: pairs.map(({ before }) => before) };
  const rewritten =
    rewrites.length === 0
      ? kept
      : hideInternalAddresses(kept, {
          internalUrls: internalUrls.filter(({ hostname }) => isInternalHost(hostname)),
          keptOrigins: new Set(
            [host.publicUrl, ...shown].flatMap((address) => parseAddress(address)?.origin ?? []),
          ),
          rewrites,
          fallbackUrl: serviceUrls(host.publicUrl, pinned.name).base,
        });

  const service = compact({ ...rewritten, identifier, publisher, cardUrl });
  const interfaces = pairs.map(({ before, after }, index) => {
    const iface = rewritten.interfaces[index] ?? before;
    const { resource, waypostToken, ...addresses } = addressesOf(after);
    const auth =
      waypostToken || before.auth.waypostToken ? after.auth : compact({ ...iface.auth, resource });
    const updated = compact({ ...iface, ...addresses, auth });
    return findProtocol(iface.protocol)?.asPublished(service, updated) ?? updated;
  });
  return { ...service, interfaces };
}

/** Warns of pinned capabilities that the service no longer has, since routing still offers them. */
export function checkPinned(pinned: Service, current: Service): Problem[] {
  const keyOf = (iface: Interface): string[] =>
    iface.capabilities.map((capability) => `${iface.protocol} ${capabilityKey(capability)}`);
  const offered = new Set(current.interfaces.flatMap(keyOf));
  const gone = pinned.interfaces.flatMap((iface) =>
    keyOf(iface).flatMap((key, index) =>
      offered.has(key) ? [] : (iface.capabilities[index] ?? []),
    ),
  );
  if (gone.length === 0) return [];
  const names = gone.slice(0, MAX_NAMED).map(({ name }) => quote(name));
  const more = gone.length > MAX_NAMED ? ` and ${gone.length - MAX_NAMED} more` : '';
  const message = `The pinned revision lists ${names.join(', ')}${more}, which the service no longer offers, so calls that are routed there will fail. Unpin it, or roll the service back too.`;
  return [{ severity: 'warning', code: 'pinned-capability-gone', path: '', message }];
}

type Addresses = Pick<Interface, 'endpoint' | 'transport' | 'tenant' | 'alternates' | 'cardUrl'> &
  Pick<Auth, 'resource' | 'waypostToken'>;

function addressesOf({
  endpoint,
  transport,
  tenant,
  alternates,
  cardUrl,
  auth,
}: Interface): Addresses {
  const { resource, waypostToken } = auth;
  return { endpoint, transport, tenant, alternates, cardUrl, resource, waypostToken };
}
