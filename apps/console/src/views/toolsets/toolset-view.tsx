import type { Interface, Toolset } from '@waypost/model';
import { Wrench } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useLocation, useParams } from 'wouter';
import { hasStatus, useApi } from '../../api/queries';
import { useSession } from '../../api/session';
import { sentenceCase } from '../../lib/format';
import { servicePath, TOOLSETS } from '../../lib/paths';
import { ActionDialog, DialogButton } from '../../shared/actions';
import { ProblemList } from '../../shared/problem-list';
import { PagePlaceholder } from '../../shared/query-view';
import { Facts } from '../../ui/facts';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Table } from '../../ui/table';
import type { Column } from '../../ui/table';
import { Connect } from '../service/connect';
import { ToolsetDialog } from './toolset-dialog';

const COLUMNS: Column<Toolset['tools'][number]>[] = [
  { title: 'Name', cell: ({ name }) => <code>{name}</code> },
  {
    title: 'Service',
    cell: ({ service }) => (
      <Link to={servicePath(service)} className="cell-text" title={service}>
        {service}
      </Link>
    ),
  },
  {
    title: 'Its own name',
    minor: true,
    cell: ({ tool }) => (
      <code className="cell-text" title={tool}>
        {tool}
      </code>
    ),
  },
];

export function ToolsetView(): ReactNode {
  const { id } = useParams<{ id: string }>();
  const toolset = useApi('getToolset', { id });
  if (!toolset.data || hasStatus(toolset.error, 404))
    return <PagePlaceholder title="Toolset" parent={TOOLSETS} query={toolset} />;
  return <Details toolset={toolset.data} />;
}

function Details({ toolset }: { toolset: Toolset }): ReactNode {
  const {
    name,
    title,
    description,
    url,
    owner,
    visibility,
    managedBy,
    tools,
    problems = [],
  } = toolset;
  // Someone who is signed in sees the tools of their token, and so needs it in the snippet too.
  const auth: Interface['auth'] =
    useSession().role === 'anonymous'
      ? { schemes: [] }
      : { schemes: ['bearer'], waypostToken: true };
  const server: Interface = {
    protocol: 'mcp',
    endpoint: url,
    transport: 'streamable-http',
    protocolVersions: [],
    auth,
    features: {},
    capabilities: [],
  };
  return (
    <Page
      title={title ?? name}
      description={description}
      parent={TOOLSETS}
      actions={managedBy === 'api' && <Actions toolset={toolset} />}
    >
      <Panel title="About">
        <Facts
          facts={{
            Address: <code>{url}</code>,
            Owner: owner,
            Visibility: sentenceCase(visibility),
            'Managed by': managedBy === 'file' && 'A file. Change it there.',
          }}
        />
      </Panel>
      {problems.length > 0 && (
        <Panel title="Problems">
          <ProblemList problems={problems} />
        </Panel>
      )}
      <Connect service={{ name, examples: [], interfaces: [server] }} />
      <Panel title="Tools" note="Each caller gets only those that it may call" flush>
        {tools.length > 0 ? (
          <Table label="Tools" columns={COLUMNS} rows={tools} rowKey={(tool) => tool.name} />
        ) : (
          <Empty icon={Wrench} title="You get no tools from it" />
        )}
      </Panel>
    </Page>
  );
}

/** The page polls, so this keeps the version that the edit began from. */
function EditToolset({ current, onClose }: { current: Toolset; onClose: () => void }): ReactNode {
  const [base, setBase] = useState(current);
  return (
    <ToolsetDialog
      key={base.etag}
      toolset={base}
      onRestart={current.etag === base.etag ? undefined : () => setBase(current)}
      onClose={onClose}
    />
  );
}

function Actions({ toolset }: { toolset: Toolset }): ReactNode {
  const [, navigate] = useLocation();
  const remove = (close: () => void): ReactNode => (
    <ActionDialog
      title={`Remove ${toolset.name}?`}
      verb="Remove"
      danger
      run={(client) => client.removeToolset({ id: toolset.name })}
      done="Toolset removed."
      onClose={close}
      onDone={() => navigate(TOOLSETS.to)}
    >
      <p className="soft">
        Hosts that use its address lose these tools. Its services stay as they are.
      </p>
    </ActionDialog>
  );
  return (
    <>
      <DialogButton dialog={(close) => <EditToolset current={toolset} onClose={close} />}>
        Edit
      </DialogButton>
      <DialogButton dialog={remove}>Remove</DialogButton>
    </>
  );
}
