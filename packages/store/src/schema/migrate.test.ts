import { describeOnBothDatabases } from '../database/testing';
import { migrate, NewerDatabaseError, SCHEMA_VERSION } from './migrate';

describeOnBothDatabases('migrations', (open) => {
  let db;
  const applied = () => db.selectFrom('migrations').selectAll().orderBy('number').execute();
  const tables = async () => (await db.introspection.getTables()).map(({ name }) => name);

  beforeAll(async () => {
    db = (await open()).kysely;
  });

  it('leave nothing behind when one fails', async () => {
    await db.schema.createTable('tokens').addColumn('id', 'integer').execute();
    await expect(migrate(db)).rejects.toThrow('already exists');
    expect(await tables()).toEqual(['tokens']);
    await db.schema.dropTable('tokens').execute();
  });

  it('run once when several processes start together', async () => {
    await Promise.all([migrate(db), migrate(db), migrate(db)]);
    expect(await applied()).toHaveLength(SCHEMA_VERSION);
  });

  it('refuse a database from a newer version, untouched', async () => {
    await db
      .insertInto('migrations')
      .values({ number: SCHEMA_VERSION + 1 })
      .execute();
    const before = await applied();
    await expect(migrate(db)).rejects.toThrow(NewerDatabaseError);
    expect(await applied()).toEqual(before);
  });
});
