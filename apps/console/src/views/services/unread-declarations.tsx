import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useApi } from '../../api/queries';
import { formatCount, plural } from '../../lib/format';
import { servicePath } from '../../lib/paths';
import { Capped } from '../../ui/capped';
import { Notice } from '../../ui/notice';

/**
 * A service is listed after its first good read. Until then, only this links to it. `withListed`
 * adds those that were read before, and cannot be now.
 */
export function UnreadDeclarations({ withListed }: { withListed: boolean }): ReactNode {
  const { data } = useApi('listDeclarations', { state: 'failing' });
  const unread = data?.items.filter(({ services }) => withListed || services === 0) ?? [];
  if (!data || unread.length === 0) return null;
  const count = plural(withListed ? data.total : unread.length, 'declared service');
  return (
    <Notice
      tone="warn"
      title={`${count} ${withListed ? 'cannot be read' : 'could not be read yet'}`}
    >
      <Capped items={unread} first={withListed ? unread.length : 10}>
        {(shown) => (
          <span className="row">
            {shown.map(({ id }) => (
              <Link key={id} to={servicePath(id, 'declaration')}>
                {id}
              </Link>
            ))}
          </span>
        )}
      </Capped>
      {data.total > data.items.length && (
        <p>
          These are from the first {formatCount(data.items.length)} of {formatCount(data.total)}{' '}
          whose last read failed.
        </p>
      )}
    </Notice>
  );
}
