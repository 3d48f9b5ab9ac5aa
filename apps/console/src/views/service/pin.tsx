import { diffServices } from '@waypost/catalog';
import type { Service, ServiceRecord } from '@waypost/model';
import { Pin } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import { ActionDialog, DialogButton } from '../../shared/actions';
import { Differences } from '../../shared/differences';
import { useDeclaration } from './declaration';
import { pinnedContent } from './pinned-content';

interface Props {
  service: ServiceRecord;
  revision: number;
  /** What that revision says. Default: what is published now. */
  content?: Service;
}

export function PinButton({ children, ...props }: Props & { children: ReactNode }): ReactNode {
  return (
    <DialogButton icon={Pin} dialog={(close) => <PinDialog {...props} onClose={close} />}>
      {children}
    </DialogButton>
  );
}

function PinDialog({ service, onClose, ...given }: Props & { onClose: () => void }): ReactNode {
  // The page polls. The revision stays the one that was chosen, and the comparison follows.
  const [{ revision, content }] = useState({ ...given, content: given.content ?? service });
  const declaration = useDeclaration(service.id, service.hosted).data?.declaration;
  const differences = useMemo(
    () =>
      diffServices(
        service,
        service.hosted ? pinnedContent(content, service, declaration) : content,
      ),
    [service, content, declaration],
  );
  return (
    <ActionDialog
      title={`Pin to revision ${revision}?`}
      verb="Pin"
      run={(client) => client.pinService({ id: service.id, body: { revision } })}
      done={`Pinned to revision ${revision}.`}
      onClose={onClose}
    >
      <p className="soft">
        Waypost publishes and routes this revision, whatever the service says of itself later, until
        it is unpinned.
      </p>
      <strong>
        {differences.length === 0
          ? 'Nothing changes now, since that is what is published.'
          : 'What is published changes like this:'}
      </strong>
      {differences.length > 0 && <Differences differences={differences} />}
    </ActionDialog>
  );
}
