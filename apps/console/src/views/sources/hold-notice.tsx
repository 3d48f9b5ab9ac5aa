import type { Source } from '@waypost/model';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { useHasRole } from '../../api/session';
import { plural } from '../../lib/format';
import { ActionDialog, DialogButton } from '../../shared/actions';
import { RemovalPreview } from '../../shared/removal-preview';
import { Notice } from '../../ui/notice';
import { Time } from '../../ui/time';

export function HoldNotice({
  id,
  hold,
}: {
  id: string;
  hold: NonNullable<Source['hold']>;
}): ReactNode {
  const release = (
    <DialogButton dialog={(close) => <Release id={id} onClose={close} />}>
      Review and release
    </DialogButton>
  );
  return (
    <Notice
      tone="warn"
      title={`The removal of ${plural(hold.services, 'service')} is held`}
      actions={useHasRole('admin') && release}
    >
      The source stopped listing them <Time at={hold.since} />, which may be a mistake on its side.
      They stay until the hold is released, or ends by itself <Time at={hold.until} />.
    </Notice>
  );
}

function Release({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <ActionDialog
      title="Release the hold?"
      verb="Remove these services"
      danger
      run={(client) => client.acceptRemoval({ id })}
      done="Hold released."
      onClose={onClose}
    >
      <p className="soft">
        These services leave search and routing. One comes back if the source lists it again.
      </p>
      <RemovalPreview query={useApi('listHeldServices', { id })} />
    </ActionDialog>
  );
}
