import { isLargerThan } from '@waypost/model';
import type { Limits, Problem, Service } from '@waypost/model';

export type ServiceLimits = Pick<
  Limits,
  'serviceBytes' | 'serviceInterfaces' | 'serviceCapabilities' | 'serviceTags' | 'serviceEntries'
>;

/** Every change, tombstone and index key repeats these. It is twice the longest URL that is read. */
const MAX_KEY_CHARACTERS = 16_384;
const SHOWN_CHARACTERS = 100;

/** Why a service is too large to store. */
export function serviceSizeProblem(service: Service, limits: ServiceLimits): Problem | undefined {
  const { identifier, version = '', interfaces, tags, entries } = service;
  const capabilities = interfaces.reduce((sum, iface) => sum + iface.capabilities.length, 0);
  const sizes: [size: number, unit: string, limit: keyof ServiceLimits][] = [
    [interfaces.length, 'interfaces', 'serviceInterfaces'],
    [capabilities, 'capabilities', 'serviceCapabilities'],
    [tags.length, 'tags', 'serviceTags'],
    [entries.length, 'catalog entries', 'serviceEntries'],
  ];
  const tooLarge = (reason: string): Problem => ({
    severity: 'error',
    code: 'service-limit',
    path: '',
    message: `${JSON.stringify(identifier.slice(0, SHOWN_CHARACTERS))} was not stored: ${reason}.`,
  });

  for (const [size, unit, limit] of sizes) {
    if (size > limits[limit])
      return tooLarge(`it has ${size} ${unit}, and limits.${limit} allows ${limits[limit]}`);
  }
  if (isLargerThan(service, limits.serviceBytes))
    return tooLarge(`it has more than the ${limits.serviceBytes} bytes of limits.serviceBytes`);
  if (Math.max(identifier.length, version.length) <= MAX_KEY_CHARACTERS) return undefined;
  return tooLarge(`an identifier or a version may have at most ${MAX_KEY_CHARACTERS} characters`);
}
