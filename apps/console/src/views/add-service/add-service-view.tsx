import { useMutation } from '@tanstack/react-query';
import { sourceUrl } from '@waypost/model';
import { ScanSearch } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { api } from '../../api/queries';
import { SERVICES } from '../../lib/paths';
import { ErrorNotice } from '../../shared/errors';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty, Loading } from '../../ui/states';
import { PreviewResult } from './preview-result';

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
      {preview.data && <PreviewResult key={preview.submittedAt} detected={preview.data} />}
      {(preview.isIdle || preview.isPending) && (
        <Panel flush>
          {preview.isPending ? (
            <Loading />
          ) : (
            <Empty icon={ScanSearch} title="Paste a URL to see a preview">
              The URL of an A2A agent, an MCP server, an API or a SKILL.md. Waypost detects which.
            </Empty>
          )}
        </Panel>
      )}
    </Page>
  );
}
