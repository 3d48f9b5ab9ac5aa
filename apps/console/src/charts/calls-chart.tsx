import { HOUR_MS } from '@waypost/model';
import type { Usage, UsageCounts } from '@waypost/model';
import type { ReactNode } from 'react';
import { formatCount } from '../lib/format';
import type { Tone } from '../ui/tone';
import { TimeChart } from './time-chart';

const OUTCOMES: [label: string, Tone, count: (hour: UsageCounts) => number][] = [
  ['Answered', 'accent', ({ calls, errors, cancelled }) => calls - errors - cancelled],
  ['Errors', 'bad', ({ errors }) => errors],
  ['Cancelled', 'neutral', ({ cancelled }) => cancelled],
  ['Refused', 'warn', ({ refused }) => refused],
];

interface Props {
  usage: Pick<Usage, 'since' | 'hours'>;
  /** The length of the period that was asked for. The browser's clock may be wrong. */
  periodMs: number;
}

export function CallsChart({ usage: { since, hours }, periodMs }: Props): ReactNode {
  const byTime = new Map(hours.map((counts) => [Date.parse(counts.hour), counts]));
  const times = Array.from(
    { length: periodMs / HOUR_MS + 1 },
    (_, step) => Date.parse(since) + step * HOUR_MS,
  );
  return (
    <TimeChart
      label="Calls"
      kind="bars"
      times={times.map((at) => new Date(at).toISOString())}
      format={formatCount}
      emptyText="No calls through Waypost"
      series={OUTCOMES.map(([label, tone, count]) => ({
        label,
        tone,
        values: times.map((at) => (byTime.has(at) ? count(byTime.get(at)!) : 0)),
        summary: formatCount(hours.reduce((sum, hour) => sum + count(hour), 0)),
      }))}
    />
  );
}
