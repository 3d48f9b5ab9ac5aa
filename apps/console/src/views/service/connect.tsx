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
import { guideFor, snippetsFor } from './snippets';
import type { ConnectGuide } from './snippets';
import type { Snippet, SnippetService } from './snippets/snippet';

export function Connect({
  service,
}: {
  service: SnippetService & Pick<ServiceRecord, 'interfaces'>;
}): ReactNode {
  const options = service.interfaces.flatMap((iface) => {
    const guide = guideFor(iface);
    const snippets = snippetsFor(service, iface);
    return guide && snippets.length > 0 ? [{ iface, guide, snippets }] : [];
  });
  if (options.length === 0) {
    return (
      <Panel flush>
        <Empty icon={Unplug} title="There is nothing to connect to">
          None of its interfaces has a usable address or package.
        </Empty>
      </Panel>
    );
  }
  return options.map((option, index) => <SnippetPanel key={index} {...option} />);
}

function SnippetPanel({
  iface,
  guide: { title, packageWarning },
  snippets,
}: {
  iface: Interface;
  guide: ConnectGuide;
  snippets: Snippet[];
}): ReactNode {
  const [chosen, setChosen] = useState('');
  const snippet = snippets.find(({ client }) => client === chosen) ?? snippets[0]!;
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
      {!iface.endpoint && packageWarning && <p className="soft small">{packageWarning}</p>}
    </Panel>
  );
}
