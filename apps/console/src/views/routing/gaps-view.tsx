import { skipToken, useQuery, useQueryClient } from '@tanstack/react-query';
import { MAX_GROUPED_NEEDS } from '@waypost/model';
import type { Gap, GapList } from '@waypost/model';
import { CircleCheck, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { ASK_ONCE, useApi } from '../../api/queries';
import { plural } from '../../lib/format';
import { servicePath, withQuery } from '../../lib/paths';
import { DialogButton } from '../../shared/actions';
import { Placeholder } from '../../shared/query-view';
import { Button } from '../../ui/button';
import { Capped } from '../../ui/capped';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { RoutingPage } from './routing-page';
import { useServiceLabel } from './service-label';
import { TaughtNotice } from './taught-notice';
import { TeachGapDialog } from './teach-gap-dialog';
import type { Taught } from './teach';

/** A report groups no more needs than this, so one request gets every gap. */
const LIMIT = MAX_GROUPED_NEEDS;
const TAUGHT = ['taught gap'];

export function GapsView(): ReactNode {
  // A report routes hundreds of needs again, so it is not polled.
  const gaps = useApi('listGaps', { limit: LIMIT }, { ...ASK_ONCE, gcTime: 0 });
  // The dialog outlives Back, so it reports through the cache, and returns to this view to do so.
  const taught = useQuery<Taught>({ queryKey: TAUGHT, queryFn: skipToken, gcTime: 0 }).data;
  const queries = useQueryClient();
  const [path, navigate] = useLocation();

  function report(result: Taught): void {
    queries.setQueryData(TAUGHT, result);
    void queries.invalidateQueries({ queryKey: ['listGaps'] });
    navigate(path, { replace: true });
  }

  return (
    <RoutingPage>
      {taught && <TaughtNotice taught={taught} />}
      <Panel
        title="Gaps"
        note="What callers asked for, and did not surely get"
        actions={
          <Button icon={RotateCw} isPending={gaps.isFetching} onPress={() => void gaps.refetch()}>
            Refresh
          </Button>
        }
        flush
      >
        <div aria-busy={gaps.isFetching}>
          {gaps.data && !gaps.error ? (
            <Gaps {...gaps.data} onTaught={report} />
          ) : (
            <Placeholder query={gaps} />
          )}
        </div>
      </Panel>
    </RoutingPage>
  );
}

interface Teaching {
  onTaught: (result: Taught) => void;
}

function Gaps({ items, truncated, onTaught }: GapList & Teaching): ReactNode {
  if (items.length === 0 && !truncated) {
    return (
      <Empty icon={CircleCheck} title="No gaps">
        Each kept need has a sure match now. The needs of anonymous callers are not kept.
      </Empty>
    );
  }
  return (
    <>
      <Capped items={items} first={50}>
        {(shown) => (
          <ol className="rows" aria-label="Gaps">
            {shown.map((gap, index) => (
              <GapItem key={gap.examples[0] ?? index} gap={gap} onTaught={onTaught} />
            ))}
          </ol>
        )}
      </Capped>
      {truncated && (
        <p className="muted small panel-foot">
          The report reached a limit, and left out the oldest needs or those that were asked least.
        </p>
      )}
    </>
  );
}

function GapItem({ gap, onTaught }: { gap: Gap } & Teaching): ReactNode {
  const labelOf = useServiceLabel();
  const { count, examples, nearest } = gap;
  const dialog = (close: () => void): ReactNode => (
    <TeachGapDialog
      gap={gap}
      onClose={close}
      onDone={(result) => {
        close();
        onTaught(result);
      }}
    />
  );
  return (
    <li className="row apart">
      <div className="grow">
        {examples.map((need) => (
          <p key={need} className="clamp summary">
            <Link to={withQuery('/routing', { need })} className="name-link">
              {need}
            </Link>
          </p>
        ))}
        {examples.length === 0 && (
          <p className="soft">Other callers asked this. Only an admin can read their words.</p>
        )}
        <p className="muted small">
          Asked {plural(count, 'time')} ·{' '}
          {nearest ? (
            <>
              Nearest: <Link to={servicePath(nearest.serviceId)}>{labelOf(nearest)}</Link>
              {nearest.capability && ` › ${nearest.capability}`}
            </>
          ) : (
            'Nothing comes close'
          )}
        </p>
      </div>
      {examples.length > 0 && <DialogButton dialog={dialog}>Teach…</DialogButton>}
    </li>
  );
}
