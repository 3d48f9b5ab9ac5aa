import type { ServiceContent, StoredService } from './service-content';

export interface Paired {
  pairs: { stored?: StoredService; content: ServiceContent }[];
  unlisted: StoredService[];
}

export function versionKey(identifierKey: string, version?: string | null): string {
  return JSON.stringify([identifierKey, version ?? null]);
}

/**
 * Pairs by identifier and version. A version that takes the place of another continues that stored
 * service, so that a release keeps the service's id, history, pin and quarantine.
 */
export function pair(
  known: StoredService[],
  contents: ServiceContent[],
  isGone: (stored: StoredService) => boolean,
): Paired {
  const free = new Set(known);
  const takeExact = takerByKey(known, free, (stored) =>
    versionKey(stored.identifierKey, stored.version),
  );
  const exact = contents.map((content) => ({
    content,
    stored: takeExact(versionKey(content.identifierKey, content.listing.service.version)),
  }));

  const rest = [...free];
  const replaceable = rest.filter((stored) => stored.pinned || isGone(stored));
  const takeAny = takerByKey(rest, free, (stored) => stored.identifierKey);
  const takeReplaceable = takerByKey(replaceable, free, (stored) => stored.identifierKey);
  const pairs = exact.map(({ content, stored }) => ({
    content,
    stored: stored ?? (content.listing.partial ? takeAny : takeReplaceable)(content.identifierKey),
  }));
  return { pairs, unlisted: [...free] };
}

/**
 * Gives a function that takes the first unpaired service with a key. Each service is looked at
 * once.
 */
function takerByKey(
  services: StoredService[],
  free: Set<StoredService>,
  keyOf: (stored: StoredService) => string,
): (key: string) => StoredService | undefined {
  const stacks = new Map<string, StoredService[]>();
  for (const stored of services.toReversed()) {
    const key = keyOf(stored);
    if (!stacks.get(key)?.push(stored)) stacks.set(key, [stored]);
  }
  return (key) => {
    const stack = stacks.get(key) ?? [];
    let stored = stack.pop();
    while (stored && !free.delete(stored)) stored = stack.pop();
    return stored;
  };
}
