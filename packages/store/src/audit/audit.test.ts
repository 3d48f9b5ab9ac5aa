import { write } from '../log/write';
import { ADMIN, configuredStore, describeOnBothDatabases } from '../testing';
import { pruneAudit } from './audit';

const DAY = 86_400_000;

describeOnBothDatabases('the audit trail', (open) => {
  let store, db;
  const subjects = async (action) =>
    (await store.audit.list({ action, limit: 100, order: 'oldest' })).items.map(
      ({ subject }) => subject,
    );

  beforeEach(async () => {
    const database = await open();
    db = database.kysely;
    store = await configuredStore(database);
  });

  it('has no event of a write that failed, and no write whose event failed', async () => {
    const failing = write(db, ADMIN, async (current) => {
      current.audit('block.added', 'a.example');
      throw new Error('Failed');
    });
    await expect(failing).rejects.toThrow('Failed');
    expect(await subjects('block')).toEqual([]);

    await db.schema.alterTable('audit_events').renameTo('away').execute();
    await expect(store.blocks.add(ADMIN, { kind: 'domain', value: 'a.example' })).rejects.toThrow(
      'audit_events',
    );
    expect(await store.blocks.list()).toEqual([]);
  });

  it("keeps a rare event through a flood of its own actor's, and drops what is too old", async () => {
    await db.deleteFrom('audit_events').execute();
    const event = (action, subject, agoMs) => ({ actor: ADMIN, action, subject, agoMs });
    await store.audit.add([
      event('token.created', 'ancient', 9 * DAY),
      event('token.created', 'nul\0', DAY),
      ...Array.from({ length: 20 }, (_, at) => event('service.renewed', `s${at}`, 0)),
    ]);
    await pruneAudit(db, { keptMs: 7 * DAY, most: 3 });
    expect(await subjects(undefined)).toEqual(['nul\ufffd', 's18', 's19']);
  });
});
