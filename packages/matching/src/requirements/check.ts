import type { Capability, Interface, Reason, Requirements } from '@waypost/model';
import { oncePer } from '../once';
import { listOf, sameWord } from './comparisons';
import { capabilitiesOrNone, offersOf } from './offer';
import type { ListedService, Offer } from './offer';
import { fixedScreen, requirementConditions } from './rules';
import type { Condition } from './rules';

const NO_INTERFACE: Reason = { code: 'endpoint', message: 'It has no interface to call' };

function isStdio(transport: string | undefined): boolean {
  return sameWord(transport ?? '', 'stdio');
}

function callable(allowStdio: boolean): Condition {
  const holds = ({ binding }: Offer): boolean =>
    binding.endpoint !== undefined || (allowStdio && isStdio(binding.transport));
  return {
    code: 'endpoint',
    holds,
    screen: fixedScreen(holds, String(allowStdio)),
    explain: ({ iface, binding }) =>
      isStdio(binding.transport)
        ? 'Callers run it themselves; require transport: stdio to be offered it'
        : `Its ${iface.protocol} interface has no endpoint to call`,
  };
}

/** What an offer must meet: every one of the sets of requirements, and something to call. */
export function conditionsOf(...sets: Requirements[]): Condition[] {
  const allowStdio = sets.some(({ transport }) => listOf(transport).some(isStdio));
  return [...sets.flatMap(requirementConditions), callable(allowStdio)];
}

/** A capability, or an interface that lists none. */
export interface Target {
  iface: Interface;
  capability?: Capability;
}

interface Trial<S extends ListedService> {
  offer: Offer<S>;
  unmet: Condition<Offer<S>>[];
}

/** A caller who names a protocol wants to hear about the interface that speaks it. */
function distanceOf({ unmet }: { unmet: { code: string }[] }): number {
  return unmet.length + (unmet.some(({ code }) => code === 'protocol') ? 100 : 0);
}

/** The earlier one wins a tie. */
function closestOf<T extends { unmet: { code: string }[] }>(trials: T[]): T | undefined {
  let closest = trials[0];
  for (const trial of trials) if (distanceOf(trial) < distanceOf(closest!)) closest = trial;
  return closest;
}

/**
 * Gives the function that finds a target's closest offer. No condition reads both a binding and a
 * capability, so an interface's bindings are tried once for all its capabilities.
 */
export function triesOf<S extends ListedService>(
  service: S,
  conditions: Condition<Offer<S>>[],
): (target: Target) => Trial<S> {
  const closestBinding = oncePer((iface: Interface) =>
    closestOf(
      offersOf(service, iface).map((offer) => ({
        offer,
        unmet: conditions.filter((each) => !each.readsCapability && !each.holds(offer)),
      })),
    )!,
  );
  return ({ iface, capability }) => {
    const bound = closestBinding(iface);
    const offer = { ...bound.offer, capability };
    const unmet = conditions.filter((each) =>
      each.readsCapability ? !each.holds(offer) : bound.unmet.includes(each),
    );
    return { offer, unmet };
  };
}

/** Why the offer that comes closest is unfit. Empty if one is fit. */
export function closestReasons<S extends ListedService>(
  service: S,
  targets: Target[],
  conditions: Condition<Offer<S>>[],
): Reason[] {
  const closest = closestOf(targets.map(triesOf(service, conditions)));
  if (!closest) return [NO_INTERFACE];
  const { offer, unmet } = closest;
  return unmet
    .filter(({ code }, at) => unmet.findIndex((other) => other.code === code) === at)
    .map((condition) => ({ code: condition.code, message: condition.explain(offer) }));
}

/** Why no single interface, binding and capability of a service meets the requirements. Empty if one does. */
export function unmetRequirements(service: ListedService, require: Requirements): Reason[] {
  const targets = service.interfaces.flatMap((iface) =>
    capabilitiesOrNone(iface).map((capability) => ({ iface, capability })),
  );
  return closestReasons(service, targets, conditionsOf(require));
}
