import type { ServiceRecord } from '@waypost/model';
import { Ban, RefreshCw, ShieldBan } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useHasRole } from '../../api/session';
import { ActionButton, ActionDialog, DialogButton } from '../../shared/actions';
import { BlockDialog } from '../../shared/block-dialog';
import { TextField } from '../../ui/fields';
import { PinButton } from './pin';

export function ServiceActions({ service }: { service: ServiceRecord }): ReactNode {
  const { id, identifier, hosted, revision, pinnedRevision, quarantine } = service;
  const [, navigate] = useLocation();
  const mayBlock = useHasRole('admin') && !hosted;
  return (
    <>
      {hosted && <RefreshButton id={id} />}
      {pinnedRevision === undefined && (
        <PinButton service={service} revision={revision}>
          Pin
        </PinButton>
      )}
      {!quarantine && (
        <DialogButton icon={ShieldBan} dialog={(close) => <Quarantine id={id} onClose={close} />}>
          Quarantine
        </DialogButton>
      )}
      {mayBlock && (
        <DialogButton
          icon={Ban}
          dialog={(close) => (
            <BlockDialog
              initial={{ kind: 'identifier', value: identifier }}
              onClose={close}
              onDone={() => navigate('/blocks')}
            />
          )}
        >
          Block
        </DialogButton>
      )}
    </>
  );
}

export function RefreshButton({ id }: { id: string }): ReactNode {
  return (
    <ActionButton
      icon={RefreshCw}
      run={(client) => client.refreshService({ id })}
      done="Reading it again."
    >
      Refresh
    </ActionButton>
  );
}

function Quarantine({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const [reason, setReason] = useState('');
  return (
    <ActionDialog
      title="Quarantine this service?"
      verb="Quarantine"
      danger
      run={(client) => client.quarantineService({ id, body: { reason: reason || undefined } })}
      done="Service quarantined."
      onClose={onClose}
    >
      <p className="soft">
        It leaves the catalog, routing and the proxy within seconds, and its open streams are cut.
        Nothing is deleted, and you can release it at any time.
      </p>
      <TextField label="Reason (optional)" autoFocus value={reason} onChange={setReason} />
    </ActionDialog>
  );
}
