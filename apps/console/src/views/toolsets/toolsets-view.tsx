import type { ToolsetSummary } from '@waypost/model';
import { Plus, Wrench } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApiList } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { plural, sentenceCase } from '../../lib/format';
import { toolsetPath } from '../../lib/paths';
import { DialogButton } from '../../shared/actions';
import { ListView } from '../../shared/query-view';
import { Status } from '../../ui/badge';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { ToolsetDialog } from './toolset-dialog';

const COLUMNS: Column<ToolsetSummary>[] = [
  {
    title: 'Toolset',
    cell: ({ name, title, description, problems = [] }) => (
      <>
        <Link to={toolsetPath(name)} className="name-link">
          {title ?? name}
        </Link>
        <p className="muted small clamp">{description}</p>
        {problems.length > 0 && <Status tone="warn">{plural(problems.length, 'problem')}</Status>}
      </>
    ),
  },
  { title: 'Owner', minor: true, cell: ({ owner }) => owner },
  { title: 'Visibility', minor: true, cell: ({ visibility }) => sentenceCase(visibility) },
  { title: 'You get', align: 'end', cell: ({ toolCount }) => plural(toolCount, 'tool') },
];

export function ToolsetsView(): ReactNode {
  const add = useHasRole('owner') && (
    <DialogButton
      variant="primary"
      icon={Plus}
      dialog={(close) => <ToolsetDialog onClose={close} />}
    >
      Add toolset
    </DialogButton>
  );
  const empty = (
    <Empty icon={Wrench} title="No toolsets yet">
      A team picks tools from several services, and gets one address for its editor or agent.
    </Empty>
  );
  return (
    <Page
      title="Toolsets"
      description="Each is one MCP server, with tools from several services."
      actions={add}
    >
      <Panel flush>
        <ListView query={useApiList('listToolsets', {})} empty={empty}>
          {(items) => (
            <Table label="Toolsets" columns={COLUMNS} rows={items} rowKey={({ name }) => name} />
          )}
        </ListView>
      </Panel>
    </Page>
  );
}
