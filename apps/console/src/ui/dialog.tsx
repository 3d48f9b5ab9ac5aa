import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './button';
import { useOutlastBack } from './dialog-host';
import { Notice } from './notice';
import './dialog.css';

interface Props {
  title: string;
  /** Whether Escape closes it. A click outside never does. */
  isDismissable?: boolean;
  /** Nothing closes it while the server works, since closing would not stop the server. */
  isBusy?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/**
 * A modal that is open for as long as it is rendered. Once something is typed in it, it asks before
 * it closes. A button with `slot="close"` asks in the same way.
 */
export function Dialog(props: Props): ReactNode {
  const { title, isDismissable = true, isBusy = false, onClose, children } = props;
  const [isEdited, setEdited] = useState(false);
  const [isAsking, setAsking] = useState(false);
  const lastEdited = useRef<HTMLElement>(undefined);
  const hasWork = isEdited || isBusy || !isDismissable;
  useOutlastBack(hasWork);
  useEffect(() => {
    if (!hasWork) return undefined;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }, [hasWork]);
  if (isBusy && isAsking) setAsking(false);

  function noteEdit({ target }: { target: EventTarget }): void {
    lastEdited.current = target as HTMLElement;
    setEdited(true);
    setAsking(false);
  }

  function keepEditing(): void {
    lastEdited.current?.focus();
    setAsking(false);
  }

  function requestClose(): void {
    if (isBusy) return;
    if (isEdited) setAsking(true);
    else onClose();
  }

  return (
    <ModalOverlay
      className="overlay"
      isOpen
      isKeyboardDismissDisabled={!isDismissable}
      onOpenChange={requestClose}
    >
      <Modal className="modal">
        <AriaDialog>
          <div className="stack" onInput={noteEdit}>
            <div className="modal-title">
              <Heading slot="title">{title}</Heading>
              <Button
                slot="close"
                variant="quiet"
                icon={X}
                aria-label="Close"
                isDisabled={isBusy}
              />
            </div>
            {children}
            {isAsking && (
              <Notice
                tone="warn"
                title="Discard what you entered?"
                actions={
                  <>
                    <Button autoFocus onPress={keepEditing}>
                      Keep editing
                    </Button>
                    <Button variant="danger" onPress={onClose}>
                      Discard
                    </Button>
                  </>
                }
              />
            )}
          </div>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
