import { useEffect, useRef } from 'react';
import type { RefObject } from 'react';

/** Moves the focus to a field when "/" is pressed outside any field or dialog. */
export function useSlashToFocus(): RefObject<HTMLInputElement | null> {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key !== '/' || event.ctrlKey || event.metaKey) return;
      if (document.activeElement?.closest('input:not([type=checkbox]), textarea, [role=dialog]'))
        return;
      event.preventDefault();
      field.current?.focus();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
  return field;
}
