import { localNameParser, isShadowed, maySee, rankListings } from '@waypost/catalog';
import { ANONYMOUS, identifierKey } from '@waypost/model';
import fc from 'fast-check';
import { sql } from 'kysely';
import { visibleTo } from '../schema/sql';
import {
  addSource,
  ADMIN,
  commitCrawl,
  configuredStore,
  evidence,
  listing,
  openTestDatabase,
} from '../testing';
import { selectRecords, toRecord } from './records';

const PAGE = { limit: 1000 };
let database, store;

beforeAll(async () => {
  database = await openTestDatabase();
  store = await configuredStore(database);
}, 120_000);
afterAll(() => database.close());

async function publish(host, listings, more = {}) {
  const sourceId = await addSource(store, host, more);
  await commitCrawl(store, sourceId, evidence(listings));
  return sourceId;
}

async function pagesOf(filter) {
  const pages = [];
  let cursor;
  do {
    const page = await store.services.list(ADMIN, filter, { ...PAGE, cursor });
    pages.push(page.items.map(({ name }) => name));
    cursor = page.nextCursor;
  } while (cursor);
  return pages;
}

it("shows a service to the same callers as the catalog's maySee", async () => {
  const teams = fc.subarray(['hr', 'sales', '*']);
  const services = fc.record({
    visibility: fc.constantFrom('public', 'unlisted', 'private'),
    owner: fc.constantFrom('hr', undefined),
    share: teams,
  });
  const callers = fc.oneof(
    fc.constantFrom(ANONYMOUS, ADMIN),
    fc.record({ role: fc.constantFrom('reader', 'owner'), teams }),
  );
  const agree = fc.asyncProperty(
    services,
    callers,
    async ({ visibility, owner, share }, caller: any) => {
      const { rows } = await sql<{ seen: boolean }>`select ${visibleTo(caller, 'one')} as seen
      from (values (${visibility}, ${owner ?? null}::text, ${share}::text[])) as one (visibility, owner, share)`.execute(
        database.kysely,
      );
      expect(rows[0].seen).toBe(maySee(caller, { visibility, owner, access: { share } }));
    },
  );
  await fc.assert(agree, { seed: 1, numRuns: 200 });
});

it("resolves trust as the catalog's rules do", async () => {
  const names = ['billing', 'Billing:mcp', 'payroll', 'waypost', 'toolset.desk', 'unused'];
  const prefixes = [
    'urn:air:example.com:',
    'urn:ai:EXAMPLE.com.:',
    'com.example/',
    'urn:air:example.org:',
  ];
  const identifiers = prefixes.flatMap((prefix) => names.map((name) => prefix + name));
  const trusts = fc.sample(fc.constantFrom('unverified', 'domain', 'signed'), {
    seed: 1,
    numRuns: 4 * identifiers.length,
  });
  for (const visibility of ['public', 'private']) {
    for (const host of ['a.example', 'b.example']) {
      const listings = identifiers.map((identifier) =>
        listing('x', { identifier }, { trust: trusts.pop() }),
      );
      await publish(`${visibility}.${host}`, listings, { visibility });
    }
  }
  for (const [name, visibility] of [
    ['billing', 'public'],
    ['payroll', 'private'],
  ]) {
    const own = listing(name, { identifier: `urn:air:example.com:${name}` });
    const sourceId = await publish(`${name}.example`, [own], { visibility });
    await sql`update services set id = ${name}, hosted = true where source_id = ${sourceId}`.execute(
      database.kysely,
    );
  }

  const records = (await selectRecords(database.kysely).execute()).map(toRecord);
  for (const caller of [ANONYMOUS, ADMIN]) {
    const visible = records.filter((record) => maySee(caller, record));
    const isHosted = (name) => visible.some(({ id, hosted }) => hosted && id === name);
    const contending = visible.filter(({ hosted, identifier, trust }) => {
      const claim = localNameParser('example.com')(identifier);
      return hosted || !claim || !isShadowed(claim, trust, isHosted);
    });
    const speaks = (record) =>
      rankListings(
        contending.filter(
          ({ identifier }) => identifierKey(identifier) === identifierKey(record.identifier),
        ),
      ).versions.includes(record);
    const expected = visible.map((record) => [
      record.id,
      speaks(record) ? record.trust : 'relisted',
    ]);

    const { items } = await store.services.list(caller, {}, PAGE);
    expect(new Map(items.map(({ id, trust }) => [id, trust]))).toEqual(new Map(expected));
    const count = expected.filter(([, trust]) => trust === 'relisted').length;
    expect(await store.services.count(caller, { trust: ['relisted'] })).toBe(count);
    expect((await store.services.facets(caller, {})).trust).toContainEqual({
      value: 'relisted',
      count,
    });
  }
});

it('lists a service without loading its cards, entries and schemas', async () => {
  const bulk = { notes: 'x'.repeat(200_000) };
  const capabilities = ['b', 'a'].map((name) => ({ name, kind: 'tool' }));
  const iface = {
    protocol: 'mcp',
    protocolVersions: [],
    auth: { schemes: [] },
    features: {},
    capabilities,
  };
  const heavy = {
    ...iface,
    card: bulk,
    capabilities: capabilities.map((one) => ({ ...one, inputSchema: bulk, outputSchema: bulk })),
  };
  const sourceId = await publish('heavy.example', [
    listing('heavy', { interfaces: [heavy], entries: [bulk] }),
    listing('odd', { description: 'NUL \0, half \ud83d' }),
  ]);
  const { items } = await store.services.list(ADMIN, { sourceId }, PAGE);
  expect([items[0].interfaces, items[0].entries]).toEqual([[iface], []]);
  expect(items[1].description).toBe('NUL \0, half \ud83d');
  expect((await store.services.get(ADMIN, items[0].id)).interfaces).toEqual([heavy]);
});

it('ends pages of services and of revisions at a size in bytes', async () => {
  const long = (name, letter = 'a') => listing(name, { description: letter.repeat(900_000) });
  const names = ['a', 'b', 'c', 'd', 'e', 'f'];
  const sourceId = await publish(
    'long.example',
    names.map((name) => long(name)),
  );
  expect(await pagesOf({ sourceId })).toEqual([names.slice(0, 4), names.slice(4)]);

  const edited = await publish('edited.example', [long('edited')]);
  for (const letter of names.slice(1))
    await commitCrawl(store, edited, evidence([long('edited', letter)]));
  const [{ id, description }] = (await store.services.list(ADMIN, { sourceId: edited }, PAGE))
    .items;
  expect(description[0]).toBe('f');
  const numbers = async (offset) =>
    (await store.services.revisions(ADMIN, id, offset)).map(({ revision }) => revision);
  expect([await numbers(0), await numbers(4)]).toEqual([[5, 4, 3, 2], [1]]);
}, 60_000);

it("keeps a matcher's problem until the content changes", async () => {
  const sourceId = await publish('aside.example', [listing('aside')]);
  const [service] = (await store.services.list(ADMIN, { sourceId }, PAGE)).items;
  const { indexProblems } = store.services;
  await indexProblems.set(service, 'It is too large.');
  expect(await indexProblems.serviceIds()).toEqual([service.id]);
  await commitCrawl(store, sourceId, evidence([listing('aside', { title: 'Smaller' })]));
  await indexProblems.set(service, 'It is too large.');
  expect(await indexProblems.serviceIds()).toEqual([]);
});
