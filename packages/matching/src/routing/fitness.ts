import { awaitsReview, healthOf, identifierKey, keepsOutOfRouting } from '@waypost/model';
import type { Requirements, ServiceRecord } from '@waypost/model';
import { conditionsOf } from '../requirements/check';
import type { Offer } from '../requirements/offer';
import { fixedScreen } from '../requirements/rules';
import type { Condition } from '../requirements/rules';

export type RecordOffer = Offer<ServiceRecord>;

function isHealthy({ service, iface }: RecordOffer): boolean {
  return !keepsOutOfRouting(healthOf(service, iface));
}

function isApproved({ service, iface, capability }: RecordOffer): boolean {
  return !awaitsReview(service, iface, capability);
}

const healthy: Condition<RecordOffer> = {
  code: 'health',
  holds: isHealthy,
  screen: fixedScreen(isHealthy),
  explain: ({ service, iface }) =>
    healthOf(service, iface) === 'down'
      ? `Its ${iface.protocol} interface is down`
      : `Its endpoint does not answer as ${iface.protocol}`,
};

const approved: Condition<RecordOffer> = {
  code: 'drift',
  readsCapability: true,
  holds: isApproved,
  screen: fixedScreen(isApproved),
  explain: ({ iface, capability }) =>
    `A change that touches ${capability?.name ?? `its ${iface.protocol} interface`} awaits review`,
};

/** All that stands between a relevant offer and a candidate. */
export function routingConditions(...sets: Requirements[]): Condition<RecordOffer>[] {
  return [...conditionsOf(...sets), healthy, approved];
}

function spelling(identifier: string): string {
  return identifierKey(identifier).toLowerCase();
}

/** A caller may know itself by its id, its identifier or that of any of its entries. */
export function exclusionOf(exclude: string[]): (service: ServiceRecord) => boolean {
  if (exclude.length === 0) return () => false;
  const excluded = new Set(exclude.map(spelling));
  return ({ id, identifier, interfaces, entries }) =>
    [
      id,
      identifier,
      ...[...new Set(interfaces.map(({ protocol }) => protocol))].map(
        (protocol) => `${identifier}:${protocol}`,
      ),
      ...entries.map((entry) => entry.identifier),
    ].some((name) => typeof name === 'string' && excluded.has(spelling(name)));
}
