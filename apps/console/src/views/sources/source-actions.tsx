import { parseHttpUrl } from '@waypost/model';
import type { Source } from '@waypost/model';
import { Ban, Pencil, RefreshCw, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../../api/queries';
import { shortUrl } from '../../lib/format';
import { ActionButton, ActionDialog, DialogButton } from '../../shared/actions';
import { BlockDialog } from '../../shared/block-dialog';
import { RemovalPreview } from '../../shared/removal-preview';
import { EditSourceDialog } from './source-dialogs';

export function SourceActions({ source }: { source: Source }): ReactNode {
  const domain = parseHttpUrl(source.url)?.hostname ?? '';
  return (
    <>
      <ActionButton
        icon={RefreshCw}
        run={(client) => client.refreshSource({ id: source.id })}
        done="Reading it again."
      >
        Refresh
      </ActionButton>
      {source.managedBy !== 'file' && (
        <DialogButton
          icon={Pencil}
          dialog={(close) => <EditSourceDialog source={source} onClose={close} />}
        >
          Edit
        </DialogButton>
      )}
      <DialogButton
        icon={Ban}
        dialog={(close) => (
          <BlockDialog initial={{ kind: 'domain', value: domain }} onClose={close} />
        )}
      >
        Block
      </DialogButton>
      {source.managedBy !== 'file' && (
        <DialogButton icon={Trash2} dialog={(close) => <Remove source={source} onClose={close} />}>
          Remove
        </DialogButton>
      )}
    </>
  );
}

function Remove({
  source: { id, url },
  onClose,
}: {
  source: Source;
  onClose: () => void;
}): ReactNode {
  const [, navigate] = useLocation();
  return (
    <ActionDialog
      title={`Remove ${shortUrl(url)}?`}
      verb="Remove"
      danger
      run={(client) => client.removeSource({ id })}
      done="Source removed."
      onClose={onClose}
      onDone={() => navigate('/sources')}
    >
      <p className="soft">Waypost stops crawling it, and forgets its services.</p>
      <RemovalPreview query={useApi('listServices', { source: id })} />
    </ActionDialog>
  );
}
