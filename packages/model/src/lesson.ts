/** A lesson that is in effect, as a matcher holds it. */
export interface ActiveLesson {
  id: string;
  need: string;
  /** Absent when nothing here meets the need. */
  answer?: { serviceId: string; capability?: string };
  /** The team on whose word it is in effect. Absent when an admin taught or confirmed it. */
  team?: string;
  /**
   * For a lesson without an answer, the `candidateFingerprint` of each capability that ranked for
   * the need at the time. It keeps these out even after their services change in other ways.
   */
  rejected?: string[];
  /** When it took effect, by the store's clock. A service that was added later is not bound by it. */
  activeSince: string;
}

/** Two needs are the same when they differ only in case, spacing and closing punctuation. */
export function needKey(need: string): string {
  const words = need.normalize('NFKC').toLowerCase().split(/\s+/).filter(Boolean).join(' ');
  let end = words.length;
  while (end > 1 && ' .!?'.includes(words[end - 1]!)) end--;
  return words.slice(0, end);
}
