import type { Block } from '@waypost/model';
import { Plus, ShieldBan } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApiList } from '../../api/queries';
import { sentenceCase } from '../../lib/format';
import { ActionDialog, DialogButton } from '../../shared/actions';
import { BlockDialog } from '../../shared/block-dialog';
import { NameCell } from '../../shared/name-cell';
import { ListView } from '../../shared/query-view';
import { Badge } from '../../ui/badge';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { Time } from '../../ui/time';

const COLUMNS: Column<Block>[] = [
  { title: 'Blocked', cell: ({ value, reason }) => <NameCell name={value} note={reason} /> },
  { title: 'Kind', cell: ({ kind }) => <Badge>{sentenceCase(kind)}</Badge> },
  {
    title: 'By',
    minor: true,
    cell: ({ createdBy }) => <span className="cell-text">{createdBy}</span>,
  },
  { title: 'Since', cell: ({ createdAt }) => <Time at={createdAt} /> },
  { title: 'Lift', untitled: true, cell: (block) => <Lift block={block} /> },
];

export function BlocksView(): ReactNode {
  const empty = (
    <Empty icon={ShieldBan} title="Nothing is blocked">
      Block a domain or an identifier to keep its services out, whichever source lists them.
    </Empty>
  );
  return (
    <Page
      title="Blocks"
      description="Domains and identifiers that stay out, across every crawl."
      actions={
        <DialogButton
          variant="primary"
          icon={Plus}
          dialog={(close) => <BlockDialog onClose={close} />}
        >
          Add block
        </DialogButton>
      }
    >
      <Panel flush>
        <ListView query={useApiList('listBlocks', {})} empty={empty}>
          {(items) => (
            <Table label="Blocks" columns={COLUMNS} rows={items} rowKey={({ id }) => id} />
          )}
        </ListView>
      </Panel>
    </Page>
  );
}

function Lift({ block: { id, value } }: { block: Block }): ReactNode {
  const dialog = (close: () => void): ReactNode => (
    <ActionDialog
      title={`Lift the block on ${value}?`}
      verb="Lift"
      run={(client) => client.removeBlock({ id })}
      done="Block lifted."
      onClose={close}
    >
      <p className="soft">Its services return with the next crawl of a source that lists them.</p>
    </ActionDialog>
  );
  return (
    <DialogButton aria-label={`Lift the block on ${value}`} dialog={dialog}>
      Lift
    </DialogButton>
  );
}
