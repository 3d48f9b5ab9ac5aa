import type { Drift } from '@waypost/model';
import { Check } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useHasRole } from '../../api/session';
import { servicePath } from '../../lib/paths';
import { ActionButton } from '../../shared/actions';
import { Differences } from '../../shared/differences';
import { Button, LinkButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Time } from '../../ui/time';
import { DriftImpact } from './drift-impact';

export function DriftReview({
  id,
  drift,
  canManage,
}: {
  id: string;
  drift: Drift;
  canManage: boolean;
}): ReactNode {
  // The page polls. What is being read stays put, so that nobody approves a change unseen.
  const [shown, setShown] = useState(drift);
  const replaced = shown.digest !== drift.digest;
  const waitsForAdmin = !useHasRole('admin') && drift.reviewer === 'admin';
  const approve = (
    <ActionButton
      variant="primary"
      icon={Check}
      isDisabled={replaced}
      run={(client) => client.approveDrift({ id, body: { digest: shown.digest } })}
      done={({ pinnedRevision, quarantine }) =>
        pinnedRevision !== undefined
          ? 'Change approved. It is published once the service is unpinned.'
          : quarantine
            ? 'Change approved. It is published once the service is released.'
            : 'Change approved. The next read, which is now due, publishes it.'
      }
    >
      Approve
    </ActionButton>
  );
  return (
    <Panel
      title="A change awaits review"
      note={<Time at={shown.since} />}
      actions={canManage && !waitsForAdmin && approve}
    >
      {replaced && (
        <Notice
          tone="warn"
          title="The service has changed again"
          actions={<Button onPress={() => setShown(drift)}>Show the latest</Button>}
        />
      )}
      <p className="soft small">
        Until it is approved, the old card stays published, and the capabilities that it touches are
        out of routing.{waitsForAdmin && ' Only an admin can approve it.'}
      </p>
      <div className={canManage ? 'split' : undefined}>
        <Differences differences={shown.differences} />
        {canManage && <DriftImpact id={id} digest={shown.digest} />}
      </div>
    </Panel>
  );
}

/** Stands in for the review on the other tabs, which a long diff would push out of sight. */
export function DriftNotice({ id }: { id: string }): ReactNode {
  return (
    <Notice
      tone="warn"
      title="A change awaits review"
      actions={<LinkButton to={servicePath(id)}>See the change</LinkButton>}
    >
      Until it is approved, the old card stays published.
    </Notice>
  );
}
