import { keepsOutOfRouting } from '@waypost/model';
import type { HealthRecord } from '@waypost/model';
import type { ProbeTarget } from '@waypost/store';

type HealthState = Pick<ProbeTarget, 'health' | 'suspects'>;

export type Probed = Omit<HealthRecord, 'since'> & { timedOut?: true };

/** An interface leaves routing on its second failed probe in a row, and returns on its first good one. */
export function nextHealth(
  known: HealthState,
  probed: Map<string, Probed>,
  now: string,
): HealthState {
  const next: HealthState = { health: {}, suspects: [] };
  for (const [key, { timedOut, ...found }] of probed) {
    const record = known.health[key];
    const firstFailure =
      keepsOutOfRouting(found.state) &&
      !keepsOutOfRouting(record?.state ?? 'unknown') &&
      !known.suspects.includes(key);
    if (firstFailure) next.suspects.push(key);

    const unchanged = firstFailure || found.state === (record?.state ?? 'unknown');
    const kept = unchanged ? record : { ...found, since: now };
    // A service that was stopped may have come back slow, and only this cause has the remedy. Other
    // causes are not renewed, since each would be a change.
    const hasNewCause = timedOut && kept?.state === found.state;
    if (kept) next.health[key] = hasNewCause ? { ...kept, detail: found.detail } : kept;
  }
  return next;
}
