import { useMutation } from '@tanstack/react-query';
import type { OperationInput } from '@waypost/model';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, ASK_ONCE, useApi } from '../../api/queries';
import { useSession } from '../../api/session';
import { shortUrl } from '../../lib/format';
import { useDraft } from '../../lib/use-draft';
import { useUrlParams } from '../../lib/use-url-params';
import { ErrorNotice } from '../../shared/errors';
import { requirementsFrom } from '../../shared/requirements/requirement-params';
import { RequirementsPanel } from '../../shared/requirements/requirements-panel';
import { Button } from '../../ui/button';
import { Select, Suggestion } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Panel } from '../../ui/panel';
import { Empty, Loading } from '../../ui/states';
import { InspectionReport } from './inspection-report';
import { InspectorPage } from './inspector-page';

const ROUNDS = { 1: 'Once', 2: '2 rounds', 3: '3 rounds', 5: '5 rounds' };
const PAUSES = { 0: 'No pause', 1000: '1 second', 3000: '3 seconds', 5000: '5 seconds' };

export function InspectView(): ReactNode {
  const { host } = useSession();
  const [params, update] = useUrlParams();
  const [typed, setTyped] = useDraft(params.get('url') ?? '');
  const repeat = params.get('repeat') ?? '1';
  const everyMs = params.get('everyMs') ?? '1000';
  // A link only fills in the form: opening one must not make the server request an address.
  const inspection = useMutation({
    mutationFn: (input: OperationInput<'inspect'>) => api().inspect(input),
  });

  function inspect(url: string): void {
    setTyped(url);
    update({ url });
    inspection.mutate({
      body: {
        url,
        require: requirementsFrom(params),
        repeat: Number(repeat),
        everyMs: Number(everyMs),
      },
    });
  }

  return (
    <InspectorPage>
      <div className="split">
        <div className="stack">
          <Form className="ask" onSubmit={() => inspect(typed.trim())}>
            <TextField
              label="Domain or URL"
              placeholder={host.domain}
              inputMode="url"
              isRequired
              value={typed}
              onChange={setTyped}
            />
            <Button type="submit" variant="primary" isPending={inspection.isPending}>
              Inspect
            </Button>
          </Form>
          <ErrorNotice error={inspection.error} />
          {inspection.data && <InspectionReport inspection={inspection.data} />}
          {(inspection.isIdle || inspection.isPending) && (
            <Panel flush>
              {inspection.isPending ? <Loading rows={6} /> : <Introduction onPick={inspect} />}
            </Panel>
          )}
        </div>
        <div className="stack">
          <Panel title="Rounds" note="They share one HTTP cache">
            <div className="pair">
              <Select<string>
                label="Repeat"
                options={ROUNDS}
                value={repeat}
                onChange={(next) => update({ repeat: next })}
              />
              <Select<string>
                label="Every"
                options={PAUSES}
                isDisabled={repeat === '1'}
                value={everyMs}
                onChange={(next) => update({ everyMs: next })}
              />
            </div>
          </Panel>
          <RequirementsPanel />
        </div>
      </div>
    </InspectorPage>
  );
}

/** Offers this host and its first sources as things to try. */
function Introduction({ onPick }: { onPick: (url: string) => void }): ReactNode {
  const { host } = useSession();
  const sources = useApi('listSources', { limit: 3 }, ASK_ONCE).data?.items ?? [];
  const urls = new Set([host.publicUrl, ...sources.map(({ url }) => url)]);
  return (
    <Empty
      icon={ScanSearch}
      title="Follow discovery step by step"
      action={[...urls].map((url) => (
        <Suggestion key={url} onPress={() => onPick(url)}>
          {url === host.publicUrl ? 'This host' : shortUrl(url)}
        </Suggestion>
      ))}
    >
      From the cache to each request, its validation, your requirements and the verdict. Nothing is
      stored.
    </Empty>
  );
}
