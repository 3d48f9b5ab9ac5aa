import { visibilitySchema } from '@waypost/model';
import type { Visibility } from '@waypost/model';

/** Who may read a service. */
export interface Audience {
  owner: string | null;
  visibility: Visibility;
}

export function isWider(visibility: Visibility, than: Visibility): boolean {
  return visibilitySchema.options.indexOf(visibility) < visibilitySchema.options.indexOf(than);
}

/** Whether `after` has a reader that `before` has not. Admins read everything. */
export function hasNewReaders(before: Audience, after: Audience): boolean {
  return (
    isWider(after.visibility, before.visibility) ||
    (before.visibility === 'private' && after.owner !== null && after.owner !== before.owner)
  );
}

/** As much of the wanted terms as shows what is stored to nobody new. */
export function withoutNewReaders<T extends Audience>(
  stored: Audience & { hosted: boolean },
  wanted: T,
): T {
  const changesHands =
    stored.hosted && stored.visibility === 'private' && wanted.owner !== stored.owner;
  return {
    ...wanted,
    owner: changesHands ? null : wanted.owner,
    visibility: isWider(wanted.visibility, stored.visibility)
      ? stored.visibility
      : wanted.visibility,
  };
}
