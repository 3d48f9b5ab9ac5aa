import type { Problem } from '@waypost/model';
import type { Published } from '@waypost/store';

/** Why the published content differs from what the service says now. */
export type Outdated = 'unread' | 'review' | 'pinned';

const CAUSES: Record<Outdated, string> = {
  unread:
    'it has not been read completely since that edit. The edit takes effect with the first good read',
  review: 'a change awaits review. Approve it, and the edit takes effect',
  pinned: 'it is pinned to content from before that edit. Unpin it, and the edit takes effect',
};

const DELAYS: Record<NonNullable<Published['pendingAccess']>, string> = {
  owner: 'The service was private under another owner, and its new team does not see it yet',
  visibility: 'The service is not yet as visible as it is declared',
  access: 'The teams that are new to access.share do not see the service yet',
};

/** Tells the owner why new readers do not see the service yet. */
export function delayedAccessProblems(
  pendingAccess: Published['pendingAccess'],
  cause: Outdated | undefined,
): Problem[] {
  if (!pendingAccess || !cause) return [];
  const message = `${DELAYS[pendingAccess]}: ${CAUSES[cause]}.`;
  return [
    { severity: 'warning', code: `${pendingAccess}-waits`, path: `/${pendingAccess}`, message },
  ];
}
