import type { Capability } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Code } from '../../../ui/code';
import { Dialog } from '../../../ui/dialog';
import type { TrialRequest } from './use-trial';

interface Props {
  tool: Capability;
  request: TrialRequest;
  onConfirm: (request: TrialRequest) => void;
  onClose: () => void;
}

export function ConfirmCall({ onConfirm, onClose, ...given }: Props): ReactNode {
  // The page polls, and what is confirmed must be what was shown.
  const [{ tool, request }] = useState(given);
  const isDestructive = tool.annotations?.destructiveHint === true;
  function confirm(): void {
    onConfirm(request);
    onClose();
  }
  return (
    <Dialog title={`Call ${tool.name}?`} onClose={onClose}>
      <p className="soft">
        {isDestructive
          ? 'This tool is marked destructive: it may delete or overwrite real data.'
          : 'This tool is not marked read-only, so it may change real data.'}
      </p>
      <Code label={request.label} text={request.input} />
      <div className="row modal-actions">
        <Button slot="close">Cancel</Button>
        <Button variant="danger" onPress={confirm}>
          Call it
        </Button>
      </div>
    </Dialog>
  );
}
