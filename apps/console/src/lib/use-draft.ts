import { useState } from 'react';

/** Text that is edited from `start`, and starts over when that changes, as on going back. */
export function useDraft(start: string): [string, (text: string) => void] {
  const [draft, setDraft] = useState({ start, text: start });
  if (draft.start !== start) setDraft({ start, text: start });
  return [draft.text, (text) => setDraft({ start, text })];
}
