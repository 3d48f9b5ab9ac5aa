import type { Interface, Service } from '@waypost/model';
import { unique } from '../json/objects';

/** Native cards need a version, and a service need not have one. */
export const DEFAULT_VERSION = '1.0.0';

export function displayName({ title, name }: Pick<Service, 'title' | 'name'>): string {
  return title ?? name;
}

export function descriptionOf(service: Pick<Service, 'title' | 'name' | 'description'>): string {
  return service.description ?? displayName(service);
}

export function capabilityNames(interfaces: Interface[]): string[] {
  return unique(interfaces.flatMap((iface) => iface.capabilities.map(({ name }) => name)));
}
