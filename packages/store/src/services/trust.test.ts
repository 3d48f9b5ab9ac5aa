import { ANONYMOUS } from '@waypost/model';
import { sql } from 'kysely';
import {
  addSource,
  commitCrawl,
  configuredStore,
  evidence,
  listing,
  openTestDatabase,
} from '../testing';
import { ServicesRepository } from './services';

const LISTINGS = 200;
let database;

beforeAll(async () => {
  database = await openTestDatabase();
  const store = await configuredStore(database);
  const listings = Array.from({ length: LISTINGS }, (_, n) =>
    listing('one', { version: `1.${n}.0` }),
  );
  await commitCrawl(store, await addSource(store, 'partner.example'), evidence(listings));
}, 120_000);
afterAll(() => database.close());

/** The database's own count of the rows of `services` that it read, which stands for work without a clock. */
function rowsRead(work) {
  return database.kysely.transaction().execute(async (db) => {
    const counted = async () => {
      const { rows } = await sql`select seq_tup_read + idx_tup_fetch as count
        from pg_stat_xact_user_tables where relname = 'services'`.execute(db);
      return Number(rows[0].count);
    };
    const before = await counted();
    await work(new ServicesRepository(db));
    return (await counted()) - before;
  });
}

it.each([
  ['facets', (services) => services.facets(ANONYMOUS, {})],
  ['facets under a trust', (services) => services.facets(ANONYMOUS, { trust: ['domain'] })],
  ['a page', (services) => services.list(ANONYMOUS, { trust: ['domain'] }, { limit: 1000 })],
])("reads each of an identifier's listings a few times for %s", async (_, work) => {
  const readsOfEach = (await rowsRead(work)) / LISTINGS;
  expect(readsOfEach).toBeGreaterThanOrEqual(1);
  expect(readsOfEach).toBeLessThan(20);
});
