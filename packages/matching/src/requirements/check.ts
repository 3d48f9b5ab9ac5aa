import type { Reason, Requirements } from '@waypost/model';
import { listOf, sameWord } from './comparisons';
import { capabilitiesOrNone, offersOf } from './offer';
import type { ListedService, Offer } from './offer';
import { requirementConditions } from './rules';
import type { Condition } from './rules';

const NO_INTERFACE: Reason = { code: 'endpoint', message: 'It has no interface to call' };

function isStdio(transport: string | undefined): boolean {
  return sameWord(transport ?? '', 'stdio');
}

function callable(allowStdio: boolean): Condition {
  return {
    code: 'endpoint',
    holds: ({ binding }) =>
      binding.endpoint !== undefined || (allowStdio && isStdio(binding.transport)),
    explain: ({ face, binding }) =>
      isStdio(binding.transport)
        ? 'Callers run it themselves; require transport: stdio to be offered it'
        : `Its ${face.protocol} interface has no endpoint to call`,
  };
}

/** What an offer must meet: every one of the sets of requirements, and something to call. */
export function conditionsOf(...sets: Requirements[]): Condition[] {
  const allowStdio = sets.some(({ transport }) => listOf(transport).some(isStdio));
  return [...sets.flatMap(requirementConditions), callable(allowStdio)];
}

/** Why the offer that comes closest is unfit; the earlier one wins a tie. Empty if one is fit. */
export function closestReasons<O>(offers: O[], conditions: Condition<O>[]): Reason[] {
  let closest: { offer: O; unmet: Condition<O>[]; distance: number } | undefined;
  for (const offer of offers) {
    const unmet = conditions.filter((condition) => !condition.holds(offer));
    // A caller who names a protocol wants to hear about the interface that speaks it.
    const distance = unmet.length + (unmet.some(({ code }) => code === 'protocol') ? 100 : 0);
    if (!closest || distance < closest.distance) closest = { offer, unmet, distance };
  }
  if (!closest) return [NO_INTERFACE];
  const { offer, unmet } = closest;
  return unmet
    .filter(({ code }, at) => unmet.findIndex((other) => other.code === code) === at)
    .map((condition) => ({ code: condition.code, message: condition.explain(offer) }));
}

/** Why no single interface, binding and capability of a service meets the requirements. Empty if one does. */
export function unmetRequirements(service: ListedService, require: Requirements): Reason[] {
  const offers: Offer[] = service.interfaces.flatMap((face) =>
    capabilitiesOrNone(face).flatMap((capability) => offersOf(service, face, capability)),
  );
  return closestReasons(offers, conditionsOf(require));
}
