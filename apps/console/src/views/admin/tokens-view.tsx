import type { Token } from '@waypost/model';
import { KeyRound, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiList } from '../../api/queries';
import { sentenceCase } from '../../lib/format';
import { ActionDialog, DialogButton } from '../../shared/actions';
import { NameCell } from '../../shared/name-cell';
import { ListView } from '../../shared/query-view';
import { Badge, Status } from '../../ui/badge';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { Time } from '../../ui/time';
import { NewTokenDialog } from './new-token-dialog';

const ROLE_TONES = { admin: 'violet', owner: 'info', reader: 'neutral' } as const;

const COLUMNS: Column<Token>[] = [
  { title: 'Name', cell: ({ name, teams }) => <NameCell name={name} note={teams.join(', ')} /> },
  {
    title: 'Role',
    cell: ({ role, only }) => (
      <Badge tone={ROLE_TONES[role]}>{sentenceCase(only ? `${role}, only ${only}` : role)}</Badge>
    ),
  },
  {
    title: 'Made by',
    minor: true,
    cell: ({ createdBy }) => <span className="cell-text">{createdBy}</span>,
  },
  { title: 'Made', minor: true, cell: ({ createdAt }) => <Time at={createdAt} /> },
  {
    title: 'Expires',
    cell: ({ expiresAt }) =>
      Date.parse(expiresAt) > Date.now() ? (
        <Time at={expiresAt} />
      ) : (
        <Status tone="bad">Expired</Status>
      ),
  },
  { title: 'Revoke', untitled: true, cell: (token) => <Revoke token={token} /> },
];

export function TokensView(): ReactNode {
  const empty = (
    <Empty icon={KeyRound} title="No tokens yet">
      Give each team, pipeline and agent its own, so that history says who changed what.
    </Empty>
  );
  return (
    <Page
      title="Tokens"
      description="API tokens for people, pipelines and agents."
      actions={
        <DialogButton
          variant="primary"
          icon={Plus}
          dialog={(close) => <NewTokenDialog onClose={close} />}
        >
          New token
        </DialogButton>
      }
    >
      <Panel flush>
        <ListView query={useApiList('listTokens', {})} empty={empty}>
          {(items) => (
            <Table label="Tokens" columns={COLUMNS} rows={items} rowKey={({ id }) => id} />
          )}
        </ListView>
      </Panel>
    </Page>
  );
}

function Revoke({ token: { id, name } }: { token: Token }): ReactNode {
  const dialog = (close: () => void): ReactNode => (
    <ActionDialog
      title={`Revoke ${name}?`}
      verb="Revoke"
      danger
      run={(client) => client.revokeToken({ id })}
      done="Token revoked."
      onClose={close}
    >
      <p className="soft">
        Whatever uses this token is refused from now on. This cannot be undone.
      </p>
    </ActionDialog>
  );
  return (
    <DialogButton aria-label={`Revoke ${name}`} dialog={dialog}>
      Revoke
    </DialogButton>
  );
}
