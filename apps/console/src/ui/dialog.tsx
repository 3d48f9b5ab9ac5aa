import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Dialog as AriaDialog, Heading, Modal, ModalOverlay } from 'react-aria-components';
import { Button } from './button';
import './dialog.css';

interface Props {
  title: string;
  /** Whether a click outside closes it. */
  isDismissable?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, isDismissable = true, onClose, children }: Props): ReactNode {
  return (
    <ModalOverlay className="overlay" isOpen isDismissable={isDismissable} onOpenChange={onClose}>
      <Modal className="modal">
        <AriaDialog className="stack">
          <div className="modal-title">
            <Heading slot="title">{title}</Heading>
            <Button variant="quiet" icon={X} aria-label="Close" onPress={onClose} />
          </div>
          {children}
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}
