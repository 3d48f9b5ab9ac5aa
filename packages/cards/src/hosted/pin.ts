import { bindingsOf, capabilityKey, sameJson, serviceUrls } from '@waypost/model';
import type { Interface, Problem, Service, Settings } from '@waypost/model';
import { compact } from '../json/objects';
import { quote } from '../read/findings';
import { asPublished } from './compose';
import { conceal, isInternalHost, parseAddress } from './internal';

const MOST_NAMED = 5;

/**
 * What a pinned service says, at the addresses that it has now. An interface that it no longer has
 * is left out, since nothing would answer there.
 */
export function atPresentAddresses(
  pinned: Service,
  present: Service,
  { host }: Pick<Settings, 'host'>,
): Service {
  const pairs = pinned.interfaces.flatMap((was) => {
    const is = present.interfaces.find(({ protocol }) => protocol === was.protocol);
    return is ? [{ was, is }] : [];
  });
  const { identifier, publisher, cardUrl } = present;
  const unmoved =
    pairs.length === pinned.interfaces.length &&
    pairs.every(({ was, is }) => sameJson(addressesOf(was), addressesOf(is))) &&
    sameJson(
      [pinned.identifier, pinned.publisher, pinned.cardUrl],
      [identifier, publisher, cardUrl],
    );
  if (unmoved) return pinned;

  // Its text and its own card may name the old addresses too.
  const moved = pairs.flatMap(({ was, is }): [string, string][] =>
    was.endpoint && is.endpoint && was.endpoint !== is.endpoint
      ? [[was.endpoint, is.endpoint]]
      : [],
  );
  const inside = moved.flatMap(([from]) => parseAddress(from) ?? []);
  const shown = present.interfaces.flatMap(bindingsOf).map(({ endpoint = '' }) => endpoint);
  const kept = { ...pinned, entries: [], interfaces: pairs.map(({ was }) => was) };
  const said =
    moved.length === 0
      ? kept
      : conceal(kept, {
          inside: inside.filter(({ hostname }) => isInternalHost(hostname)),
          spared: new Set(
            [host.publicUrl, ...shown].flatMap((address) => parseAddress(address)?.origin ?? []),
          ),
          moved,
          standIn: serviceUrls(host.publicUrl, pinned.name).base,
        });

  const service = compact({ ...said, identifier, publisher, cardUrl });
  const interfaces = pairs.map(({ was, is }, index) => {
    const iface = said.interfaces[index] ?? was;
    const { resource, ...addresses } = addressesOf(is);
    const auth = compact({ ...iface.auth, resource });
    return asPublished(service, compact({ ...iface, ...addresses, auth }));
  });
  return { ...service, interfaces };
}

/** Routing still offers what the pinned revision lists. */
export function checkPinned(pinned: Service, present: Service): Problem[] {
  const keyOf = (iface: Interface): string[] =>
    iface.capabilities.map((capability) => `${iface.protocol} ${capabilityKey(capability)}`);
  const offered = new Set(present.interfaces.flatMap(keyOf));
  const gone = pinned.interfaces.flatMap((iface) =>
    keyOf(iface).flatMap((key, index) =>
      offered.has(key) ? [] : (iface.capabilities[index] ?? []),
    ),
  );
  if (gone.length === 0) return [];
  const names = gone.slice(0, MOST_NAMED).map(({ name }) => quote(name));
  const more = gone.length > MOST_NAMED ? ` and ${gone.length - MOST_NAMED} more` : '';
  const message = `The pinned revision lists ${names.join(', ')}${more}, which the service no longer offers, so calls that are routed there will fail. Unpin it, or roll the service back too.`;
  return [{ severity: 'warning', code: 'pinned-capability-gone', path: '', message }];
}

type Addresses = Pick<Interface, 'endpoint' | 'transport' | 'tenant' | 'alternates' | 'cardUrl'> & {
  resource?: string;
};

function addressesOf({
  endpoint,
  transport,
  tenant,
  alternates,
  cardUrl,
  auth,
}: Interface): Addresses {
  return { endpoint, transport, tenant, alternates, cardUrl, resource: auth.resource };
}
