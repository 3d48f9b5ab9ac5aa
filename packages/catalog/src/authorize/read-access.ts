import { ANYONE_SIGNED_IN, visibilitySchema } from '@waypost/model';
import type { Caller, Visibility } from '@waypost/model';
import { maySee } from './access';

/** Who may read a service. The members are named as the store's columns are. */
export interface ReadAccess {
  owner: string | null;
  visibility: Visibility;
  /** `access.share`, as `sharedTeams` gives it. */
  share: string[];
}

/** In one order and without repeats, so that equal lists compare as equal. */
export function sharedTeams(teams: readonly string[] = []): string[] {
  return [...new Set(teams)].sort();
}

export function isWider(visibility: Visibility, than: Visibility): boolean {
  return visibilitySchema.options.indexOf(visibility) < visibilitySchema.options.indexOf(than);
}

/** Whether all whom an item of `share` stands for see the service. */
function isSeenBy(team: string, { owner, visibility, share }: ReadAccess): boolean {
  if (visibility === 'public' || share.includes(ANYONE_SIGNED_IN)) return true;
  return team !== ANYONE_SIGNED_IN && (team === owner || share.includes(team));
}

/** Whether `after` is shared with someone who did not see `before`. */
export function isSharedWider(before: ReadAccess, after: ReadAccess): boolean {
  return after.share.some((team) => !isSeenBy(team, before));
}

/** Whether `after` has a reader that `before` has not. Admins read everything. */
export function hasNewReaders(before: ReadAccess, after: ReadAccess): boolean {
  return (
    isWider(after.visibility, before.visibility) ||
    (before.visibility === 'private' && after.owner !== null && after.owner !== before.owner) ||
    isSharedWider(before, after)
  );
}

/** The desired access, narrowed so that the stored content gets no new readers. */
export function withoutNewReaders<T extends ReadAccess>(
  stored: ReadAccess & { hosted: boolean },
  wanted: T,
): T {
  const changesOwner =
    stored.hosted && stored.visibility === 'private' && wanted.owner !== stored.owner;
  const narrowed = {
    ...wanted,
    owner: changesOwner ? null : wanted.owner,
    visibility: isWider(wanted.visibility, stored.visibility)
      ? stored.visibility
      : wanted.visibility,
    share: wanted.share.filter((team) => isSeenBy(team, stored)),
  };
  // A team that sees it both before and after the edit does not lose it while the edit waits.
  const kept = stored.share.filter((team) => isSeenBy(team, wanted) && !isSeenBy(team, narrowed));
  return { ...narrowed, share: sharedTeams([...narrowed.share, ...kept]) };
}

/** Why the caller may not pin a service to an earlier revision. Pinning must show that revision to nobody new. */
export function refusePin(
  caller: Caller,
  revision: ReadAccess,
  service: ReadAccess,
): 'no-such-revision' | 'hidden-revision' | undefined {
  const { visibility, owner, share } = revision;
  if (!maySee(caller, { visibility, owner: owner ?? undefined, access: { share } }))
    return 'no-such-revision';
  return hasNewReaders(revision, service) ? 'hidden-revision' : undefined;
}
