import { OPERATOR } from '@waypost/catalog';
import { eventually } from '@waypost/testing';
import { sql } from 'kysely';
import { openStore } from '../store';
import {
  addSource,
  ADMIN,
  beginCrawl,
  commitCrawl,
  configuredStore,
  describeOnBothDatabases,
  evidence,
  listing,
  SETTINGS,
} from '../testing';
import { BACKED_UP, NOT_BACKED_UP } from './tables';

describeOnBothDatabases('a backup', (open) => {
  let source, target, database, sourceId, lines;
  const headers = { Authorization: 'Bearer hunter2' };
  const restore = (store, given = lines, replace = true) =>
    store.backups.restore(
      ADMIN,
      async function* () {
        yield* given;
      },
      { replace },
    );
  const everything = async (store) => ({
    services: await store.services.list(ADMIN, {}, { limit: 100 }),
    changes: await store.changes.history(ADMIN, { limit: 100 }),
    webhooks: await store.webhooks.list(ADMIN),
    vectors: await store.embeddings.get('model', ['text']),
  });

  beforeAll(async () => {
    source = await configuredStore(await open());
    database = await open();
    target = await configuredStore(database);
    await source.configuration.apply(
      OPERATOR,
      { services: [], sources: [{ url: 'http://10.0.0.1' }] },
      { allowMassRemoval: true },
    );
    sourceId = await addSource(source, 'partner.example', { headers });
    await commitCrawl(
      source,
      sourceId,
      evidence([listing('odd\0\n\u2028"\\\ud800'), listing('plain')]),
    );
    await source.webhooks.create(ADMIN, { url: 'https://hooks.example' });
    await source.embeddings.put('model', new Map([['text', Uint8Array.of(0, 255)]]));

    let text = '';
    await source.backups.dump(async (part) => void (text += part));
    lines = text.trimEnd().split('\n');
  });

  it('accounts for every table, and holds no secret in the clear', async () => {
    const { rows } =
      await sql`select tablename::text from pg_tables where schemaname = 'public'`.execute(
        database.kysely,
      );
    expect(new Set(rows.map((row) => row.tablename))).toEqual(
      new Set([...BACKED_UP, ...NOT_BACKED_UP]),
    );
    expect(lines.join()).not.toContain('hunter2');
  });

  it('replaces a running store only when told to, and its followers reload', async () => {
    await commitCrawl(target, await addSource(target, 'old.example'), evidence([listing('old')]));
    const ids = new Set();
    const follower = await target.follow({
      role: 'matcher',
      onSettings: () => {},
      onServices(present, removedIds) {
        for (const { record } of present) ids.add(record.id);
        for (const id of removedIds) ids.delete(id);
      },
      onError: () => {},
    });
    await eventually(() => expect(ids.size).toBe(1));

    expect(await restore(target, lines, false)).toEqual({ kind: 'not-empty' });
    expect(await restore(target)).toEqual({
      kind: 'restored',
      sources: 2,
      services: 2,
      unreadableSecrets: 0,
    });
    const expected = await everything(source);
    expect(await everything(target)).toEqual(expected);
    expect((await beginCrawl(target, sourceId)).declaration.headers).toEqual(headers);
    await eventually(() =>
      expect(ids).toEqual(new Set(expected.services.items.map(({ id }) => id))),
    );
    await follower.close();
  });

  it.each([
    ['cut short', () => lines.slice(0, -1)],
    ['checksum differs', () => lines.map((line) => line.replace('plain', 'plane'))],
    ['not a Waypost backup', () => ['hello']],
    ['newer Waypost', () => [lines[0].replace(/"schema":\d+/, '"schema":999')]],
  ])('changes nothing when it finds: %s', async (message, faulty) => {
    const before = await everything(target);
    await expect(restore(target, faulty())).rejects.toThrow(message);
    expect(await everything(target)).toEqual(before);
  });

  it("restores under another key, but without secrets or the operator's right to private addresses", async () => {
    const stranger = await openStore(database, {
      secretKey: 'another key, just as long as the first one',
    });
    await stranger.configuration.apply(
      OPERATOR,
      { settings: SETTINGS, services: [], sources: [] },
      { allowMassRemoval: true },
    );
    expect(await restore(stranger)).toMatchObject({ services: 2, unreadableSecrets: 2 });

    const [internal] = (
      await stranger.sources.listExternal(ADMIN, { text: '10.0.0.1' }, { limit: 1 })
    ).items;
    expect((await beginCrawl(stranger, internal.id)).namedBy).toBe('caller');
    expect((await beginCrawl(stranger, sourceId)).declaration).toBeUndefined();
  });
});
