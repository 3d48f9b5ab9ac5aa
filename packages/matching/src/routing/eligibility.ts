import { mayCall } from '@waypost/catalog';
import { awaitsReview, healthOf, identifierKey, keepsOutOfRouting } from '@waypost/model';
import type { Caller, Requirements, ServiceRecord } from '@waypost/model';
import { conditionsOf } from '../requirements/check';
import type { CallOption } from '../requirements/call-option';
import { listOf, sameWord } from '../requirements/comparisons';
import { fixedPrefilter } from '../requirements/rules';
import type { Condition } from '../requirements/rules';

export type RecordCallOption = CallOption<ServiceRecord>;

function isHealthy({ service, iface }: RecordCallOption): boolean {
  return !keepsOutOfRouting(healthOf(service, iface));
}

function isApproved({ service, iface, capability }: RecordCallOption): boolean {
  return !awaitsReview(service, iface, capability);
}

const healthy: Condition<RecordCallOption> = {
  code: 'health',
  holds: isHealthy,
  prefilter: fixedPrefilter(isHealthy),
  explain: ({ service, iface }) =>
    healthOf(service, iface) === 'down'
      ? `Its ${iface.protocol} interface is down`
      : `Its endpoint does not answer as ${iface.protocol}`,
};

const approved: Condition<RecordCallOption> = {
  code: 'drift',
  readsCapability: true,
  holds: isApproved,
  prefilter: fixedPrefilter(isApproved),
  explain: ({ iface, capability }) =>
    `A change that touches ${capability?.name ?? `its ${iface.protocol} interface`} awaits review`,
};

/** A service that the caller sees and may not call is named among the rejected, with whom to ask. */
export function callableBy(caller: Caller): Condition<RecordCallOption> {
  return {
    code: 'access',
    holds: ({ service }) => mayCall(caller, service),
    // A prefilter's columns serve all callers, so this one rules nothing out.
    prefilter: fixedPrefilter(() => true),
    explain: ({ service: { contact, owner } }) =>
      caller.role === 'anonymous'
        ? 'Only some who are signed in may call it; send a token'
        : `Your teams may not call it; ask ${contact ?? owner ?? 'an admin'} to add one to access.call`,
  };
}

/** A skill is loaded and not called. Others' APIs are many, and few callers can use them unasked. */
function offered(sets: Requirements[]): Condition<RecordCallOption> {
  const wantsApis = sets.some(({ protocol }) =>
    listOf(protocol).some((one) => sameWord(one, 'openapi')),
  );
  const holds = ({ service, iface: { protocol } }: RecordCallOption): boolean =>
    protocol !== 'skill' && (protocol !== 'openapi' || service.hosted || wantsApis);
  return {
    code: 'endpoint',
    holds,
    prefilter: fixedPrefilter(holds, `offered ${wantsApis}`),
    explain: ({ iface }) =>
      iface.protocol === 'skill'
        ? 'It is a skill, which is loaded and not called'
        : 'It is an external API; require protocol: openapi to be offered it',
  };
}

/** What a relevant call option must meet to be a candidate. */
export function routingConditions(...sets: Requirements[]): Condition<RecordCallOption>[] {
  return [...conditionsOf(...sets), offered(sets), healthy, approved];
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
