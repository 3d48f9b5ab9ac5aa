import { OPERATOR } from '@waypost/catalog';
import { settingsSchema } from '@waypost/model';
import type { Caller, Evidence, Listing, Service, Trace } from '@waypost/model';
import type { BegunCrawl } from './crawls/schedule';
import type { Database } from './database';
import { openStore } from './store';
import type { Store } from './store';

export { describeOnBothDatabases, openTestDatabase } from './database/testing';

export const SECRET_KEY = 'a key of thirty-two characters, for tests';
export const ADMIN: Caller = { name: 'admin', role: 'admin', teams: [] };
export const SETTINGS = settingsSchema.parse({
  host: { name: 'Example', domain: 'example.com', publicUrl: 'https://example.com' },
  network: { internet: false },
});
export const TRACE: Trace = {
  startedAt: new Date(0).toISOString(),
  durationMs: 1,
  outcome: 'read',
  steps: [],
  omitted: 0,
};
export const GOOD_CRAWL = { failed: false, problems: [], trace: TRACE, nextInMs: 3_600_000 };

export async function configuredStore(database: Database): Promise<Store> {
  const store = await openStore(database, { secretKey: SECRET_KEY });
  await store.configuration.apply(
    OPERATOR,
    { settings: SETTINGS, services: [] },
    { allowMassRemoval: true },
  );
  return store;
}

export function listing(
  name: string,
  service: Partial<Service> = {},
  rest: Partial<Listing> = {},
): Listing {
  const identifier = `urn:air:partner.example:${name}`;
  return {
    service: { identifier, name, tags: [], examples: [], interfaces: [], entries: [], ...service },
    trust: 'domain',
    via: [`https://partner.example/${name}.json`],
    partial: false,
    ...rest,
  };
}

export function evidence(listings: Listing[], rest: Partial<Evidence> = {}): Evidence {
  return {
    listings,
    unreadUrls: [],
    unreadIdentifiers: [],
    complete: true,
    withdrawn: [],
    registry: false,
    ...rest,
  };
}

export async function addSource(store: Store, url: string, more: object = {}): Promise<string> {
  const [outcome] = await store.declarations.putSources(ADMIN, [{ url, ...more }]);
  if (!outcome || outcome.kind === 'refused') throw new Error(outcome?.message);
  return outcome.sourceId;
}

/** Takes a source as a worker would, and leaves the other due ones free. */
export async function beginCrawl(
  store: Store,
  sourceId: string,
  leaseMs = 60_000,
): Promise<BegunCrawl> {
  await store.sources.refresh(ADMIN, sourceId);
  const claims = [
    ...(await store.schedule.claimDue('external', 1000, leaseMs)),
    ...(await store.schedule.claimDue('hosted', 1000, leaseMs)),
  ];
  await store.schedule.release(claims.filter((claim) => claim.sourceId !== sourceId));
  const claim = claims.find((each) => each.sourceId === sourceId);
  const crawl = claim && (await store.schedule.begin(claim, leaseMs));
  if (!crawl) throw new Error(`${sourceId} could not be claimed`);
  return crawl;
}

export async function commitCrawl(
  store: Store,
  sourceId: string,
  found: Evidence,
  holdMs = 86_400_000,
): Promise<void> {
  await store.crawls.commitExternal(await beginCrawl(store, sourceId), {
    ...GOOD_CRAWL,
    evidence: found,
    holdMs,
  });
}
