import type { Client } from '@waypost/client';
import type { Webhook } from '@waypost/model';
import { Plus, Webhook as WebhookIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiList } from '../../api/queries';
import { plural } from '../../lib/format';
import { ActionButton, ActionDialog, DialogButton } from '../../shared/actions';
import { NameCell } from '../../shared/name-cell';
import { ListView } from '../../shared/query-view';
import { Status } from '../../ui/badge';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { Time } from '../../ui/time';
import { NewWebhookDialog } from './new-webhook-dialog';

const COLUMNS: Column<Webhook>[] = [
  {
    title: 'Endpoint',
    cell: ({ url, description, owner, kinds, failures, lastError, missedChanges }) => (
      <NameCell
        name={url}
        note={[
          description,
          owner ? `Services of ${owner}` : 'Every service',
          kinds?.join(', ') ?? 'Every kind of change',
          failures > 0 && lastError,
          missedChanges && `Missed ${plural(missedChanges, 'change')}`,
        ]
          .filter(Boolean)
          .join(' · ')}
      />
    ),
  },
  { title: 'State', cell: (webhook) => <Delivery webhook={webhook} /> },
  {
    title: 'Last delivery',
    minor: true,
    cell: ({ deliveredAt }) => (deliveredAt ? <Time at={deliveredAt} /> : 'Never'),
  },
  { title: 'Actions', untitled: true, cell: (webhook) => <Actions webhook={webhook} /> },
];

export function WebhooksView(): ReactNode {
  const empty = (
    <Empty icon={WebhookIcon} title="No webhooks yet">
      Have Waypost tell your chat, pager or pipeline when a service changes, drifts or goes down.
    </Empty>
  );
  return (
    <Page
      title="Webhooks"
      description="Each change is sent in order, signed as Standard Webhooks describes, and retried."
      actions={
        <DialogButton
          variant="primary"
          icon={Plus}
          dialog={(close) => <NewWebhookDialog onClose={close} />}
        >
          Add webhook
        </DialogButton>
      }
    >
      <Panel flush>
        <ListView
          query={useApiList('listWebhooks', {}, { isBusy: ({ items }) => items.some(isRetrying) })}
          empty={empty}
        >
          {(items) => (
            <Table label="Webhooks" columns={COLUMNS} rows={items} rowKey={({ id }) => id} />
          )}
        </ListView>
      </Panel>
    </Page>
  );
}

function isRetrying({ failures, nextRetryAt }: Webhook): boolean {
  return failures > 0 && (!nextRetryAt || Date.parse(nextRetryAt) <= Date.now());
}

function Delivery({ webhook }: { webhook: Webhook }): ReactNode {
  const { failures, deliveredAt, nextRetryAt } = webhook;
  if (failures > 0) {
    return (
      <>
        <Status tone="bad">Failed {plural(failures, 'time')}</Status>
        <p className="muted">
          {nextRetryAt && !isRetrying(webhook) ? (
            <>
              Next retry <Time at={nextRetryAt} />
            </>
          ) : (
            'Retrying now'
          )}
        </p>
      </>
    );
  }
  return deliveredAt ? (
    <Status tone="good">Delivering</Status>
  ) : (
    <Status>Waiting for a change</Status>
  );
}

function Actions({ webhook }: { webhook: Webhook }): ReactNode {
  const { id, url, failures } = webhook;
  async function test(client: Client): Promise<void> {
    const { delivered, error } = await client.testWebhook({ id });
    if (!delivered) throw new Error(`The test was not delivered. ${error}`);
  }
  return (
    <div className="row end">
      {failures > 0 && (
        <ActionButton
          aria-label={`Retry ${url}`}
          run={(client) => client.retryWebhook({ id })}
          done={(now) => (now.failures > 0 ? 'Trying again now.' : 'It has recovered already.')}
        >
          Retry
        </ActionButton>
      )}
      <ActionButton aria-label={`Test ${url}`} run={test} done="The receiver accepted the test.">
        Test
      </ActionButton>
      <Remove webhook={webhook} />
    </div>
  );
}

function Remove({ webhook: { id, url } }: { webhook: Webhook }): ReactNode {
  const dialog = (close: () => void): ReactNode => (
    <ActionDialog
      title="Remove this webhook?"
      verb="Remove"
      danger
      run={(client) => client.removeWebhook({ id })}
      done="Webhook removed."
      onClose={close}
    >
      <p className="soft">
        Nothing more is sent to <code>{url}</code>, not even changes that are still waiting.
      </p>
    </ActionDialog>
  );
  return (
    <DialogButton aria-label={`Remove ${url}`} dialog={dialog}>
      Remove
    </DialogButton>
  );
}
