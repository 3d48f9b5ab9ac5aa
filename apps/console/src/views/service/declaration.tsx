import type { UseQueryResult } from '@tanstack/react-query';
import type { HostedDeclaration } from '@waypost/model';
import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { pollMs, useApi } from '../../api/queries';
import { useTrace } from '../../api/use-trace';
import { ActionDialog, DialogButton } from '../../shared/actions';
import { isBeingRead } from '../../shared/badges';
import { CrawlFacts } from '../../shared/crawl-facts';
import { CrawlProblems, LastCrawl } from '../../shared/last-crawl';
import { QueryView } from '../../shared/query-view';
import { Json } from '../../ui/code';
import { Panel } from '../../ui/panel';
import { Time } from '../../ui/time';
import { EditDeclaration } from './edit-declaration';
import { isRemovable, ManagedBy } from './managed-by';

export function useDeclaration(id: string, enabled = true): UseQueryResult<HostedDeclaration> {
  return useApi(
    'getDeclaration',
    { id },
    {
      enabled,
      refetchInterval: ({ state }) => pollMs(isBeingRead(state.data)),
    },
  );
}

export function Declaration({ id }: { id: string }): ReactNode {
  return (
    <QueryView query={useDeclaration(id)}>
      {(hosted) => <DeclarationDetails hosted={hosted} />}
    </QueryView>
  );
}

export function DeclarationDetails({ hosted }: { hosted: HostedDeclaration }): ReactNode {
  const trace = useTrace('getDeclarationTrace', hosted);
  return (
    <>
      <div className="split">
        <div className="stack">
          <CrawlProblems status={hosted} />
          <Panel
            title="Declaration"
            actions={
              <>
                {hosted.managedBy === 'api' && (
                  <DialogButton
                    icon={Pencil}
                    dialog={(close) => <EditDeclaration hosted={hosted} onClose={close} />}
                  >
                    Edit
                  </DialogButton>
                )}
                {isRemovable(hosted) && <Remove hosted={hosted} />}
              </>
            }
          >
            <ManagedBy hosted={hosted} />
            <Json label="JSON" value={hosted.declaration} />
          </Panel>
        </div>
        <CrawlFacts
          status={hosted}
          more={{
            // The declaration's own panel says more of it.
            'Managed by': undefined,
            Expires: hosted.expiresAt && <Time at={hosted.expiresAt} />,
          }}
        />
      </div>
      <LastCrawl status={hosted} trace={trace} />
    </>
  );
}

function Remove({ hosted: { id, teamApply } }: { hosted: HostedDeclaration }): ReactNode {
  const [, navigate] = useLocation();
  const dialog = (close: () => void): ReactNode => (
    <ActionDialog
      title={`Remove ${id}?`}
      verb="Remove"
      danger
      run={(client) => client.removeService({ id })}
      done="Service removed."
      onClose={close}
      onDone={() => navigate('/services')}
    >
      <p className="soft">
        It leaves the catalog, routing and the proxy, and its declaration is deleted. To take it out
        for a while, quarantine it instead.
      </p>
      {teamApply && (
        <p className="soft">
          Take it out of your team’s file too, or the next apply declares it again.
        </p>
      )}
    </ActionDialog>
  );
  return (
    <DialogButton icon={Trash2} dialog={dialog}>
      Remove
    </DialogButton>
  );
}
