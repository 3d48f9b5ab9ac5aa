import { CONFLICT_REASONS, mayManage } from '@waypost/catalog';
import type { Client } from '@waypost/client';
import type { Lesson } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ASK_ONCE, hasStatus, useApi } from '../../api/queries';
import { useSession } from '../../api/session';
import { servicePath, withQuery } from '../../lib/paths';
import { ActionButton } from '../../shared/actions';
import { Button } from '../../ui/button';
import { Time } from '../../ui/time';
import { useServiceLabel } from './service-label';
import { waitForLessons } from './teach';

export function LessonItem({
  lesson,
  onRemove,
}: {
  lesson: Lesson;
  onRemove: () => void;
}): ReactNode {
  const { need, service: id, capability, state, reason, team, createdBy, confirmedBy } = lesson;
  const session = useSession();
  const labelOf = useServiceLabel();
  const service = useApi('getService', { id: id ?? '' }, { ...ASK_ONCE, enabled: !!id });
  const needsAdmin = Object.values(CONFLICT_REASONS).includes(reason ?? '');
  const mayConfirm = mayManage(session, { owner: needsAdmin ? undefined : service.data?.owner });
  return (
    <li className="row apart">
      <div className="grow">
        <p className="clamp summary">
          <Link to={withQuery('/routing', { need })} className="name-link">
            {need}
          </Link>
        </p>
        <p className="soft small">
          {state === 'active' ? 'Taught to get ' : 'Would get '}
          {id ? (
            <Link to={servicePath(id)}>{service.data ? labelOf(service.data) : id}</Link>
          ) : (
            'no match'
          )}
          {capability && ` › ${capability}`}
          {hasStatus(service.error, 404) && ', which is removed or hidden from you'}
        </p>
        <p className="muted small">
          By {createdBy}, <Time at={lesson.createdAt} />
          {confirmedBy && confirmedBy !== createdBy && ` · Confirmed by ${confirmedBy}`}
          {reason && ` · ${reason}`}
        </p>
      </div>
      <div className="row">
        {state === 'proposed' && mayConfirm && (
          <ActionButton
            variant="primary"
            run={(client) => confirm(client, lesson.id)}
            done={(message) => message}
          >
            Confirm
          </ActionButton>
        )}
        {(state === 'proposed' || mayManage(session, { owner: team })) && (
          <Button onPress={onRemove}>Remove</Button>
        )}
      </div>
    </li>
  );
}

/** Gives the words for what the server did. */
async function confirm(client: Client, id: string): Promise<string> {
  const { state, reason } = await client.confirmLesson({ id });
  if (state !== 'active') throw new Error(`It is still a proposal. ${reason}.`);
  return (await waitForLessons(client))
    ? 'Confirmed. The lesson is in effect.'
    : 'Confirmed, but not every matcher has reported that it follows.';
}
