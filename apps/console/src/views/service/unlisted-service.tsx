import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { hasStatus } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { useRefetchOnChange } from '../../api/use-action';
import { CrawlState } from '../../shared/badges';
import { PagePlaceholder } from '../../shared/query-view';
import { LinkButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { useServicesLink } from '../services/last-search';
import { DeclarationDetails, useDeclaration } from './declaration';
import { RefreshButton } from './service-actions';
import { useLastError } from './use-last-error';

/** An id that lists no service: one that is declared but not read yet, or none at all. */
export function UnlistedService({ id }: { id: string }): ReactNode {
  const mayDeclare = useHasRole('owner');
  const query = useDeclaration(id, mayDeclare);
  const hosted = query.data;
  const error = useLastError(query);
  const parent = useServicesLink();
  useRefetchOnChange(hosted?.crawls);

  if (!mayDeclare || hasStatus(error, 404) || hasStatus(error, 403)) return <Missing />;
  if (!hosted) return <PagePlaceholder title={id} parent={parent} query={query} />;
  return (
    <Page
      title={hosted.declaration.title ?? id}
      parent={parent}
      badges={<CrawlState status={hosted} />}
      actions={<RefreshButton id={id} />}
    >
      <Notice
        tone={hosted.state === 'failing' ? 'warn' : 'info'}
        title="Declared, but not listed yet"
      >
        A service is listed after its first good read. Waypost keeps trying.
      </Notice>
      <DeclarationDetails hosted={hosted} />
    </Page>
  );
}

function Missing(): ReactNode {
  return (
    <Page title="Service not found" parent={useServicesLink()}>
      <Panel flush>
        <Empty
          icon={SearchX}
          title="There is no such service"
          action={<LinkButton to="/services">Browse services</LinkButton>}
        >
          It may have been removed, or be private to a team that you are not signed in to.
        </Empty>
      </Panel>
    </Page>
  );
}
