import { isOpen } from '@waypost/model';
import type { Interface, ServiceRecord } from '@waypost/model';
import { Unplug } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { describeAuth } from '../../shared/describe-auth';
import { Segmented } from '../../ui/choices';
import { Code } from '../../ui/code';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { snippetsFor } from './snippets';
import type { Snippet } from './snippets';

export function Connect({ service }: { service: ServiceRecord }): ReactNode {
  const ways = service.interfaces
    .map((iface) => ({ iface, snippets: snippetsFor(service, iface) }))
    .filter(({ snippets }) => snippets.length > 0);
  if (ways.length === 0) {
    return (
      <Panel flush>
        <Empty icon={Unplug} title="There is nothing to connect to">
          It has no MCP or A2A interface with a usable address or package.
        </Empty>
      </Panel>
    );
  }
  return ways.map((way, index) => <Way key={index} {...way} />);
}

function Way({ iface, snippets }: { iface: Interface; snippets: Snippet[] }): ReactNode {
  const [chosen, setChosen] = useState('');
  const snippet = snippets.find(({ client }) => client === chosen) ?? snippets[0]!;
  const title = iface.protocol === 'mcp' ? 'From an MCP host' : 'From an A2A client';
  return (
    <Panel
      title={title}
      actions={
        <Segmented
          label={title}
          options={Object.fromEntries(snippets.map(({ client }) => [client, client]))}
          value={snippet.client}
          onChange={setChosen}
        />
      }
    >
      <Code label={snippet.place} text={snippet.text} />
      {!isOpen(iface.auth) && (
        <p className="soft small">Callers need: {describeAuth(iface.auth)}.</p>
      )}
      {!iface.endpoint && iface.protocol === 'mcp' && (
        <p className="soft small">
          This runs the publisher’s code on your machine. Check the package first.
        </p>
      )}
    </Panel>
  );
}
