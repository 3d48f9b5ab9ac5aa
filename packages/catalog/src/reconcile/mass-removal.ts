/** All of them, or more than five and more than half: more likely an accident than a decision. */
export function isMassRemoval(removed: number, total: number): boolean {
  return removed > 0 && (removed >= total || (removed > 5 && removed > total / 2));
}
