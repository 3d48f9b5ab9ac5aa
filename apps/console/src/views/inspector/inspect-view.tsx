import type { OperationInput } from '@waypost/model';
import { ScanSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, ASK_ONCE, useApi } from '../../api/queries';
import { useSession } from '../../api/session';
import { useKept } from '../../api/use-kept';
import { shortUrl } from '../../lib/format';
import { useUrlParams } from '../../lib/use-url-params';
import { ErrorNotice } from '../../shared/errors';
import { requirementsFrom } from '../../shared/requirements/requirement-params';
import { RequirementsPanel } from '../../shared/requirements/requirements-panel';
import { Button } from '../../ui/button';
import { Select, Suggestion } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { Empty, Loading } from '../../ui/states';
import { InspectionReport } from './inspection-report';
import { InspectorPage } from './inspector-page';
import { useCheck } from './use-check';

const ROUNDS = { 1: 'Once', 2: '2 rounds', 3: '3 rounds', 5: '5 rounds' };
const PAUSES = { 0: 'No pause', 1000: '1 second', 3000: '3 seconds', 5000: '5 seconds' };

export function InspectView(): ReactNode {
  const { host, role } = useSession();
  const [params, update] = useUrlParams();
  const linked = params.get('url') ?? '';
  // What was typed belongs to the address that it was typed at.
  const [draft, setDraft] = useKept('address to inspect', { at: linked, text: linked });
  const typed = draft.at === linked ? draft.text : linked;
  const repeat = params.get('repeat') ?? '1';
  const everyMs = params.get('everyMs') ?? '1000';
  const requestFor = (url: string): OperationInput<'inspect'>['body'] => ({
    url,
    require: requirementsFrom(params),
    repeat: Number(repeat),
    everyMs: Number(everyMs),
    asSource: role === 'admin' && params.has('asSource') && url === linked,
  });
  const request = requestFor(typed.trim());
  // A link only fills in the form: opening one must not make the server request an address.
  const inspection = useCheck('inspection', request, (body) => api().inspect({ body }));

  function inspect(url: string): void {
    const next = requestFor(url);
    setDraft({ at: url, text: url });
    update({ url, asSource: next.asSource ? 'true' : undefined });
    inspection.run(next);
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
              onChange={(text) => setDraft({ at: linked, text })}
            />
            <Button type="submit" variant="primary" isPending={inspection.isPending}>
              Inspect
            </Button>
          </Form>
          {request.asSource && (
            <Notice tone="info" title="Inspecting as the source's crawl does">
              Its stored headers are sent, and it reaches the addresses that the crawl may.
            </Notice>
          )}
          <ErrorNotice error={inspection.error} />
          {inspection.result && <InspectionReport inspection={inspection.result} />}
          {!inspection.result && !inspection.error && (
            <Panel flush>
              {inspection.isPending ? (
                <Loading rows={6} />
              ) : inspection.isOutdated && typed ? (
                <Empty icon={ScanSearch} title="Not inspected yet">
                  The address, the rounds or the requirements have changed. Inspect it again.
                </Empty>
              ) : (
                <Introduction onPick={inspect} />
              )}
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
