import { createLogger } from '@waypost/runtime';
import {
  describeWithPgBouncer,
  describeWithPostgres,
  eventually,
  startPgBouncer,
  startPostgres,
} from '@waypost/testing';
import { sql } from 'kysely';
import pg from 'pg';
import { migrate, migrateWithin, SCHEMA_VERSION } from '../schema/migrate';
import { DatabaseUnavailableError } from './database';
import { openPostgres } from './postgres';

const logger = createLogger({ level: 'silent' });
const FOREIGN_MIGRATIONS = `create table migrations (name text); insert into migrations values ('theirs')`;

describeWithPostgres('a database that Waypost does not have to itself', () => {
  let server;
  const opened = [];
  const asGuest = (url) => url.replace('waypost@', 'guest@');

  async function run(url, text) {
    const client = new pg.Client(url);
    await client.connect();
    return (await client.query(text).finally(() => client.end())).rows;
  }
  async function databaseWith(setUp) {
    const url = await server.createDatabase();
    await run(url, setUp.replace('DATABASE_NAME', new URL(url).pathname.slice(1)));
    return url;
  }
  async function open(url, options = {}): Promise<any> {
    const database = await openPostgres(url, { logger, ...options });
    opened.push(database);
    return database;
  }
  /** Starts as a process does, and gives the schema that its queries then use. */
  async function start(url) {
    const { kysely } = await open(url);
    await migrate(kysely);
    expect(await kysely.selectFrom('migrations').selectAll().execute()).toHaveLength(
      SCHEMA_VERSION,
    );
    return (await sql<any>`select current_schema()`.execute(kysely)).rows[0].current_schema;
  }

  beforeAll(async () => {
    server = await startPostgres();
    await run(server.url, 'create user guest');
  });
  afterEach(() => Promise.all(opened.splice(0).map((database) => database.close())));
  afterAll(() => server.close());

  it('gets a schema when public is closed, and keeps it once public is open', async () => {
    const url = await databaseWith('grant create on database DATABASE_NAME to guest');
    const schemas = await Promise.all([start(asGuest(url)), start(asGuest(url))]);
    expect(schemas).toEqual(['waypost_data', 'waypost_data']);
    await run(url, 'grant all on schema public to guest');
    expect(await start(asGuest(url))).toBe('waypost_data');
  });

  it.each([
    ['waypost_data', 'create schema waypost_data; grant all on schema public to guest'],
    [
      'public',
      'revoke all on schema public from public; grant create on database DATABASE_NAME to guest',
    ],
  ])('is not made again by a user who may not use its tables in %s', async (schema, setUp) => {
    const url = await databaseWith(setUp);
    expect(await start(url)).toBe(schema);
    await expect(start(asGuest(url))).rejects.toThrow(`tables are in the schema ${schema}, which`);
    expect(await start(url)).toBe(schema);
  });

  it("leaves another program's migrations alone", async () => {
    const url = await databaseWith(FOREIGN_MIGRATIONS);
    expect(await start(url)).toBe('waypost_data');
    expect(await run(url, 'select * from migrations')).toEqual([{ name: 'theirs' }]);
  });

  it.each([
    ['select', 'may not create tables in the schema public'],
    ['revoke all on schema public from public', 'may not create tables in the schema public'],
    ['create schema waypost_data', 'may not create tables in the schema public'],
    [`${FOREIGN_MIGRATIONS}; grant all on schema public to guest`, 'Waypost needs (migrations)'],
  ])('is refused with a remedy that works, after: %s', async (setUp, obstacle) => {
    const url = await databaseWith(setUp);
    const { message } = await start(asGuest(url)).catch((error) => error);
    expect(message).toContain(obstacle);
    await run(url, /run (.*);/.exec(message)[1]);
    expect(await start(asGuest(url))).toBe('waypost_data');
  });

  it("keeps the first release's tables in public, and takes no table of another program", async () => {
    const url = await databaseWith('create schema theirs');
    await (await open(url)).kysely.transaction().execute((tx) => migrateWithin(tx, 1));
    await run(url, 'create schema waypost_data; create table secrets (name text, value text)');

    await expect(start(asGuest(url))).rejects.toThrow("Connect as the owner of Waypost's tables");
    await expect(start(url)).rejects.toThrow('needs the table name secrets');
    expect(await run(url, 'select number from migrations')).toEqual([{ number: 1 }]);
    await run(url, 'alter table secrets set schema theirs');
    expect(await start(url)).toBe('public');
  });

  it.each([
    ['services', 'log'],
    ['log', 'services'],
  ])('is migrated around a transaction that uses %s and then %s', async (first, second) => {
    const url = await databaseWith('select');
    const { kysely } = await open(url);
    await kysely.transaction().execute((tx) => migrateWithin(tx, 1));
    let starting: Promise<string>;
    await kysely.transaction().execute(async (tx) => {
      await sql`select from ${sql.table(first)}`.execute(tx);
      starting = start(url);
      const waiting = sql`select from pg_locks where not granted`;
      await eventually(async () => (await waiting.execute(kysely)).rows.length > 0);
      await sql`select from ${sql.table(second)}`.execute(tx);
    });
    expect(await starting).toBe('public');
  });

  describeWithPgBouncer('behind PgBouncer in transaction mode', () => {
    let pooler;
    beforeAll(async () => {
      pooler = await startPgBouncer(await databaseWith(FOREIGN_MIGRATIONS));
    });
    afterAll(() => pooler.close());

    it('finds its schema on every session, and leaves nothing on one', async () => {
      const schemas = await Promise.all([1, 2, 3].map(() => start(pooler.url)));
      expect(new Set(schemas)).toEqual(new Set(['waypost_data']));
      const [{ kysely, listen }] = opened;
      await listen('hints', () => {});
      await expect(sql`select 1 / 0`.execute(kysely)).rejects.toThrow('division by zero');
      await sql`select from own_publications`.execute(kysely);

      const leftOver = `select name, current_setting('idle_in_transaction_session_timeout') as timeout,
        array(select pg_listening_channels()) as channels from migrations`;
      for (let turn = 0; turn < 10; turn++)
        expect(await run(pooler.url, leftOver)).toEqual([
          { name: 'theirs', timeout: '0', channels: [] },
        ]);
    });

    it('tells listeners to look for themselves', async () => {
      const heard = [];
      await (await open(pooler.url)).listen('hints', (payload) => heard.push(payload));
      await eventually(() => heard.length > 0);
      expect(heard[0]).toBeUndefined();
    });

    it('takes the locks from a transaction that has stalled', async () => {
      const { kysely } = await open(pooler.url, { idleTransactionMs: 300 });
      const lock = sql`select pg_advisory_xact_lock(1)`;
      const stalled = kysely.transaction().execute(async (tx) => {
        await lock.execute(tx);
        await lock.execute(kysely);
      });
      await expect(stalled).rejects.toThrow(DatabaseUnavailableError);
    });
  });
});
