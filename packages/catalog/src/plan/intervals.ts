import { DAY_MS, DEFAULT_HEALTH_TIMEOUT, durationMs, SECOND_MS } from '@waypost/model';
import type { NamedBy, Problem } from '@waypost/model';

export const SHORTEST_INTERVAL = '5s';
const SHORTEST_MS = 5 * SECOND_MS;
/** The next due time must be a date that the store can represent. */
const LONGEST_MS = 3650 * DAY_MS;

export interface Intervals {
  every?: string;
  health?: boolean | { every: string; timeout?: string };
}

/**
 * A declared interval, clamped to the allowed range. Only the operator's file may go below the
 * shortest.
 */
export function intervalMs(every: string, namedBy: NamedBy): number {
  return Math.min(
    LONGEST_MS,
    Math.max(durationMs(every), namedBy === 'operator' ? 0 : SHORTEST_MS),
  );
}

export function isTooShort(every: string | undefined): boolean {
  return every !== undefined && durationMs(every) < SHORTEST_MS;
}

export function healthInterval({ health }: Intervals): string | undefined {
  return typeof health === 'object' ? health.every : undefined;
}

export function healthTimeout({ health }: Intervals): string | undefined {
  return typeof health === 'object' ? health.timeout : undefined;
}

export function probeTimeoutMs(declaration: Intervals, defaults: Intervals): number {
  return durationMs(
    healthTimeout(declaration) ?? healthTimeout(defaults) ?? DEFAULT_HEALTH_TIMEOUT,
  );
}

/** A warning for each interval that `intervalMs` raises. */
export function intervalProblems(declaration: Intervals, namedBy: NamedBy): Problem[] {
  if (namedBy === 'operator') return [];
  return Object.entries({ every: declaration.every, 'health.every': healthInterval(declaration) })
    .filter(([, every]) => isTooShort(every))
    .map(([member, every]) => ({
      severity: 'warning',
      code: 'interval-raised',
      path: `/${member.replace('.', '/')}`,
      message: `${member} is raised from ${every} to ${SHORTEST_INTERVAL}. Only the operator's own file may go below that.`,
    }));
}
