import { isFreshHit } from '@waypost/model';
import type { InspectedService, InspectionRound, TraceStep } from '@waypost/model';
import { ArrowLeftRight, Check, Database, FileCheck, ListChecks, X } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, formatDuration, plural, sentenceCase } from '../../lib/format';
import { ProblemList } from '../../shared/problem-list';
import { Badge, Status } from '../../ui/badge';
import { Capped } from '../../ui/capped';
import { TimelineItem, Timeline } from '../../ui/timeline';
import type { Tone } from '../../ui/tone';

type Props = { round: InspectionRound };

/** One round of discovery, in the order in which a client goes through it. */
export function RoundTimeline({ round }: Props): ReactNode {
  const ready = round.verdict === 'ready';
  return (
    <Timeline>
      <Cache round={round} />
      <Requests round={round} />
      <Validation round={round} />
      <Requirements round={round} />
      <Stage
        title="Verdict"
        icon={ready ? Check : X}
        tone={ready ? 'good' : 'bad'}
        summary={sentenceCase(round.verdict)}
      >
        {round.cause && (
          <p className="soft small">
            <Badge tone="bad">{round.cause.code}</Badge> {round.cause.message}
          </p>
        )}
      </Stage>
    </Timeline>
  );
}

interface StageProps {
  title: string;
  icon: LucideIcon;
  tone: Tone;
  summary: string;
  children?: ReactNode;
}

function Stage({ title, summary, children, ...appearance }: StageProps): ReactNode {
  return (
    <TimelineItem {...appearance}>
      <div className="row">
        <h3>{title}</h3>
        <span className="muted small">{summary}</span>
      </div>
      {children}
    </TimelineItem>
  );
}

const isRequested = ({ via }: TraceStep): boolean => via === 'request' || via === 'revalidated';

function Cache({ round: { trace, hidden } }: Props): ReactNode {
  const hits = trace.steps.filter(isFreshHit).length;
  return (
    <Stage
      title="Cache"
      icon={Database}
      tone={hidden.length > 0 ? 'warn' : hits > 0 ? 'info' : 'neutral'}
      summary={hits > 0 ? `${plural(hits, 'document')} needed no request` : 'Nothing fresh to use'}
    >
      {hidden.map(({ url, freshForMs }) => (
        <p key={url} className="soft small">
          <code>{url}</code> has a newer version, which max-age hides for another{' '}
          {formatDuration(freshForMs)}.
        </p>
      ))}
    </Stage>
  );
}

function Requests({ round: { trace } }: Props): ReactNode {
  const sent = trace.steps.filter(isRequested);
  const failed = sent.filter(({ outcome, status }) => outcome !== 'ok' && status !== 404);
  const answered = sent.filter(({ outcome, status }) => outcome === 'ok' && status !== 404);
  const counts = {
    read: answered.filter(({ via }) => via === 'request').length,
    'not modified': answered.filter(({ via }) => via === 'revalidated').length,
    'not there': sent.length - answered.length - failed.length,
    failed: failed.length,
    'ruled out': trace.steps.filter(({ via }) => via === 'skipped').length,
  };
  const summary = Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${formatCount(count)} ${what}`);
  const tone = answered.length === 0 ? 'bad' : failed.length > 0 ? 'warn' : 'good';
  return (
    <Stage
      title="Request"
      icon={ArrowLeftRight}
      tone={sent.length > 0 ? tone : 'neutral'}
      summary={summary.join(', ') || 'None was sent'}
    >
      {failed.slice(0, 5).map(({ url, outcome }, index) => (
        <p key={index} className="soft small">
          <Badge tone="bad">{outcome}</Badge> <code>{url}</code>
        </p>
      ))}
    </Stage>
  );
}

function Validation({ round: { problems, serviceCount } }: Props): ReactNode {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const clean = serviceCount > 0 ? 'good' : 'neutral';
  const summary = [
    plural(serviceCount, 'service'),
    plural(errors, 'error'),
    plural(problems.length - errors, 'warning'),
  ];
  return (
    <Stage
      title="Validation"
      icon={FileCheck}
      tone={errors > 0 ? 'bad' : problems.length > 0 ? 'warn' : clean}
      summary={summary.join(', ')}
    >
      {problems.length > 0 && <ProblemList problems={problems} />}
    </Stage>
  );
}

function Requirements({ round: { services, serviceCount } }: Props): ReactNode {
  const ready = services.filter(({ verdict }) => verdict === 'ready').length;
  const which = serviceCount > services.length ? 'the first ' : '';
  if (services.length === 0) {
    return (
      <Stage title="Requirement" icon={ListChecks} tone="neutral" summary="No service to check" />
    );
  }
  return (
    <Stage
      title="Requirement"
      icon={ListChecks}
      tone={ready > 0 ? 'good' : 'bad'}
      summary={`${formatCount(ready)} of ${which}${plural(services.length, 'service')} met the requirements`}
    >
      <Capped items={services} first={8}>
        {(shown) => (
          <ul className="stack tight small">
            {shown.map((inspected, index) => (
              <Checked key={index} inspected={inspected} />
            ))}
          </ul>
        )}
      </Capped>
    </Stage>
  );
}

function Checked({
  inspected: { service, verdict, reasons },
}: {
  inspected: InspectedService;
}): ReactNode {
  return (
    <li className="row">
      <Status tone={verdict === 'ready' ? 'good' : 'bad'}>{sentenceCase(verdict)}</Status>
      <strong>{service.title ?? service.name}</strong>
      <span className="muted">{reasons.map(({ message }) => message).join('; ')}</span>
    </li>
  );
}
