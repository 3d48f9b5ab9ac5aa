import { bindingsOf } from '@waypost/model';
import type { Binding, Capability, Interface, Service, ServiceRecord } from '@waypost/model';

/** A service with the facts about its listing that requirements can ask for. */
export type ListedService = Service & Pick<ServiceRecord, 'hosted' | 'trust' | 'owner'>;

/** One way to call a service. It must meet all requirements itself, and not together with another. */
export interface CallOption<S extends ListedService = ListedService> {
  service: S;
  iface: Interface;
  binding: Binding;
  /** Absent when the interface lists none. */
  capability?: Capability;
}

/** The ways to call an interface, the preferred binding first. */
export function callOptionsOf<S extends ListedService>(
  service: S,
  iface: Interface,
): CallOption<S>[] {
  return bindingsOf(iface).map((binding) => ({ service, iface, binding }));
}

/** Every capability of an interface, or `undefined` for an interface that lists none. */
export function capabilitiesOrNone(iface: Interface): (Capability | undefined)[] {
  return iface.capabilities.length > 0 ? iface.capabilities : [undefined];
}
