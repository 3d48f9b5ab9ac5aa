import { createLogger } from '@waypost/runtime';
import { describeWithPostgres, eventually, freePort, startPostgres } from '@waypost/testing';
import { sql } from 'kysely';
import { DatabaseUnavailableError } from './database';
import { openPostgres } from './postgres';

const logger = createLogger({ level: 'silent' });

describeWithPostgres('a PostgreSQL that fails', () => {
  let server, database;
  const run = (query) => query.execute(database.kysely);

  beforeAll(async () => {
    server = await startPostgres();
    database = await openPostgres(server.url, { logger, connections: 2, idleTransactionMs: 500 });
  });
  afterAll(async () => {
    await database.close();
    await server.close();
  });

  it('says why it cannot open', async () => {
    const opening = openPostgres(`postgres://127.0.0.1:${await freePort()}`, { logger });
    await expect(opening).rejects.toMatchObject({ cause: { code: 'ECONNREFUSED' } });
  });

  it.each([
    ['stopped', 'stop', 'start'],
    ['hung', 'pause', 'resume'],
  ])(
    'fails every query while it is %s, then recovers and listens again',
    async (channel, fault, cure) => {
      const heard = [];
      await database.listen(channel, (payload) => heard.push(payload));
      await run(sql`select 1`);

      await server[fault]();
      const outcomes = await Promise.allSettled([1, 2, 3, 4, 5].map(() => run(sql`select 1`)));
      for (const outcome of outcomes)
        expect(outcome).toMatchObject({ reason: expect.any(DatabaseUnavailableError) });
      await eventually(() => !database.reachable());

      await server[cure]();
      await eventually(() => database.reachable());
      await run(sql`select pg_notify(${channel}, 'back')`);
      await eventually(() => expect(heard).toEqual([undefined, 'back']));
    },
  );

  it('compiles no query, whatever its estimated cost', async () => {
    const { rows } = await run(sql`explain select sum(n) from generate_series(1, 1000000000) n`);
    expect(JSON.stringify(rows)).not.toContain('JIT');
    expect((await run(sql`show jit`)).rows).toEqual([{ jit: 'off' }]);
  });

  it('lets a slow query finish', async () => {
    expect((await run(sql`select 1 as done from pg_sleep(4.5)`)).rows).toEqual([{ done: 1 }]);
  });

  it('takes the locks from a transaction that has stalled', async () => {
    const lock = sql`select pg_advisory_xact_lock(1)`;
    const stalled = database.kysely.transaction().execute(async (tx) => {
      await lock.execute(tx);
      await run(lock);
    });
    await expect(stalled).rejects.toThrow(DatabaseUnavailableError);
    expect((await run(sql`select from pg_locks where locktype = 'advisory'`)).rows).toEqual([]);
  });
});
