import { createContext, use, useEffect, useLayoutEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';

type Draw = (close: () => void) => ReactNode;

interface OpenDialog {
  key: number;
  draw: Draw;
  redraw?: (draw: Draw) => void;
  /** Whether closing it would lose something. */
  hasWork?: boolean;
}

const OpenContext = createContext<(dialog: OpenDialog) => void>(() => {
  throw new Error('A dialog was opened outside the dialog host');
});
const DialogContext = createContext<OpenDialog | undefined>(undefined);
let lastKey = 0;

// The router announces its own navigation with the last two events. These listeners are added
// before the router's, and so run before it draws the new view.
let lastNavigation = '';
for (const type of ['popstate', 'pushState', 'replaceState'])
  addEventListener(type, () => (lastNavigation = type));

/**
 * Draws dialogs beside the view and not within it. A poll may replace the row or the page that
 * opened a dialog, and the dialog stays. Going to another view closes it.
 */
export function DialogHost({ children }: { children: ReactNode }): ReactNode {
  const [dialogs, setDialogs] = useState<OpenDialog[]>([]);
  const [open] = useState(() => (dialog: OpenDialog) => setDialogs((all) => [...all, dialog]));
  const [path] = useLocation();
  useEffect(() => {
    const wentBack = lastNavigation === 'popstate';
    setDialogs((all) => all.filter(({ hasWork }) => wentBack && hasWork));
  }, [path]);

  return (
    <OpenContext value={open}>
      {children}
      {dialogs.map((dialog) => (
        <Hosted
          key={dialog.key}
          dialog={dialog}
          close={() => setDialogs((all) => all.filter((other) => other !== dialog))}
        />
      ))}
    </OpenContext>
  );
}

function Hosted({ dialog, close }: { dialog: OpenDialog; close: () => void }): ReactNode {
  const [draw, setDraw] = useState(() => dialog.draw);
  useLayoutEffect(() => {
    dialog.redraw = (next) => setDraw(() => next);
    return () => (dialog.redraw = undefined);
  }, [dialog]);
  return <DialogContext value={dialog}>{draw(close)}</DialogContext>;
}

/** Gives a function that opens a dialog, which follows `draw` for as long as the caller is drawn. */
export function useDialog(draw: Draw): () => void {
  const open = use(OpenContext);
  const opened = useRef<OpenDialog>(undefined);
  useLayoutEffect(() => opened.current?.redraw?.(draw), [draw]);
  return () => {
    if (opened.current?.redraw) return;
    opened.current = { key: ++lastKey, draw };
    open(opened.current);
  };
}

/** Keeps the surrounding dialog open through the browser's Back and Forward. */
export function useOutlastBack(hasWork: boolean): void {
  const dialog = use(DialogContext);
  useEffect(() => {
    if (dialog) dialog.hasWork = hasWork;
  }, [dialog, hasWork]);
}
