import { CornerDownLeft, PencilLine, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { ASK_ONCE, useApi } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { useDraft } from '../../lib/use-draft';
import { useUrlParams } from '../../lib/use-url-params';
import { examplesOf } from '../../shared/examples';
import { Placeholder } from '../../shared/query-view';
import { ParamField, RequirementsPanel } from '../../shared/requirements/requirements-panel';
import { Button } from '../../ui/button';
import { Checkbox, Suggestion } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { DecisionResult } from './decision-result';
import { requestFrom } from './route-params';
import { RoutingPage } from './routing-page';
import { TeachingReport } from './taught-notice';
import { useTeaching } from './use-teaching';

export function PlaygroundView(): ReactNode {
  const [params, update] = useUrlParams();
  const signedIn = useHasRole('reader');
  const request = requestFrom(params);
  const [typed, setTyped] = useDraft(request.need);
  const decision = useApi(
    'route',
    { body: request },
    { ...ASK_ONCE, gcTime: 0, enabled: request.need !== '' },
  );
  const teaching = useTeaching(request.need, decision.refetch);

  function route(need: string): void {
    if (need && need === request.need) void decision.refetch();
    else update({ need }, { push: true });
  }

  function result(): ReactNode {
    if (!request.need)
      return (
        <Panel flush>
          <Suggestions onPick={route} />
        </Panel>
      );
    if (typed.trim() !== request.need)
      return (
        <Panel flush>
          <NotRouted onUndo={() => setTyped(request.need)} />
        </Panel>
      );
    const current = decision.error ? undefined : decision.data;
    return (
      <>
        <TeachingReport teaching={teaching} current={current} />
        {current ? (
          <DecisionResult
            decision={current}
            request={request}
            teaching={teaching}
            linked={signedIn}
          />
        ) : (
          <Panel flush>
            <Placeholder query={decision} />
          </Panel>
        )}
      </>
    );
  }

  const resultOptions = (
    <>
      <ParamField name="limit" label="Most results" placeholder="5" />
      <Checkbox
        isSelected={request.per === 'capability'}
        onChange={(on) => update({ per: on ? 'capability' : undefined })}
      >
        One candidate for each capability
      </Checkbox>
    </>
  );

  return (
    <RoutingPage>
      <div className="split">
        <div className="stack" aria-busy={decision.isFetching}>
          <Form className="ask" onSubmit={() => route(typed.trim())}>
            <TextField
              label="Need"
              placeholder="Say what is needed, in plain words"
              isRequired
              value={typed}
              onChange={setTyped}
            />
            <Button
              type="submit"
              variant="primary"
              icon={CornerDownLeft}
              isPending={decision.isFetching}
            >
              Route
            </Button>
          </Form>
          {result()}
        </div>
        <RequirementsPanel more={resultOptions} ownKeys={['exclude', 'limit', 'per']}>
          <ParamField name="exclude" label="Exclude" placeholder="Names or identifiers" />
        </RequirementsPanel>
      </div>
    </RoutingPage>
  );
}

function NotRouted({ onUndo }: { onUndo: () => void }): ReactNode {
  return (
    <Empty
      icon={PencilLine}
      title="This need has not been routed"
      action={<Button onPress={onUndo}>Back to the last one</Button>}
    >
      Press Enter to route it.
    </Empty>
  );
}

/** Offers needs that the services here give as their own examples. */
function Suggestions({ onPick }: { onPick: (need: string) => void }): ReactNode {
  const services = useApi('listServices', { limit: 20 }, ASK_ONCE);
  const needs = (services.data?.items ?? [])
    .filter(({ routable, quarantine }) => routable && !quarantine)
    .flatMap((service) => examplesOf(service).slice(0, 1));
  return (
    <Empty
      icon={Signpost}
      title="Type a need to route it"
      action={[...new Set(needs)].slice(0, 4).map((need) => (
        <Suggestion key={need} onPress={() => onPick(need)}>
          {need}
        </Suggestion>
      ))}
    >
      You get the services that match and can be called, the evidence for each, and the reason for
      every rejection. No service is called.
    </Empty>
  );
}
