import { durationMs } from '@waypost/model';
import type { UsageCounts } from '@waypost/model';
import type { ReactNode } from 'react';
import { plural } from '../lib/format';
import { useUrlParams } from '../lib/use-url-params';
import { Segmented } from '../ui/choices';
import type { Column } from '../ui/table';

const PERIODS = { '24h': 'Day', '7d': 'Week' };

interface UsagePeriod {
  since: keyof typeof PERIODS;
  periodMs: number;
  /** As in "in the last week". */
  words: string;
  picker: ReactNode;
}

export function useUsagePeriod(): UsagePeriod {
  const [params, update] = useUrlParams();
  const since = params.get('since') === '7d' ? '7d' : '24h';
  return {
    since,
    periodMs: durationMs(since),
    words: `in the last ${PERIODS[since].toLowerCase()}`,
    picker: (
      <Segmented
        label="Period of the calls"
        options={PERIODS}
        value={since}
        onChange={(next) => update({ since: next })}
      />
    ),
  };
}

export function sumUsage(parts: readonly UsageCounts[]): UsageCounts {
  const sum = (count: keyof UsageCounts): number =>
    parts.reduce((total, part) => total + part[count], 0);
  return {
    calls: sum('calls'),
    errors: sum('errors'),
    failures: sum('failures'),
    cancelled: sum('cancelled'),
    refused: sum('refused'),
  };
}

/** Each cell names its unit, since a phone shows no heads of columns. */
export const USAGE_COLUMNS: Column<UsageCounts>[] = [
  { title: 'Calls', align: 'end', cell: ({ calls }) => plural(calls, 'call') },
  {
    title: 'Errors',
    align: 'end',
    cell: ({ errors }) => (
      <span className={errors > 0 ? 'toned' : 'muted'} data-tone="bad">
        {plural(errors, 'error')}
      </span>
    ),
  },
  {
    title: 'Refused',
    align: 'end',
    cell: ({ refused }) => refused > 0 && plural(refused, 'refusal'),
  },
];
