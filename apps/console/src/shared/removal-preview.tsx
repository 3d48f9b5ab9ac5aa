import type { UseQueryResult } from '@tanstack/react-query';
import type { Page, ServiceSummary } from '@waypost/model';
import type { ReactNode } from 'react';
import { formatCount, plural } from '../lib/format';
import { Loading } from '../ui/states';
import { ErrorNotice } from './errors';
import './removal-preview.css';

/** Names the services that an action would remove, before it is taken. */
export function RemovalPreview({
  query,
}: {
  query: UseQueryResult<Page<ServiceSummary>>;
}): ReactNode {
  if (query.error) return <ErrorNotice error={query.error} />;
  if (!query.data) return <Loading rows={2} />;
  const { items, total } = query.data;
  if (total === 0) return <p className="muted small">No service would be removed.</p>;
  return (
    <div className="stack tight">
      <strong className="small">{plural(total, 'service')} would be removed</strong>
      <ul className="removal rows" aria-label="Services that would be removed" tabIndex={0}>
        {items.map(({ id, title, name, identifier }) => (
          <li key={id}>
            <span className="clamp">{title ?? name}</span>
            <code className="clamp muted">{identifier}</code>
          </li>
        ))}
        {total > items.length && (
          <li className="muted">and {formatCount(total - items.length)} more</li>
        )}
      </ul>
    </div>
  );
}
