import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/queries';
import { plural } from '../../lib/format';
import { servicePath } from '../../lib/paths';
import { Notice } from '../../ui/notice';

/** A service is listed after its first good read. Until then, only this links to it. */
export function UnreadDeclarations(): ReactNode {
  const { data } = useApi('listDeclarations', { state: 'failing' });
  const unread = data?.items.filter(({ services }) => services === 0) ?? [];
  if (unread.length === 0) return null;
  return (
    <Notice
      tone="warn"
      title={`${plural(unread.length, 'declared service')} could not be read yet`}
    >
      <span className="row">
        {unread.map(({ id }) => (
          <Link key={id} to={servicePath(id, 'declaration')}>
            {id}
          </Link>
        ))}
      </span>
    </Notice>
  );
}
