import type { ReactNode } from 'react';
import type { Tone } from '../ui/tone';

export interface Series {
  label: string;
  tone: Tone;
  /** One for each step of time; undefined where nothing was measured. */
  values: (number | undefined)[];
}

/** Marks are drawn in the data's own units: a step is 1 wide, and y runs down from `top`. */
interface Props {
  series: Series[];
  top: number;
}

function stackedAt(series: Series[], step: number): number {
  return series.reduce((sum, { values }) => sum + (values[step] ?? 0), 0);
}

export function highest(series: Series[], stacked: boolean): number {
  const heights = series.flatMap(({ values }) =>
    values.map((value, step) => (stacked ? stackedAt(series, step) : (value ?? 0))),
  );
  return Math.max(0, ...heights);
}

export function Bars({ series, top }: Props): ReactNode {
  return series.map(({ label, tone, values }, layer) => {
    const bars = values.map((value, step) => {
      const base = top - stackedAt(series.slice(0, layer), step);
      return value ? `M${step + 0.14} ${base}h.72v${-value}h-.72z` : '';
    });
    return <path key={label} className="chart-bars" data-tone={tone} d={bars.join('')} />;
  });
}

/** The stretches of a series between its gaps, as points. */
function stretches(values: Series['values'], top: number): [x: number, y: number][][] {
  const found: [number, number][][] = [];
  values.forEach((value, step) => {
    if (value === undefined) return;
    if (values[step - 1] === undefined) found.push([]);
    found.at(-1)!.push([step + 0.5, top - value]);
  });
  return found;
}

export function Lines({ series, top }: Props): ReactNode {
  return series.map(({ label, tone, values }) => (
    <g key={label} data-tone={tone}>
      {stretches(values, top).map((points) => {
        const [start, end] = [points[0]![0], points.at(-1)![0]];
        const line = `M${points.join('L')}`;
        return points.length === 1 ? (
          <path key={start} className="chart-line chart-dot" d={`${line}h0`} />
        ) : (
          <g key={start}>
            <path className="chart-area" d={`${line}L${end},${top}L${start},${top}z`} />
            <path className="chart-line" d={line} />
          </g>
        );
      })}
    </g>
  ));
}
