import type { Decision } from '@waypost/model';
import type { ReactNode } from 'react';
import { LinkButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { lessonsPath } from './route-params';
import { describeAnswer } from './teach';
import type { Taught } from './teach';
import type { Teaching } from './use-teaching';

/** The button that was pressed may be far below. */
function bringIntoView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** How the teaching of a decision's need ended. `current` is a decision made since then. */
export function TeachingReport({
  teaching,
  current,
}: {
  teaching: Teaching | undefined;
  current?: Decision;
}): ReactNode {
  if (teaching?.taught) return <TaughtNotice taught={teaching.taught} current={current} />;
  return (
    teaching?.error && (
      <div ref={bringIntoView} className="taught">
        <Notice tone="bad" title="Teaching failed">
          {teaching.error.message}
        </Notice>
      </div>
    )
  );
}

export function TaughtNotice({
  taught: { answer, lessons, refused, inEffect },
  current,
}: {
  taught: Taught;
  current?: Decision;
}): ReactNode {
  const active = lessons.filter(({ state }) => state === 'active');
  const proposed = lessons.filter(({ state }) => state === 'proposed');
  const isOverruled =
    inEffect && current !== undefined && current.candidates[0]?.serviceId !== answer.service?.id;
  const target = describeAnswer(answer);
  return (
    <div ref={bringIntoView} className="taught stack tight">
      {active.length > 0 && (
        <Notice
          tone={inEffect && !isOverruled ? 'good' : 'warn'}
          title={`${inEffect ? 'Taught' : 'Saved, but not yet seen in effect'}: ${target}`}
          actions={<LinkButton to={lessonsPath('active')}>See lessons</LinkButton>}
        >
          <Needs items={active} />
          {!inEffect && 'Not every matcher has reported that it follows. Route again in a moment.'}
          {isOverruled &&
            'This request still gets another answer. A lesson lifts no requirement, and "Why not…" gives the reason.'}
        </Notice>
      )}
      {proposed.length > 0 && (
        <Notice
          tone="info"
          title={`Only proposed: ${target}`}
          actions={<LinkButton to={lessonsPath('proposed')}>See proposals</LinkButton>}
        >
          <Needs items={proposed} />
          Routing stays as it is until it is confirmed.
        </Notice>
      )}
      {refused.length > 0 && (
        <Notice tone="bad" title="Not taught">
          <Needs items={refused.map(({ need, message }) => ({ need, reason: message }))} />
        </Notice>
      )}
    </div>
  );
}

function Needs({ items }: { items: { need: string; reason?: string }[] }): ReactNode {
  return items.map(({ need, reason }, index) => (
    <div key={index}>
      <p className="clamp summary">For “{need}”</p>
      {reason && <p>{reason}.</p>}
    </div>
  ));
}
