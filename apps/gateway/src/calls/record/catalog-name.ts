import type { CallProtocol, Interface, ServiceRecord } from '@waypost/model';

const namesOf = new WeakMap<Interface, Map<string, string>>();

/**
 * The catalog's name for what a caller asked for by name, skill id or resource URI. Whatever else a
 * caller sends is never recorded: it may be an argument, and there is no end to such values.
 */
export function catalogName(
  service: ServiceRecord,
  protocol: CallProtocol,
  asked: string | undefined,
): string | undefined {
  const iface = service.interfaces.find((each) => each.protocol === protocol);
  if (!iface || asked === undefined) return undefined;
  let names = namesOf.get(iface);
  if (!names) {
    const { capabilities } = iface;
    names = new Map([
      ...capabilities.map(({ id, name }) => [id ?? name, name] as const),
      ...capabilities.map(({ name }) => [name, name] as const),
    ]);
    namesOf.set(iface, names);
  }
  return names.get(asked);
}
