import { eventually } from '@waypost/testing';
import { sql } from 'kysely';
import { describeOnBothDatabases } from './testing';

describeOnBothDatabases('a database', (open) => {
  let database;
  const rows = async (query, on = database.kysely) => (await query.execute(on)).rows;

  beforeAll(async () => {
    database = await open();
    await rows(sql`create table notes (id int primary key)`);
  });

  it('gives values back in the types that they were given in', async () => {
    const time = new Date('2026-03-04T05:06:07.089Z');
    const [row] = await rows(sql`select
      ${time}::timestamptz as time, ${2 ** 40}::int8 as big, count(*) as count,
      ${JSON.stringify([{ a: 'ü😀' }])}::jsonb as json, ${new Uint8Array([0, 255])}::bytea as bytes,
      ${['a,b', '"', null]}::text[] as texts, ${[Buffer.from('x')]}::bytea[] as blobs,
      ${true}::boolean as flag, ${null}::text as nothing`);
    expect(row).toEqual({
      time,
      big: 2 ** 40,
      count: 1,
      json: [{ a: 'ü😀' }],
      bytes: Buffer.from([0, 255]),
      texts: ['a,b', '"', null],
      blobs: [Buffer.from('x')],
      flag: true,
      nothing: null,
    });
  });

  it('replaces the characters that text cannot hold', async () => {
    const [row] = await rows(sql`select ${'a\0b\ud800'}::text as text, ${['\0']}::text[] as texts`);
    expect(row).toEqual({ text: 'a\ufffdb\ufffd', texts: ['\ufffd'] });
  });

  it('carries a value of many megabytes', async () => {
    const bytes = Buffer.alloc(17 * 1024 * 1024, 'waypost');
    const [row] = await rows(sql`select ${bytes}::bytea as bytes`);
    expect(row.bytes.equals(bytes)).toBe(true);
  });

  it('reports an error with its code, and answers the next query rightly', async () => {
    await rows(sql`insert into notes values (${1})`);
    for (let round = 0; round < 3; round++) {
      await expect(rows(sql`insert into notes values (${1})`)).rejects.toMatchObject({
        code: '23505',
      });
      await expect(rows(sql`selec ${1}`)).rejects.toMatchObject({ code: '42601' });
      await expect(rows(sql`select 1 / 0`)).rejects.toMatchObject({ code: '22012' });
      expect(await rows(sql`select ${round}::int as round`)).toEqual([{ round }]);
    }
  });

  it('keeps a write that was made while another transaction rolled back', async () => {
    let bystander: Promise<unknown>;
    const doomed = database.kysely.transaction().execute(async (tx) => {
      await rows(sql`insert into notes values (20)`, tx);
      bystander = rows(sql`insert into notes values (21)`);
      await rows(sql`select ${1}::int / 0`, tx);
    });
    await expect(doomed).rejects.toThrow('division by zero');
    await bystander;
    expect(await rows(sql`select id from notes where id >= 20`)).toEqual([{ id: 21 }]);
  });

  it('notifies listeners of what commits, until they stop', async () => {
    const [first, second] = [[], []];
    const stop = await database.listen('News', (payload) => first.push(payload));
    await database.listen('News', (payload) => second.push(payload));
    const notify = (payload, on?) => rows(sql`select pg_notify('News', ${payload})`, on);

    const undone = database.kysely.transaction().execute(async (tx) => {
      await notify('undone', tx);
      throw new Error('undo');
    });
    await expect(undone).rejects.toThrow('undo');
    await notify('one');
    await eventually(() => first.length > 0);
    await stop();
    await notify('two');
    await eventually(() => expect(second).toEqual(['one', 'two']));
    expect(first).toEqual(['one']);
  });
});
