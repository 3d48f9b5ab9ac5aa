import { Globe, Plus, Signpost } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHasRole } from '../../api/session';
import { DialogButton } from '../../shared/actions';
import { LinkButton } from '../../ui/button';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { AddSourceDialog } from '../sources/source-dialogs';

export function FirstSteps(): ReactNode {
  const steps = (
    <>
      {useHasRole('owner') && (
        <LinkButton to="/add-service" variant="primary" icon={Plus}>
          Add service
        </LinkButton>
      )}
      {useHasRole('admin') && (
        <DialogButton icon={Globe} dialog={(close) => <AddSourceDialog onClose={close} />}>
          Add source
        </DialogButton>
      )}
    </>
  );
  return (
    <Panel flush>
      <Empty icon={Signpost} tone="accent" title="Nothing is listed yet" action={steps}>
        Add one of your own agents or MCP servers to publish it, or another domain as a source to
        route to its services.
      </Empty>
    </Panel>
  );
}
