import { visibilitySchema } from '@waypost/model';
import type { Caller, Visibility } from '@waypost/model';
import { maySee } from './access';

/** Who may read a service. */
export interface ReadAccess {
  owner: string | null;
  visibility: Visibility;
}

export function isWider(visibility: Visibility, than: Visibility): boolean {
  return visibilitySchema.options.indexOf(visibility) < visibilitySchema.options.indexOf(than);
}

/** Whether `after` has a reader that `before` has not. Admins read everything. */
export function hasNewReaders(before: ReadAccess, after: ReadAccess): boolean {
  return (
    isWider(after.visibility, before.visibility) ||
    (before.visibility === 'private' && after.owner !== null && after.owner !== before.owner)
  );
}

/** The desired access, narrowed so that the stored content gets no new readers. */
export function withoutNewReaders<T extends ReadAccess>(
  stored: ReadAccess & { hosted: boolean },
  wanted: T,
): T {
  const changesOwner =
    stored.hosted && stored.visibility === 'private' && wanted.owner !== stored.owner;
  return {
    ...wanted,
    owner: changesOwner ? null : wanted.owner,
    visibility: isWider(wanted.visibility, stored.visibility)
      ? stored.visibility
      : wanted.visibility,
  };
}

/** Why the caller may not pin a service to an earlier revision. Pinning must show that revision to nobody new. */
export function refusePin(
  caller: Caller,
  revision: ReadAccess,
  service: ReadAccess,
): 'no-such-revision' | 'hidden-revision' | undefined {
  if (!maySee(caller, { visibility: revision.visibility, owner: revision.owner ?? undefined }))
    return 'no-such-revision';
  return hasNewReaders(revision, service) ? 'hidden-revision' : undefined;
}
