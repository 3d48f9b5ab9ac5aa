import { useMutation } from '@tanstack/react-query';
import { sourceUrl } from '@waypost/model';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/queries';
import { usePostponedRefusal } from '../../api/token';
import { useKept } from '../../api/use-kept';
import { ErrorNotice } from '../../shared/errors';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty, Loading } from '../../ui/states';
import { useServicesLink } from '../services/last-search';
import { DeclareForm } from './declare-form';
import type { Choices } from './declare-form';
import { PreviewResult } from './preview-result';

export function AddServiceView(): ReactNode {
  const [typed, setTyped] = useKept('URL of a service to add', '');
  // Kept apart from the preview, so that a second preview does not make a private service public.
  const [choices, setChoices] = useKept<Choices>('choices for a service to add', {});
  const preview = useMutation({
    mutationFn: (asked: string) => api().preview({ body: { url: asked } }),
  });
  const url = sourceUrl(typed) ?? typed;
  const isCurrent = preview.variables === url;
  usePostponedRefusal(typed !== '');

  function clear(): void {
    setTyped('');
    setChoices({});
  }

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
            <PreviewResult key={preview.submittedAt} detected={preview.data}>
              {(declaration) => (
                <DeclareForm
                  detected={declaration}
                  choices={choices}
                  onChange={setChoices}
                  onDeclared={clear}
                />
              )}
            </PreviewResult>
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
