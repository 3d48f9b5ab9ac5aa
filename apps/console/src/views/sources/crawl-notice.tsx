import type { Source } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../../api/session';
import { withQuery } from '../../lib/paths';
import { isBlocked } from '../../shared/badges';
import { Notice } from '../../ui/notice';
import { Time } from '../../ui/time';

/** Says why a source is not being read, and what became of its services. */
export function CrawlNotice({ source }: { source: Source }): ReactNode {
  const isAdmin = useHasRole('admin');
  const { url, state, verifiedAt, services, headers } = source;
  const staying = verifiedAt && services > 0 && (
    <>
      Its services stay as they were read <Time at={verifiedAt} />.{' '}
    </>
  );
  if (isBlocked(source)) {
    return (
      <Notice tone="warn" title="A block keeps this source out">
        {staying}It is read again when an admin lifts the block
        {isAdmin && (
          <>
            , under <Link to="/blocks">the blocks</Link>
          </>
        )}
        .
      </Notice>
    );
  }
  if (state !== 'failing') return null;
  return (
    <Notice tone="bad" title="The last crawl failed">
      {staying}
      {!verifiedAt && 'It has never been read. '}Waypost keeps trying.{' '}
      {/* Without the stored headers, an inspection would report only that they are missing. */}
      {(isAdmin || !headers) && (
        <>
          <Link to={withQuery('/inspector', { url, ...(isAdmin && { asSource: 'true' }) })}>
            Inspect it
          </Link>{' '}
          to see each step.
        </>
      )}
    </Notice>
  );
}
