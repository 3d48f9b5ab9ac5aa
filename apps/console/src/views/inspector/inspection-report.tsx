import type { Inspection, ReadinessCheck } from '@waypost/model';
import { Check, Minus, TriangleAlert, X } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Waterfall } from '../../charts/waterfall';
import { formatCount, formatDuration, plural, sentenceCase } from '../../lib/format';
import { Segmented } from '../../ui/choices';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Stats } from '../../ui/stats';
import type { Tone } from '../../ui/tone';
import { RoundTimeline } from './round-timeline';
import './inspector.css';

const CHECK_STATES: Record<ReadinessCheck['state'], [Tone, LucideIcon, label: string]> = {
  pass: ['good', Check, 'Passed'],
  warn: ['warn', TriangleAlert, 'Warning'],
  fail: ['bad', X, 'Failed'],
  skip: ['neutral', Minus, 'Skipped'],
};

export function InspectionReport({ inspection }: { inspection: Inspection }): ReactNode {
  const { url, verdict, cause, counters, rounds, checklist } = inspection;
  const [chosen, setChosen] = useState('0');
  const round = rounds[Number(chosen)];
  const picker = rounds.length > 1 && (
    <Segmented
      label="Round"
      options={Object.fromEntries(rounds.map((_, index) => [index, `Round ${index + 1}`]))}
      value={chosen}
      onChange={setChosen}
    />
  );
  return (
    <>
      <Notice tone={verdict === 'ready' ? 'good' : 'bad'} title={sentenceCase(verdict)}>
        {cause?.message ??
          `A client can discover ${url}. Its documents meet the requirements, which does not show that its services are up.`}
      </Notice>
      <Stats
        stats={[
          {
            label: 'Requests',
            value: formatCount(counters.requests),
            note: counters.sideRequests > 0 && `+${formatCount(counters.sideRequests)} for checks`,
          },
          { label: 'Fresh hits', value: formatCount(counters.freshHits) },
          { label: 'Not modified', value: formatCount(counters.notModified) },
          {
            label: 'Rounds ready',
            value: formatCount(counters.ready),
            tone: counters.ready ? 'good' : undefined,
          },
          {
            label: 'Rounds rejected',
            value: formatCount(counters.rejected),
            tone: counters.rejected ? 'bad' : undefined,
          },
        ]}
      />
      {round && (
        <>
          <Panel title="Timeline" actions={picker} flush>
            <RoundTimeline round={round} />
          </Panel>
          {round.trace.steps.length > 0 && (
            <Panel
              title="Steps"
              note={`${plural(round.trace.steps.length, 'step')} · ${formatDuration(round.trace.durationMs)}`}
              flush
            >
              <Waterfall steps={round.trace.steps} problems={round.problems} />
            </Panel>
          )}
        </>
      )}
      <Checklist checks={checklist} />
    </>
  );
}

function Checklist({ checks }: { checks: ReadinessCheck[] }): ReactNode {
  const passed = checks.filter(({ state }) => state === 'pass').length;
  return (
    <Panel title="Readiness" note={`${passed} of ${checks.length} passed`} flush>
      <ul className="rows checklist">
        {checks.map(({ code, title, state, detail }) => {
          const [tone, Icon, label] = CHECK_STATES[state];
          return (
            <li key={code} data-tone={tone}>
              <Icon role="img" aria-label={label} />
              <div>
                <p>{title}</p>
                <p className="muted">{detail}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </Panel>
  );
}
