import type { Client } from '@waypost/client';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAction } from '../api/use-action';
import { Button } from '../ui/button';
import type { ButtonProps } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Form } from '../ui/form';
import { toast } from '../ui/toasts';
import { ErrorNotice } from './errors';

interface Action<Result> {
  run: (client: Client) => Promise<Result>;
  /** Announced when it has worked. */
  done?: string;
}

/** A button that acts at once, for what is easy to undo. */
export function ActionButton({ run, done, ...button }: Action<unknown> & ButtonProps): ReactNode {
  const action = useAction(run, {
    onSuccess: () => done && toast(done),
    onError: (error) => toast(error.message, 'bad'),
  });
  return <Button {...button} isPending={action.isPending} onPress={() => action.mutate()} />;
}

/** A button that opens a dialog. What was typed there is gone once it closes. */
export function DialogButton({
  dialog,
  ...button
}: ButtonProps & { dialog: (close: () => void) => ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onPress={() => setOpen(true)} />
      {open && dialog(() => setOpen(false))}
    </>
  );
}

interface DialogProps<Result> extends Action<Result> {
  title: string;
  /** The label of the button that acts. */
  verb: string;
  danger?: boolean;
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
      if (done) toast(done);
      onDone(result);
    },
  });
  return (
    <Dialog title={title} onClose={onClose}>
      <Form onSubmit={() => action.mutate()}>
        {children}
        <ErrorNotice error={action.error} />
        <div className="row modal-actions">
          <Button onPress={onClose}>Cancel</Button>
          <Button
            type="submit"
            variant={danger ? 'danger' : 'primary'}
            isPending={action.isPending}
          >
            {verb}
          </Button>
        </div>
      </Form>
    </Dialog>
  );
}
