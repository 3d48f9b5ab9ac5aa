import { sql } from 'kysely';
import { configuredStore, describeOnBothDatabases, SETTINGS } from '../testing';

describeOnBothDatabases('tombstones with a quarantine', (open) => {
  it("are kept up to a limit for each team, but for an admin's own", async () => {
    const database = await open();
    const store = await configuredStore(database);
    const since = new Date(0).toISOString();
    const bury = (prefix, owner, count, terms) =>
      sql`
        insert into tombstones (service_id, source_id, identifier, owner, visibility, revision, quarantine, quarantine_terms, created_at, removed_at)
        select ${prefix}::text || n, 'src', 'urn', ${owner}, 'public', 1, ${JSON.stringify({ since, by: 'x' })}::text::json,
          ${JSON.stringify({ since, ...terms })}::text::jsonb, now(), to_timestamp(n)
        from generate_series(1, ${count}::integer) as n`.execute(database.kysely);
    await bury('rogue', 'ads', 1, { admin: true, origin: 'rogue1' });
    await bury('alias', 'ads', 2, { admin: true, origin: 'rogue1' });
    await bury('own', 'ads', 1002, { admin: false });
    await bury('other', 'hr', 1, { admin: false });

    await store.housekeeping.prune(SETTINGS.retention);
    const rows = await database.kysely.selectFrom('tombstones').select('service_id').execute();
    const kept = rows.map(({ service_id }) => service_id);
    expect(kept).toHaveLength(1002);
    expect(kept).toEqual(expect.arrayContaining(['rogue1', 'other1', 'own3', 'own1002']));
  });
});
