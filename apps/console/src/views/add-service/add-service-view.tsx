import { useMutation } from '@tanstack/react-query';
import { sourceUrl } from '@waypost/model';
import type { Preview } from '@waypost/model';
import { ScanSearch } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { api } from '../../api/queries';
import { SERVICES } from '../../lib/paths';
import { ErrorNotice } from '../../shared/errors';
import { ProblemList } from '../../shared/problem-list';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty, Loading } from '../../ui/states';
import { Interfaces } from '../service/interfaces';
import { DeclareForm } from './declare-form';

export function AddServiceView(): ReactNode {
  const [typed, setTyped] = useState('');
  const preview = useMutation({ mutationFn: (url: string) => api().preview({ body: { url } }) });

  return (
    <Page
      title="Add a service"
      parent={SERVICES}
      description="Waypost reads the service and shows what it would publish. Nothing is stored until you confirm."
    >
      <Panel>
        <Form className="ask" onSubmit={() => preview.mutate(sourceUrl(typed) ?? typed)}>
          <TextField
            label="URL of the agent or MCP server"
            placeholder="https://billing.example.com/mcp"
            inputMode="url"
            autoFocus
            isRequired
            value={typed}
            onChange={setTyped}
          />
          <Button type="submit" variant="primary" isPending={preview.isPending}>
            Preview
          </Button>
        </Form>
      </Panel>
      <ErrorNotice error={preview.error} />
      {preview.data && <Found preview={preview.data} />}
      {(preview.isIdle || preview.isPending) && (
        <Panel flush>
          {preview.isPending ? (
            <Loading />
          ) : (
            <Empty icon={ScanSearch} title="Paste a URL to see a preview">
              An A2A agent’s base or card URL, or an MCP server’s endpoint. Waypost detects which.
            </Empty>
          )}
        </Panel>
      )}
    </Page>
  );
}

function Found({ preview: { declaration, service, problems } }: { preview: Preview }): ReactNode {
  const findings = problems.length > 0 && (
    <Panel title="Problems" note={problems.length}>
      <ProblemList problems={problems} />
    </Panel>
  );
  if (!declaration) {
    return (
      <>
        <Notice tone="bad" title="No agent or MCP server answers there" />
        {findings}
      </>
    );
  }
  return (
    <div className="split">
      <div className="stack">
        {service ? (
          <Notice tone="good" title={`Found ${service.title ?? service.name}`}>
            <p className="clamp summary">{service.description}</p>
          </Notice>
        ) : (
          <Notice tone="warn" title="Detected, but it could not be read">
            You can declare it now. It is listed after its first good read.
          </Notice>
        )}
        {findings}
        {service && <Interfaces service={service} />}
      </div>
      <DeclareForm detected={declaration} />
    </div>
  );
}
