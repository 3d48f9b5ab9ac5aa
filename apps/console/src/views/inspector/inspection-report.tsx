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
  const { url, counters, rounds, checklist } = inspection;
  const [chosen, setChosen] = useState(String(rounds.length - 1));
  const round = rounds[Number(chosen)];
  const { verdict, cause } = round ?? inspection;
  const hasRounds = rounds.length > 1;
  const which = hasRounds ? ` in round ${Number(chosen) + 1} of ${rounds.length}` : '';
  const inAll = hasRounds && 'in all rounds';
  const picker = hasRounds && (
    <Segmented
      label="Round"
      options={Object.fromEntries(rounds.map((_, index) => [index, `Round ${index + 1}`]))}
      value={chosen}
      onChange={setChosen}
    />
  );
  return (
    <>
      <Notice tone={verdict === 'ready' ? 'good' : 'bad'} title={sentenceCase(verdict) + which}>
        {cause?.message ??
          `A client can discover ${url}. Its documents meet the requirements, which does not show that its services are up.`}
      </Notice>
      <Stats
        stats={[
          {
            label: 'Requests',
            value: formatCount(counters.requests),
            note: [
              inAll,
              counters.sideRequests > 0 && `+${formatCount(counters.sideRequests)} for checks`,
            ]
              .filter(Boolean)
              .join(', '),
          },
          { label: 'Fresh hits', value: formatCount(counters.freshHits), note: inAll },
          { label: 'Not modified', value: formatCount(counters.notModified), note: inAll },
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
      <Checklist checks={checklist} which={hasRounds ? ' in the last round' : ''} />
    </>
  );
}

function Checklist({ checks, which }: { checks: ReadinessCheck[]; which: string }): ReactNode {
  const passed = checks.filter(({ state }) => state === 'pass').length;
  return (
    <Panel title="Readiness" note={`${passed} of ${checks.length} passed${which}`} flush>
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
