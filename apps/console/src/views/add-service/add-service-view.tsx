import { useMutation } from '@tanstack/react-query';
import { sourceUrl } from '@waypost/model';
import { ScanSearch } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { api } from '../../api/queries';
import { usePostponedRefusal } from '../../api/token';
import { ErrorNotice } from '../../shared/errors';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty, Loading } from '../../ui/states';
import { useServicesLink } from '../services/last-search';
import { PreviewResult } from './preview-result';

export function AddServiceView(): ReactNode {
  const [typed, setTyped] = useState('');
  const preview = useMutation({
    mutationFn: (asked: string) => api().preview({ body: { url: asked } }),
  });
  const url = sourceUrl(typed) ?? typed;
  const isCurrent = preview.variables === url;
  usePostponedRefusal(typed !== '');

  return (
    <Page
      title="Add a service"
      parent={useServicesLink()}
      description="Waypost reads the service and shows what it would publish. Nothing is stored until you confirm."
    >
      <Panel>
        <Form className="ask" onSubmit={() => preview.mutate(url)}>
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
      {isCurrent && <ErrorNotice error={preview.error} />}
      {/* Hidden and not removed, so that a slip in the URL does not empty the form. */}
      {preview.data && (
        <div hidden={!isCurrent}>
          <div className="stack">
            <PreviewResult key={preview.submittedAt} detected={preview.data} />
          </div>
        </div>
      )}
      {(!isCurrent || preview.isPending) && (
        <Panel flush>
          {preview.isPending ? (
            <Loading />
          ) : (
            <Empty
              icon={ScanSearch}
              title={
                preview.isIdle ? 'Paste a URL to see a preview' : 'This URL has not been previewed'
              }
            >
              The URL of an A2A agent, an MCP server, an API or a SKILL.md. Waypost detects which.
            </Empty>
          )}
        </Panel>
      )}
    </Page>
  );
}
