import type { Client } from '@waypost/client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { usePostponedRefusal } from '../api/token';
import { useAction } from '../api/use-action';
import { Button } from '../ui/button';
import type { ButtonProps } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useDialog } from '../ui/dialog-host';
import { Form } from '../ui/form';
import { toast } from '../ui/toasts';
import { ErrorNotice } from './errors';

interface Action<Result> {
  run: (client: Client) => Promise<Result>;
  /** Announced when it has worked. A function words it from the server's answer. */
  done?: string | ((result: Result) => string);
}

function announce<Result>(done: Action<Result>['done'], result: Result): void {
  if (done) toast(typeof done === 'string' ? done : done(result));
}

/** A button that acts at once, for what is easy to undo. */
export function ActionButton<Result>({
  run,
  done,
  ...button
}: Action<Result> & ButtonProps): ReactNode {
  const action = useAction(run, {
    onSuccess: (result) => announce(done, result),
    onError: (error) => toast(error.message, 'bad'),
  });
  return <Button {...button} isPending={action.isPending} onPress={() => action.mutate()} />;
}

/** A button that opens a dialog. The dialog stays open even if the button goes. */
export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => ReactNode }): ReactNode {
  return <Button {...button} onPress={useDialog(dialog)} />;
}

interface DialogProps<Result> extends Action<Result> {
  title: string;
  /** The label of the button that acts. */
  verb: string;
  danger?: boolean;
  /** Keeps it from acting, as while a preview is loading. */
  isDisabled?: boolean;
  onClose: () => void;
  /** Default: close. */
  onDone?: (result: Result) => void;
  children: ReactNode;
}

/** A form or a question in a dialog, which stays open to say why when the server refuses. */
export function ActionDialog<Result>(props: DialogProps<Result>): ReactNode {
  const { title, verb, danger, run, done, onClose, onDone = onClose, children } = props;
  const action = useAction(run, {
    onSuccess(result) {
      announce(done, result);
      onDone(result);
    },
  });
  const [isEditedSince, setEditedSince] = useState(false);
  usePostponedRefusal(true);

  function submit(): void {
    if (props.isDisabled) return;
    setEditedSince(false);
    action.mutate();
  }

  return (
    <Dialog title={title} isBusy={action.isPending} onClose={onClose}>
      <Form onSubmit={submit}>
        <div className="stack" onInput={() => setEditedSince(true)}>
          {children}
        </div>
        <ErrorNotice error={action.error} isEditedSince={isEditedSince} />
        <div className="row modal-actions">
          <Button slot="close" isDisabled={action.isPending}>
            Cancel
          </Button>
          <Button
            type="submit"
            variant={danger ? 'danger' : 'primary'}
            isPending={action.isPending}
            isDisabled={props.isDisabled}
          >
            {verb}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
