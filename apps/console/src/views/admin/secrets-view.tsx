import type { Secret } from '@waypost/model';
import { LockKeyhole, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApiList } from '../../api/queries';
import { servicePath } from '../../lib/paths';
import { ActionDialog, DialogButton } from '../../shared/actions';
import { ListView } from '../../shared/query-view';
import { Capped } from '../../ui/capped';
import { CopyButton } from '../../ui/copy-button';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { Time } from '../../ui/time';
import { NewSecretDialog, referenceTo, ReplaceSecretDialog } from './set-secret-dialog';

const COLUMNS: Column<Secret>[] = [
  {
    title: 'Secret',
    cell: ({ name, usedBy }) => (
      <>
        <strong>{name}</strong>
        <Users services={usedBy} />
      </>
    ),
  },
  {
    title: 'Team',
    cell: ({ team }) => (
      <span className="cell-text" title={team}>
        {team}
      </span>
    ),
  },
  {
    title: 'Last set',
    minor: true,
    cell: ({ updatedAt, updatedBy }) => (
      <>
        <Time at={updatedAt} />
        <span className="cell-text muted">by {updatedBy}</span>
      </>
    ),
  },
  { title: 'Actions', untitled: true, cell: (secret) => <Actions secret={secret} /> },
];

export function SecretsView(): ReactNode {
  const empty = (
    <Empty icon={LockKeyhole} title="No secrets yet">
      Store a key here, and keep it out of your declarations and your repository.
    </Empty>
  );
  return (
    <Page
      title="Secrets"
      description={
        <>
          Credentials that a team’s declarations name as <code>{referenceTo('NAME')}</code>. Nobody
          can read one back.
        </>
      }
      actions={
        <DialogButton
          variant="primary"
          icon={Plus}
          dialog={(close) => <NewSecretDialog onClose={close} />}
        >
          Add secret
        </DialogButton>
      }
    >
      <Panel flush>
        <ListView query={useApiList('listSecrets', {})} empty={empty}>
          {(items) => (
            <Table
              label="Secrets"
              columns={COLUMNS}
              rows={items}
              rowKey={({ team, name }) => `${team} ${name}`}
            />
          )}
        </ListView>
      </Panel>
    </Page>
  );
}

function Users({ services }: { services: string[] }): ReactNode {
  if (services.length === 0) return <p className="muted small">No service uses it</p>;
  return (
    <Capped items={services} first={5}>
      {(shown) => (
        <p className="row muted small">
          Used by
          {shown.map((id) => (
            <Link key={id} to={servicePath(id)}>
              {id}
            </Link>
          ))}
        </p>
      )}
    </Capped>
  );
}

function Actions({ secret }: { secret: Secret }): ReactNode {
  const { name, team, usedBy } = secret;
  const remove = (close: () => void): ReactNode => (
    <ActionDialog
      title={`Remove ${name}?`}
      verb="Remove"
      danger
      isDisabled={usedBy.length > 0}
      run={(client) => client.removeSecret({ name, team })}
      done="Secret removed."
      onClose={close}
    >
      <p className="soft">
        {usedBy.length > 0
          ? 'It can be removed only when no declaration refers to it.'
          : `${team} loses this secret, and its value cannot be brought back.`}
      </p>
      <Users services={usedBy} />
    </ActionDialog>
  );
  return (
    <div className="row end">
      <CopyButton text={referenceTo(name)} label={`Copy the reference to ${name}`} />
      <DialogButton
        aria-label={`Replace ${name}`}
        dialog={(close) => <ReplaceSecretDialog secret={secret} onClose={close} />}
      >
        Replace
      </DialogButton>
      <DialogButton aria-label={`Remove ${name}`} dialog={remove}>
        Remove
      </DialogButton>
    </div>
  );
}
