import { OPERATOR } from '@waypost/catalog';
import { sql } from 'kysely';
import {
  addSource,
  ADMIN,
  commitCrawl,
  configuredStore,
  describeOnBothDatabases,
  evidence,
  listing,
  SETTINGS,
} from '../testing';

describeOnBothDatabases('what a restore must not undo', (open) => {
  let database, store;
  const makeToken = (hash) =>
    store.tokens.create(ADMIN, { name: hash, role: 'admin', teams: [], expiresIn: '999d' }, hash);
  async function alive(...hashes) {
    const callers = await store.tokens.callersOf(hashes);
    return hashes.filter((hash) => callers.has(hash));
  }
  async function backUp() {
    let text = '';
    await store.backups.dump(async (part) => void (text += part));
    const lines = async function* () {
      yield* text.trimEnd().split('\n');
    };
    return () => store.backups.restore(ADMIN, lines, { replace: true });
  }

  beforeAll(async () => {
    database = await open();
    store = await configuredStore(database);
  });

  it('keeps revoked a token whose row an earlier release pruned', async () => {
    await Promise.all(['kept', 'pruned', 'young'].map(makeToken));
    await sql`update tokens set created_at = now() - interval '90 days' where hash <> 'young'`.execute(
      database.kysely,
    );
    const restore = await backUp();
    await sql`delete from tokens where hash <> 'kept'`.execute(database.kysely);
    await restore();
    // Too young to have been pruned: this store is an older copy of the one that wrote the backup.
    expect(await alive('kept', 'pruned', 'young')).toEqual(['kept', 'young']);
  });

  it('keeps a token revoked through pruning, and through a backup that lacks it', async () => {
    const restoreWithout = await backUp();
    const { id } = await makeToken('leaked');
    const restoreWith = await backUp();
    await store.tokens.revoke(ADMIN, id);
    await store.housekeeping.prune({ ...SETTINGS.retention, changes: '1ms' });

    for (const restore of [restoreWithout, restoreWith]) {
      await restore();
      expect(await alive('kept', 'leaked')).toEqual(['kept']);
    }
  });

  it('tells a webhook that heard of changes which the restore undid', async () => {
    await store.configuration.apply(OPERATOR, { services: [] }, { allowMassRemoval: true });
    await store.webhooks.create(ADMIN, { url: 'https://hooks.example' });
    const restore = await backUp();
    await restore();
    expect(await store.deliveries.claimDue(9, 60_000)).toEqual([]);

    await commitCrawl(store, await addSource(store, 'partner.example'), evidence([listing('a')]));
    const [first] = await store.deliveries.claimDue(9, 60_000);
    await store.deliveries.release(first, (await store.deliveries.next(first, 9)).through);
    await restore();
    const [claim] = await store.deliveries.claimDue(9, 60_000);
    const { gap } = await store.deliveries.next(claim, 9);
    expect(gap).toEqual({ after: 0, through: 0, restoredAt: expect.any(Date) });
    await store.deliveries.gapDelivered(claim, gap, 60_000);
    expect((await store.deliveries.next(claim, 9)).gap).toBeUndefined();
  });
});
