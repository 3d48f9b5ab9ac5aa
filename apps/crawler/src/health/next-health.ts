import { keepsOutOfRouting } from '@waypost/model';
import type { HealthRecord } from '@waypost/model';
import type { ProbeTarget } from '@waypost/store';

type HealthState = Pick<ProbeTarget, 'health' | 'suspects'>;

/** An interface leaves routing on its second failed probe in a row, and returns on its first good one. */
export function nextHealth(
  known: HealthState,
  probed: Map<string, Omit<HealthRecord, 'since'>>,
  now: string,
): HealthState {
  const next: HealthState = { health: {}, suspects: [] };
  for (const [key, found] of probed) {
    const record = known.health[key];
    const firstFailure =
      keepsOutOfRouting(found.state) &&
      !keepsOutOfRouting(record?.state ?? 'unknown') &&
      !known.suspects.includes(key);
    if (firstFailure) next.suspects.push(key);

    const unchanged = firstFailure || found.state === (record?.state ?? 'unknown');
    const kept = unchanged ? record : { ...found, since: now };
    if (kept) next.health[key] = kept;
  }
  return next;
}
