import type { ServiceSummary } from '@waypost/model';

const MOST_CHARACTERS = 80;

/** Short needs that a service, or one of its capabilities, gives as examples. */
export function examplesOf({
  examples,
  interfaces,
}: Pick<ServiceSummary, 'examples' | 'interfaces'>): string[] {
  const capabilities = interfaces.flatMap((iface) => iface.capabilities);
  const all = [...examples, ...capabilities.flatMap((capability) => capability.examples ?? [])];
  return [...new Set(all)].filter((need) => need.length <= MOST_CHARACTERS);
}
