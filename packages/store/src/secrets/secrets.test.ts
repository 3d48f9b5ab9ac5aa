import { OPERATOR } from '@waypost/catalog';
import { SECRET_LIMITS } from '@waypost/model';
import { sql } from 'kysely';
import { openStore } from '../store';
import { ADMIN, configuredStore, openTestDatabase, SETTINGS } from '../testing';

const VALUE = 'the-key-of-payroll';
const service = (owner, key = '${secret:key}') => ({
  name: 'payroll',
  owner,
  mcp: { url: 'http://payroll/mcp', readWith: { headers: { key } } },
});

let database, store;
beforeAll(async () => {
  database = await openTestDatabase();
  store = await configuredStore(database);
  await store.secrets.set(ADMIN, { team: 'hr', name: 'key', value: VALUE });
});
afterAll(() => database.close());

const resolve = async (from, owner) => (await from.secrets.resolveFor(ADMIN, [service(owner)]))[0];

it('limits how many a team has, and still replaces one at the limit', async () => {
  await sql`insert into secrets (team, name, sealed, actor)
    select 'many', 's' || n, '', '' from generate_series(1, ${SECRET_LIMITS.perTeam}::int) as n`.execute(
    database.kysely,
  );
  const set = (name) => store.secrets.set(ADMIN, { team: 'many', name, value: 'x' });
  expect(await set('more')).toMatchObject({ code: 'over-limit' });
  expect(await set('s1')).toMatchObject({ kind: 'updated' });
  const first = await store.secrets.list(ADMIN, { limit: 150 });
  const rest = await store.secrets.list(ADMIN, { limit: 150, cursor: first.nextCursor });
  expect([first.items.length, rest.items.length]).toEqual([150, 51]);
  await sql`delete from secrets where team = 'many'`.execute(database.kysely);
});

it("does not open one team's ciphertext in another's row", async () => {
  await sql`insert into secrets select 'ads', name, sealed, actor from secrets`.execute(
    database.kysely,
  );
  expect((await resolve(store, 'ads')).problems).toMatchObject([{ code: 'secret-unusable' }]);
  await store.secrets.remove(ADMIN, { team: 'ads', name: 'key' });
});

it('travels in a backup as ciphertext, which only the same key opens', async () => {
  let text = '';
  await store.backups.dump(async (part) => void (text += part));
  expect(text).not.toContain(VALUE);
  const lines = async function* () {
    yield* text.trimEnd().split('\n');
  };
  const restore = (into, replace) => into.backups.restore(ADMIN, lines, { replace });
  expect(await restore(store, false)).toEqual({ kind: 'not-empty' });

  const other = await openStore(database, { secretKey: 'another key, of thirty-two characters' });
  expect(await restore(other, true)).toMatchObject({ unreadableSecrets: 1 });
  expect((await resolve(other, 'hr')).problems).toMatchObject([{ code: 'secret-unusable' }]);
  expect(await restore(store, true)).toMatchObject({ unreadableSecrets: 0 });
  expect((await resolve(store, 'hr')).declaration).toEqual(service('hr', VALUE));
});

it.each([
  ['hr.yaml', 0],
  ['other.yaml', 1],
])('is used only by the file that is named after its team: %s', async (file, skipped) => {
  const { plan } = await store.configuration.plan(OPERATOR, {
    settings: SETTINGS,
    services: [{ declaration: service('hr'), namedBy: 'caller', file }],
    teamFiles: [{ name: file, team: 'hr' }],
  });
  expect([plan.skipped.length, plan.steps.length]).toEqual([skipped, 1 - skipped]);
});

it('counts as in use behind a mask too', async () => {
  await store.declarations.putService(ADMIN, service('hr', 'user7:${secret:key}'));
  expect(await store.secrets.remove(ADMIN, { team: 'hr', name: 'key' })).toMatchObject({
    code: 'secret-in-use',
    message: expect.stringContaining('payroll'),
  });
});
