import type { AuditChange, AuditEvent } from '@waypost/model';
import type { ReactNode } from 'react';
import { formatMoment, sentenceCase } from '../../lib/format';
import { Json } from '../../ui/code';
import { Dialog } from '../../ui/dialog';
import { Disclosure } from '../../ui/disclosure';
import { Facts } from '../../ui/facts';
import { Notice } from '../../ui/notice';

function textOf(value: unknown): string {
  if (value === undefined) return 'not set';
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Both sides of a credential are masked alike. */
function transition({ before, after }: AuditChange): string {
  const [was, is] = [textOf(before), textOf(after)];
  return was === is ? 'Changed, and not shown' : `${was} → ${is}`;
}

export function EventDialog({
  event,
  onClose,
}: {
  event: AuditEvent;
  onClose: () => void;
}): ReactNode {
  const {
    action,
    at,
    subject,
    owner,
    actor,
    actorId,
    role,
    teams = [],
    address,
    requestId,
  } = event;
  const sections = {
    Changes: (event.changes ?? []).map((change) => [change.field, transition(change)] as const),
    Details: Object.entries(event.details ?? {}).map(
      ([name, value]) => [name, textOf(value)] as const,
    ),
  };
  return (
    <Dialog title={action} onClose={onClose}>
      {event.restored && (
        <Notice tone="info" title="This came from a backup">
          This server did not see it happen.
        </Notice>
      )}
      <Facts
        facts={{
          When: formatMoment(at),
          Subject: subject,
          Team: owner,
          Actor: actor,
          'Actor id': actorId,
          Role: role && [sentenceCase(role), ...teams].join(' · '),
          From: address,
          Request: requestId,
        }}
      />
      {Object.entries(sections)
        .filter(([, facts]) => facts.length > 0)
        .map(([title, facts]) => (
          <div key={title} className="stack tight">
            <h3>{title}</h3>
            <Facts facts={Object.fromEntries(facts)} />
          </div>
        ))}
      <Disclosure summary={<span className="soft">As JSON</span>}>
        <Json label="Event" value={event} />
      </Disclosure>
    </Dialog>
  );
}
