import { parseHttpUrl } from '@waypost/model';
import type { Problem, TraceStep } from '@waypost/model';
import type { ReactNode } from 'react';
import { formatBytes, formatDuration, sentenceCase } from '../lib/format';
import { ProblemList } from '../shared/problem-list';
import { Badge } from '../ui/badge';
import { Capped } from '../ui/capped';
import { Disclosure } from '../ui/disclosure';
import { Facts } from '../ui/facts';
import type { Tone } from '../ui/tone';
import { axisTop, percent } from './scale';
import './waterfall.css';

const VIA_WORDS: Record<TraceStep['via'], string> = {
  request: 'Requested',
  revalidated: 'Asked again, and it had not changed',
  fresh: 'Fresh in the cache, so not requested',
  digest: 'Its digest had not changed, so not requested',
  skipped: 'Not requested',
};

function stepTone({ outcome, status, via, problems }: TraceStep): Tone {
  if (via === 'skipped') return 'warn';
  if (problems?.some(({ severity }) => severity === 'error')) return 'bad';
  // Discovery tries addresses that most domains leave empty, so a 404 alone is no fault.
  if (status === 404) return 'neutral';
  if (outcome !== 'ok') return 'bad';
  if (problems?.length) return 'warn';
  return via === 'request' ? 'good' : 'info';
}

function StepResult({ step }: { step: TraceStep }): ReactNode {
  const cached = step.via === 'fresh' || step.via === 'digest';
  const failed = step.outcome !== 'ok' && (step.status ?? 0) < 400;
  const word = failed ? step.outcome : cached ? 'cached' : (step.status ?? step.outcome);
  return <Badge tone={stepTone(step)}>{word}</Badge>;
}

/** Leaves out the origin where it is that of the first step, as it mostly is. */
function placeOf(url: string, origin: string | undefined): string {
  return origin && url.startsWith(`${origin}/`) ? url.slice(origin.length) : url;
}

/** In order from the first step, each with the problems that the crawl found at its address. */
function arranged(steps: TraceStep[], problems: Problem[]): TraceStep[] {
  const sorted = steps.toSorted((a, b) => a.startMs - b.startMs);
  const byUrl = Map.groupBy(problems, ({ url }) => url);
  return sorted.map((step) => ({
    ...step,
    startMs: step.startMs - sorted[0]!.startMs,
    problems: step.problems?.length ? step.problems : byUrl.get(step.url),
  }));
}

/** The steps of a crawl on one axis of time. Each opens to its details. */
export function Waterfall(props: { steps: TraceStep[]; problems: Problem[] }): ReactNode {
  const steps = arranged(props.steps, props.problems);
  const spanMs = axisTop(steps.reduce((end, s) => Math.max(end, s.startMs + s.durationMs), 0));
  const origin = parseHttpUrl(steps[0]?.url ?? '')?.origin;
  return (
    <Capped items={steps} first={50}>
      {(shown) => (
        <div className="waterfall">
          <div className="waterfall-row waterfall-head" aria-hidden>
            <span className="waterfall-purpose">Step</span>
            <span className="waterfall-place clamp">{origin}</span>
            <span className="waterfall-result">Result</span>
            <span className="waterfall-axis">
              <span>0</span>
              <span>{formatDuration(spanMs / 2)}</span>
              <span>{formatDuration(spanMs)}</span>
            </span>
          </div>
          {shown.map((step, index) => (
            <Disclosure
              key={index}
              summary={<Row step={step} place={placeOf(step.url, origin)} spanMs={spanMs} />}
            >
              <Details step={step} />
            </Disclosure>
          ))}
        </div>
      )}
    </Capped>
  );
}

function Row({
  step,
  place,
  spanMs,
}: {
  step: TraceStep;
  place: string;
  spanMs: number;
}): ReactNode {
  const bar = { left: percent(step.startMs, spanMs), width: percent(step.durationMs, spanMs) };
  return (
    <div className="waterfall-row">
      <span className="waterfall-purpose muted clamp">{sentenceCase(step.purpose)}</span>
      <code className="waterfall-place clamp" title={step.url}>
        {place}
      </code>
      <span className="waterfall-result">
        <StepResult step={step} />
      </span>
      <span className="waterfall-track">
        <span data-tone={stepTone(step)} style={bar} />
      </span>
      <span className="waterfall-time muted numeric">{formatDuration(step.durationMs)}</span>
    </div>
  );
}

function Details({ step }: { step: TraceStep }): ReactNode {
  return (
    <>
      <Facts
        facts={{
          Address: <code>{step.url}</code>,
          Cache: VIA_WORDS[step.via],
          Redirects: step.redirects?.join(' → '),
          Outcome: step.outcome === 'ok' ? 'Read' : sentenceCase(step.outcome),
          'Read as': step.kind,
          Size: step.bytes === undefined ? undefined : formatBytes(step.bytes),
          Started: `${formatDuration(step.startMs)} after the first step`,
        }}
      />
      {!!step.problems?.length && <ProblemList problems={step.problems} />}
    </>
  );
}
