import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/queries';
import { useSession } from '../../api/session';
import { shortIdentifier } from '../../lib/format';
import { servicePath } from '../../lib/paths';
import { appearanceOf, summarize } from '../../shared/describe-change';
import { QueryView } from '../../shared/query-view';
import { Badge } from '../../ui/badge';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Time } from '../../ui/time';
import './overview.css';

export function RecentChanges(): ReactNode {
  const { host } = useSession();
  const changes = useApi('listChanges', { order: 'newest', limit: 8 });
  return (
    <Panel title="Recent changes" flush>
      <QueryView query={changes}>
        {({ items }) =>
          items.length === 0 ? (
            <Empty icon={History} title="Nothing has changed yet">
              Services that are added, updated or removed show here.
            </Empty>
          ) : (
            <ul className="rows">
              {items.map((change) => {
                const { label, ...appearance } = appearanceOf(change);
                return (
                  <li key={change.sequence} className="event">
                    <span>
                      <Badge {...appearance}>{label}</Badge>
                    </span>
                    <p className="clamp">
                      <Link to={servicePath(change.serviceId, 'history')} className="name-link">
                        {shortIdentifier(change.identifier, host.domain)}
                      </Link>
                      <span className="muted small">
                        {summarize(change) ?? `By ${change.actor}`}
                      </span>
                    </p>
                    <span className="muted small">
                      <Time at={change.at} />
                    </span>
                  </li>
                );
              })}
            </ul>
          )
        }
      </QueryView>
    </Panel>
  );
}
