import { CONFLICT_REASONS, mayManage } from '@waypost/catalog';
import type { Client } from '@waypost/client';
import type { Lesson } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ASK_ONCE, hasStatus, useApi } from '../../api/queries';
import { useSession } from '../../api/session';
import { useAction } from '../../api/use-action';
import { servicePath, withQuery } from '../../lib/paths';
import { Button } from '../../ui/button';
import { Time } from '../../ui/time';
import { toast } from '../../ui/toasts';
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
        {state === 'proposed' && mayConfirm && <ConfirmButton id={lesson.id} />}
        {(state === 'proposed' || mayManage(session, { owner: team })) && (
          <Button onPress={onRemove}>Remove</Button>
        )}
      </div>
    </li>
  );
}

function ConfirmButton({ id }: { id: string }): ReactNode {
  async function confirm(client: Client): Promise<string> {
    const { state, reason } = await client.confirmLesson({ id });
    if (state !== 'active') throw new Error(`It is still a proposal. ${reason}.`);
    return (await waitForLessons(client))
      ? 'Confirmed. The lesson is in effect.'
      : 'Confirmed, but not every matcher has reported that it follows.';
  }
  const action = useAction(confirm, {
    onSuccess: (message) => toast(message),
    onError: (error) => toast(error.message, 'bad'),
  });
  return (
    <Button variant="primary" isPending={action.isPending} onPress={() => action.mutate()}>
      Confirm
    </Button>
  );
}
