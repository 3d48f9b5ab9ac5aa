import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { Code } from '../../ui/code';
import { Dialog } from '../../ui/dialog';

interface Props {
  label: string;
  secret: string;
  onClose: () => void;
}

/** Shows a secret for the only time. A stray click outside does not close it. */
export function SecretDialog({ label, secret, onClose }: Props): ReactNode {
  return (
    <Dialog title="Copy it now" isDismissable={false} onClose={onClose}>
      <p className="soft">Waypost will not show it again.</p>
      <Code label={label} text={secret} />
      <div className="row modal-actions">
        <Button variant="primary" onPress={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}
