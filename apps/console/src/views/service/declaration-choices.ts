import type { Session } from '@waypost/model';

export const VISIBILITIES = {
  public: 'Public',
  unlisted: 'Unlisted: reachable, not discovered',
  private: 'Private: its team only',
};
export const ADDRESSES = { own: 'Its own URL', proxy: 'Waypost’s proxy' };
export const DRIFTS = { follow: 'Publish at once', review: 'Wait for review' };
export const REVIEWERS = { team: 'Its team', admin: 'An admin' };

/** The options, after one that leaves the choice to the host and says what that gives. */
export function withDefault<T extends string>(
  options: Record<T, string>,
  value: T | undefined,
): Record<T | 'default', string> {
  const name = value && options[value].split(':')[0];
  return { default: name ? `${name} (the host’s default)` : 'The host’s default', ...options };
}

/** The host's `proxy` does not apply to an interface that has its own public URL. */
export function defaultAddress(
  defaults: Session['defaults'],
  publicUrl?: unknown,
): keyof typeof ADDRESSES | undefined {
  return defaults && (defaults.proxy && !publicUrl ? 'proxy' : 'own');
}
