import { rightsOf } from '@waypost/catalog';
import { sql } from 'kysely';
import { hostedSourceId } from '../sources/source-rows';
import { openStore } from '../store';
import { ADMIN, describeOnBothDatabases, listing, SECRET_KEY, SETTINGS } from '../testing';
import { migrateWithin } from './migrate';

const URL_WITH_KEY =
  'https://keyed.example/mcp?apiKey=hunter&tenant=eu&k=hunter3&v=1;key=hunter&shop=north&tenantId=4200&who=hunter4';
const PAGE = { limit: 10 };

describeOnBothDatabases('hosted services that the first release stored', (open) => {
  let db, store;

  async function insertService(name, url, quarantinedBy?) {
    const source_id = hostedSourceId(name);
    const terms = { owner: 'hr', visibility: 'public' };
    const declaration = {
      name,
      owner: 'hr',
      title: 'a\0b\ud800',
      health: { every: '1ms' },
      mcp: { url },
    };
    const iface = { protocol: 'mcp', endpoint: url, capabilities: [] };
    const { service } = listing(name, { interfaces: [iface] as never });
    const [content, now] = [JSON.stringify(service), new Date()];
    const publication = { entries: [], cards: { ai: content } };
    const insert = (table, row) => db.insertInto(table).values(row).execute();
    await insert('sources', {
      ...terms,
      id: source_id,
      hosted: true,
      address: name,
      declaration: JSON.stringify(declaration),
      named_by: 'caller',
      managed_by: 'api',
      probe_every_ms: 1,
    });
    await insert('services', {
      ...terms,
      id: name,
      source_id,
      hosted: true,
      identifier: name,
      identifier_key: name,
      position: name,
      content,
      digest: '',
      facets: '{}',
      via: '[]',
      partial: false,
      trust: 'domain',
      routable: true,
      revision: 2,
      interface_health: JSON.stringify({ [`mcp ${url}`]: { state: 'up' } }),
      quarantine: quarantinedBy && JSON.stringify({ since: now.toISOString(), by: quarantinedBy }),
      created_at: now,
      changed_at: now,
    });
    await insert('hostings', {
      service_id: name,
      inputs: 'x',
      hosting: JSON.stringify({
        publication,
        upstreams: { mcp: url },
        namedBy: 'caller',
        declaration,
      }),
    });
    await insert('revisions', {
      ...terms,
      service_id: name,
      revision: 1,
      content,
      trust: 'domain',
      changed_at: now,
    });
    await insert('changes', {
      ...terms,
      sequence: sql`(select count(*) + 1 from changes)`,
      kind: 'updated',
      service_id: name,
      identifier: name,
      revision: 2,
      actor: 'hr',
      differences: JSON.stringify([{ field: 'endpoint', after: url }]),
    });
    await sql`update log set head = head + 1`.execute(db);
  }

  beforeAll(async () => {
    const database = await open();
    db = database.kysely;
    await db.transaction().execute((tx) => migrateWithin(tx, 1));
    await sql`insert into settings (version, value) values (1, ${JSON.stringify({ host: SETTINGS.host })})`.execute(
      db,
    );
    await sql`insert into tokens (id, hash, name, role, teams, actor, expires_at)
      values ('tok_1', 'h', 'ci', 'owner', '["hr"]', 'admin', now())`.execute(db);
    await insertService('keyed', URL_WITH_KEY);
    await insertService('by-admin', 'https://one.example/mcp', 'admin');
    await insertService('by-team', 'https://two.example/mcp', 'ci');
    store = await openStore(database, { secretKey: SECRET_KEY });
  });

  it('show no key from a URL, and are still called with it', async () => {
    const { hosting } = await db
      .selectFrom('hostings')
      .selectAll()
      .where('service_id', '=', 'keyed')
      .executeTakeFirst();
    const record = await store.services.get(ADMIN, 'keyed');
    const shown = [
      record,
      hosting.publication,
      await db.selectFrom('revisions').select('content').execute(),
      await store.changes.history(ADMIN, PAGE),
    ];
    expect(JSON.stringify(shown)).not.toContain('hunter');
    expect(record.interfaces[0].endpoint).toBe(
      'https://keyed.example/mcp?tenant=eu&shop=north&tenantId=4200',
    );
    expect(hosting.upstreams).toEqual({ mcp: URL_WITH_KEY });
  });

  it('keep their quarantines, with who may end each', async () => {
    const release = (name, id) =>
      store.interventions.release({ id: 'tok_2', name, role: 'owner', teams: ['hr'] }, id);
    expect(await release('admin', 'by-admin')).toBe('not-yours');
    expect(await release('other', 'by-team')).toBe('not-yours');
    expect(await release('ci', 'by-team')).toBe('done');
    const { quarantine_terms } = await db
      .selectFrom('services')
      .selectAll()
      .where('id', '=', 'by-admin')
      .executeTakeFirst();
    expect(quarantine_terms).toMatchObject({ admin: true, dialled: ['https://one.example/mcp'] });
  });

  it('keep their upstreams, and lose their short intervals', async () => {
    expect(
      (await store.declarations.upstreamOwners()).isTaken('https://one.example/', new Set()),
    ).toBe(true);
    expect(await db.selectFrom('sources').select('probe_every_ms').distinct().execute()).toEqual([
      { probe_every_ms: 5000 },
    ]);
  });

  it('get no setting that a process of that release would refuse', async () => {
    const oidc = { issuer: 'https://id.example', audience: 'w', teamsClaim: 'groups', admins: [] };
    const settings = { ...SETTINGS, oidc: { ...oidc, teams: ['team-*'] } };
    await store.configuration.apply(
      rightsOf(ADMIN),
      { settings, services: [] },
      { allowMassRemoval: false },
    );
    const { value } = await db.selectFrom('settings').select('value').executeTakeFirst();
    expect([value.oidc, Object.keys(value.limits).length]).toEqual([oidc, 11]);
    expect((await store.settings.read()).settings).toEqual(settings);
  });
});
