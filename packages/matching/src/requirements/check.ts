import type { Capability, Interface, Reason, Requirements } from '@waypost/model';
import { memoizeWeak } from '../memoize';
import { capabilitiesOrNone, callOptionsOf } from './call-option';
import type { ListedService, CallOption } from './call-option';
import { listOf, sameWord } from './comparisons';
import { fixedPrefilter, requirementConditions } from './rules';
import type { Condition } from './rules';

const NO_INTERFACE: Reason = { code: 'endpoint', message: 'It has no interface to call' };

function isStdio(transport: string | undefined): boolean {
  return sameWord(transport ?? '', 'stdio');
}

function callable(allowStdio: boolean): Condition {
  const holds = ({ service, iface, binding }: CallOption): boolean =>
    binding.endpoint !== undefined ||
    // Its own organization's callers can know the address of an API that has no public one.
    (service.hosted && iface.protocol === 'openapi') ||
    (allowStdio && isStdio(binding.transport));
  return {
    code: 'endpoint',
    holds,
    prefilter: fixedPrefilter(holds, String(allowStdio)),
    explain: ({ iface, binding }) =>
      isStdio(binding.transport)
        ? 'Callers run it themselves; require transport: stdio to be offered it'
        : `Its ${iface.protocol} interface has no endpoint to call`,
  };
}

/** What a call option must meet: every one of the sets of requirements, and something to call. */
export function conditionsOf(...sets: Requirements[]): Condition[] {
  const allowStdio = sets.some(({ transport }) => listOf(transport).some(isStdio));
  return [...sets.flatMap(requirementConditions), callable(allowStdio)];
}

/** A capability, or an interface that lists none. */
export interface Target {
  iface: Interface;
  capability?: Capability;
}

interface Checked<S extends ListedService> {
  option: CallOption<S>;
  unmet: Condition<CallOption<S>>[];
}

/** A caller who names a protocol wants to hear about the interface that speaks it. */
function distanceOf({ unmet }: { unmet: { code: string }[] }): number {
  return unmet.length + (unmet.some(({ code }) => code === 'protocol') ? 100 : 0);
}

/** The earlier one wins a tie. */
function closestOf<T extends { unmet: { code: string }[] }>(checks: T[]): T | undefined {
  let closest = checks[0];
  for (const checked of checks) if (distanceOf(checked) < distanceOf(closest!)) closest = checked;
  return closest;
}

/**
 * Gives the function that finds a target's closest call option. No condition reads both a binding and a
 * capability, so an interface's bindings are tried once for all its capabilities.
 */
export function checkerOf<S extends ListedService>(
  service: S,
  conditions: Condition<CallOption<S>>[],
): (target: Target) => Checked<S> {
  const closestBinding = memoizeWeak((iface: Interface) =>
    closestOf(
      callOptionsOf(service, iface).map((option) => ({
        option,
        unmet: conditions.filter((each) => !each.readsCapability && !each.holds(option)),
      })),
    )!,
  );
  return ({ iface, capability }) => {
    const bound = closestBinding(iface);
    const option = { ...bound.option, capability };
    const unmet = conditions.filter((each) =>
      each.readsCapability ? !each.holds(option) : bound.unmet.includes(each),
    );
    return { option, unmet };
  };
}

/** Why the closest call option is not eligible. Empty if one is. */
export function closestReasons<S extends ListedService>(
  service: S,
  targets: Target[],
  conditions: Condition<CallOption<S>>[],
): Reason[] {
  const closest = closestOf(targets.map(checkerOf(service, conditions)));
  if (!closest) return [NO_INTERFACE];
  const { option, unmet } = closest;
  return unmet
    .filter(({ code }, at) => unmet.findIndex((other) => other.code === code) === at)
    .map((condition) => ({ code: condition.code, message: condition.explain(option) }));
}

/** Why no single interface, binding and capability of a service meets the requirements. Empty if one does. */
export function unmetRequirements(service: ListedService, require: Requirements): Reason[] {
  const targets = service.interfaces.flatMap((iface) =>
    capabilitiesOrNone(iface).map((capability) => ({ iface, capability })),
  );
  return closestReasons(service, targets, conditionsOf(require));
}
