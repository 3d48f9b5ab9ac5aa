import type { Change, ServiceRecord } from '@waypost/model';
import { History as HistoryIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useApi, useApiList } from '../../api/queries';
import { isBrief, appearanceOf, summarize } from '../../shared/describe-change';
import { Differences } from '../../shared/differences';
import { ListView, QueryView } from '../../shared/query-view';
import { Badge } from '../../ui/badge';
import { Disclosure } from '../../ui/disclosure';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Time } from '../../ui/time';
import { TimelineItem, Timeline } from '../../ui/timeline';
import { PinButton } from './pin';

interface Props {
  service: ServiceRecord;
  canManage: boolean;
}

export function History({ service, canManage }: Props): ReactNode {
  const changes = useApiList('listHistory', { id: service.id });
  const empty = (
    <Empty icon={HistoryIcon} title="No change is on record">
      Changes are kept for a limited time.
    </Empty>
  );
  return (
    <div className="split">
      <Panel title="Changes" flush>
        <ListView query={changes} empty={empty}>
          {(items) => (
            <Timeline>
              {items.map((change) => (
                <Entry
                  key={change.sequence}
                  change={change}
                  open={change === items.find(({ kind }) => kind === 'updated')}
                />
              ))}
            </Timeline>
          )}
        </ListView>
      </Panel>
      <Revisions service={service} canManage={canManage} />
    </div>
  );
}

function Entry({ change, open }: { change: Change; open: boolean }): ReactNode {
  const { actor, at, differences } = change;
  const pin = differences.find(({ field }) => field === 'pinnedRevision');
  const revision = typeof pin?.after === 'number' ? pin.after : change.revision;
  const { label, ...appearance } = appearanceOf(change);
  const summary = <span className="soft">{summarize(change)}</span>;
  return (
    <TimelineItem {...appearance}>
      <p className="row">
        <strong>{label}</strong>
        <span className="muted small">
          by {actor} · revision {revision} · <Time at={at} />
        </span>
      </p>
      {differences.length > 0 &&
        (isBrief(change) ? (
          summary
        ) : (
          <Disclosure defaultOpen={open} summary={summary}>
            <Differences differences={differences} />
          </Disclosure>
        ))}
    </TimelineItem>
  );
}

function Revisions({ service, canManage }: Props): ReactNode {
  const { id, pinnedRevision } = service;
  const current = pinnedRevision ?? service.revision;
  return (
    <Panel title="Revisions" flush>
      <QueryView query={useApi('listRevisions', { id })}>
        {({ items }) => (
          <ul className="rows">
            {items.map(({ revision, at, service: content }) => (
              <li key={revision} className="row apart">
                <span className="row small">
                  <strong>Revision {revision}</strong>
                  <span className="muted">
                    <Time at={at} />
                  </span>
                </span>
                {revision === current ? (
                  <Badge tone="accent">{pinnedRevision ? 'Pinned' : 'Current'}</Badge>
                ) : (
                  canManage && (
                    <PinButton service={service} revision={revision} content={content}>
                      Pin<span className="visually-hidden"> revision {revision}</span>
                    </PinButton>
                  )
                )}
              </li>
            ))}
          </ul>
        )}
      </QueryView>
    </Panel>
  );
}
