export const ROLES = ['gateway', 'crawler', 'matcher'] as const;
export type Role = (typeof ROLES)[number];

export interface RunningRole {
  /** Whether it can do its work now. `/readyz` reports this. */
  ready(): boolean;
  /** Takes no more work, and finishes or hands back what it has. */
  close(): Promise<void>;
}
