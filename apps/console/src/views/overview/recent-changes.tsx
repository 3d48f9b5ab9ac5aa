import { History } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/queries';
import { servicePath } from '../../lib/paths';
import { CHANGE_KINDS, summarize } from '../../shared/change-words';
import { QueryView } from '../../shared/query-view';
import { Badge } from '../../ui/badge';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Time } from '../../ui/time';
import './overview.css';

export function RecentChanges(): ReactNode {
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
                const { label, ...look } = CHANGE_KINDS[change.kind];
                return (
                  <li key={change.sequence} className="event">
                    <span>
                      <Badge {...look}>{label}</Badge>
                    </span>
                    <p className="clamp">
                      <Link to={servicePath(change.serviceId, 'history')} className="name-link">
                        {change.identifier.replace(/^urn:air:/, '')}
                      </Link>
                      <span className="muted small">{summarize(change)}</span>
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
