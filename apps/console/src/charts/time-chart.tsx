import { DAY_MS } from '@waypost/model';
import { useState } from 'react';
import type { KeyboardEvent, PointerEvent, ReactNode } from 'react';
import { Status } from '../ui/badge';
import { Bars, highest, Lines } from './marks';
import type { Series } from './marks';
import { axisTop, percent } from './scale';
import './time-chart.css';

interface Props {
  label: string;
  kind: 'bars' | 'lines';
  times: string[];
  /** `summary` shows in the legend while no moment is picked. */
  series: (Series & { summary: string })[];
  format: (value: number) => string;
  /** Shown over a plot that has nothing in it. */
  emptyText: string;
}

const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

function timeLabel(at: string | undefined, times: string[]): string {
  const long = Date.parse(times.at(-1) ?? '') - Date.parse(times[0] ?? '') > DAY_MS / 2;
  return new Date(at ?? '').toLocaleString(undefined, {
    weekday: long ? 'short' : undefined,
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
}

/** A plot over time. The pointer or the arrow keys pick a moment, whose values the legend shows. */
export function TimeChart({ label, kind, times, series, format, emptyText }: Props): ReactNode {
  const [picked, setPicked] = useState<number>();
  const last = times.length - 1;
  const peak = highest(series, kind === 'bars');
  const top = axisTop(peak);
  const Marks = kind === 'bars' ? Bars : Lines;

  const pick = (index: number): void => setPicked(Math.max(0, Math.min(last, index)));
  function onPointerMove({ clientX, currentTarget }: PointerEvent): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick(Math.floor(((clientX - left) / width) * times.length));
  }
  function onKeyDown({ key }: KeyboardEvent): void {
    if (key in KEY_STEPS) pick((picked ?? times.length) + KEY_STEPS[key]!);
  }
  function reading({ values, summary }: Props['series'][number]): string {
    if (picked === undefined) return summary;
    const value = values[picked];
    return value === undefined ? '–' : format(value);
  }

  return (
    <div className="chart">
      <ul className="chart-legend">
        {series.map((one) => (
          <li key={one.label}>
            <Status tone={one.tone}>{one.label}</Status>
            <strong className="numeric">{reading(one)}</strong>
          </li>
        ))}
      </ul>
      <div className="chart-y" aria-hidden>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{value === 0 ? 0 : format(value)}</span>
        ))}
      </div>
      <div
        className="chart-plot"
        role="slider"
        tabIndex={0}
        aria-label={`${label} over time`}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={picked ?? last}
        aria-valuetext={[
          picked === undefined ? 'Whole period' : timeLabel(times[picked], times),
          ...series.map((one) => `${one.label} ${reading(one)}`),
        ].join(', ')}
        onPointerMove={onPointerMove}
        onPointerLeave={() => setPicked(undefined)}
        onKeyDown={onKeyDown}
        onBlur={() => setPicked(undefined)}
      >
        <svg viewBox={`0 0 ${times.length} ${top}`} preserveAspectRatio="none" aria-hidden>
          <Marks series={series} top={top} />
        </svg>
        {peak === 0 && <p className="chart-quiet">{emptyText}</p>}
        {picked !== undefined && (
          <div className="chart-cursor" style={{ left: percent(picked + 0.5, times.length) }}>
            <span>{timeLabel(times[picked], times)}</span>
          </div>
        )}
      </div>
      <div className="chart-x" aria-hidden>
        {[0, last >> 1, last].map((index, place) => (
          <span key={place}>{timeLabel(times[index], times)}</span>
        ))}
      </div>
    </div>
  );
}
