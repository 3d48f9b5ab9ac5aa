import { CircleAlert, CircleCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import {
  Text,
  UNSTABLE_Toast as Toast,
  UNSTABLE_ToastContent as ToastContent,
  UNSTABLE_ToastQueue as ToastQueue,
  UNSTABLE_ToastRegion as ToastRegion,
} from 'react-aria-components';
import { Button } from './button';
import './toasts.css';

const queue = new ToastQueue<{ text: string; tone: 'good' | 'bad' }>({ maxVisibleToasts: 3 });

/** Says how an action ended. A failure stays until it is dismissed. */
export function toast(text: string, tone: 'good' | 'bad' = 'good'): void {
  queue.add({ text, tone }, tone === 'good' ? { timeout: 5000 } : {});
}

export function Toasts(): ReactNode {
  return (
    <ToastRegion queue={queue} className="toasts">
      {({ toast: item }) => (
        <Toast toast={item} className="toast" data-tone={item.content.tone}>
          {item.content.tone === 'good' ? <CircleCheck /> : <CircleAlert />}
          <ToastContent className="grow">
            <Text slot="title">{item.content.text}</Text>
          </ToastContent>
          <Button slot="close" variant="quiet" icon={X} aria-label="Dismiss" />
        </Toast>
      )}
    </ToastRegion>
  );
}
