import { OPERATOR, rightsOf } from '@waypost/catalog';
import { sql } from 'kysely';
import { LeaseLostError } from '..';
import { write } from '../log/write';
import { hostedSourceId, removeSources } from '../sources/source-rows';
import { markUpstreamsRemoved, UpstreamOwnersCache } from '../sources/upstreams';
import { ADMIN, configuredStore, describeOnBothDatabases } from '../testing';

const LEASE = { provider: 'kubernetes', name: 'provider:kubernetes', holder: 'crawler' } as const;
const DAY = 86_400_000;
const ALLOW = { allowMassRemoval: true };

const owner = (team) => ({ id: team, name: team, role: 'owner', teams: [team] }) as any;

function workload(id, more = {}) {
  const [owner, name] = id.split('/');
  const mcp = { url: `http://${name}.${owner}.svc:8080/mcp`, proxy: true };
  return {
    id,
    owner,
    problems: [],
    declaration: { name, owner, visibility: 'private', mcp, ...more },
  } as any;
}

describeOnBothDatabases('the declarations of a provider', (open) => {
  let store, database, db;
  const declare = (...workloads) => store.providers.declare(LEASE, workloads);
  const declared = async () =>
    (await store.sources.listHosted(ADMIN, {}, { limit: 100 })).items.map(
      (source) => `${source.declaration.name} of ${source.workload ?? source.managedBy}`,
    );
  const codes = async () =>
    (await store.providers.badMarks(ADMIN, { limit: 100 })).items.map(
      ({ problems }) => problems[0].code,
    );

  beforeAll(async () => {
    database = await open();
    db = database.kysely;
  });
  beforeEach(async () => {
    await sql`drop schema public cascade`.execute(db);
    await sql`create schema public`.execute(db);
    store = await configuredStore(database);
    await store.leases.take(LEASE.name, LEASE.holder, DAY);
  });

  it.each([1, 25])(
    'frees the addresses of %i removed services for a process that knew them',
    async (count) => {
      const ids = Array.from({ length: count }, (_, at) => `hr/s${at}`);
      await declare(workload('hr/stays'), ...ids.map((id) => workload(id)));
      const cache = new UpstreamOwnersCache();
      const before = await cache.current(db);
      for (const id of ids)
        await write(db, 'test', async (current) =>
          markUpstreamsRemoved(
            current.tx,
            await removeSources(current, [hostedSourceId(id.slice(3))]),
          ),
        );
      const after = await cache.current(db);
      expect(['s0', 'stays'].map((name) => after.covers(`http://${name}.hr.svc:8080/mcp`))).toEqual(
        [false, true],
      );
      expect(after === before).toBe(count === 1);

      await declare(workload('hr/s0'));
      expect((await cache.current(db)).get('s0')).toBeDefined();
    },
  );

  it('gives a name to the first that asks, and keeps it a while for a team that deploys again', async () => {
    expect(await declare(workload('hr/api'), workload('ads/api'))).toEqual(['ads/api']);
    await store.providers.remove(LEASE, ['hr/api'], DAY);
    const tombstone = {
      service_id: 'api',
      source_id: 's',
      identifier: 'i',
      revision: 1,
      created_at: new Date(),
    };
    await db
      .insertInto('tombstones')
      .values({ ...tombstone, owner: 'hr', visibility: 'private' })
      .execute();
    expect(await declare(workload('ads/api'))).toEqual(['ads/api']);

    await db
      .updateTable('tombstones')
      .set({ removed_at: new Date(0) })
      .execute();
    expect(await declare(workload('ads/api'))).toEqual([]);
    expect([await declared(), await codes()]).toEqual([['api of ads/api'], []]);
  });

  it("touches no other provider's name or address, even within its team", async () => {
    await store.declarations.putService(ADMIN, {
      ...workload('hr/wiki').declaration,
      mcp: { url: 'https://wiki.example' },
    });
    await store.declarations.putService(ADMIN, {
      ...workload('hr/payroll').declaration,
      name: 'secret',
      owner: 'audit',
    });
    await declare(workload('hr/payroll'), workload('hr/wiki'));
    expect(await codes()).toEqual(['upstream-taken', 'name-taken']);
    await store.providers.remove(LEASE, ['hr/payroll', 'hr/wiki'], DAY);
    expect([await declared(), await codes()]).toEqual([['secret of api', 'wiki of api'], []]);
  });

  it('keeps a removed name from other teams in the API too', async () => {
    const row = {
      service_id: 'api',
      identifier: 'i',
      owner: 'hr',
      visibility: 'private',
      revision: 1,
    };
    await db
      .insertInto('tombstones')
      .values({ ...row, source_id: 's', created_at: new Date() })
      .execute();
    await write(db, 'kubernetes', async (current) =>
      current.record('removed', { ...row, id: 'api', share: [] } as any),
    );
    const { declaration } = workload('ads/api');
    const desired = { services: [{ declaration, namedBy: 'caller' }] };
    expect(await store.declarations.putService(owner('ads'), declaration)).toMatchObject({
      code: 'forbidden',
    });
    expect(await store.configuration.apply(rightsOf(owner('ads')), desired, ALLOW)).toMatchObject({
      code: 'forbidden',
    });
    expect(
      (await store.declarations.putService(owner('hr'), workload('hr/api').declaration)).kind,
    ).toBe('created');
  });

  it("gives a marked Service's host to its team, whoever named it first", async () => {
    const url = (host) => `http://${host}.hr.svc:8080/openapi.json`;
    const squat = (name, host) =>
      store.declarations.putService(owner('ads'), {
        name,
        owner: 'ads',
        openapi: { url: url(host) },
      });
    expect((await squat('early', 'leave')).kind).toBe('created');
    await declare(workload('hr/leave', { openapi: { url: url('leave') } }), workload('hr/wiki'));
    expect(await codes()).toEqual([]);
    expect(await squat('late', 'wiki')).toMatchObject({ code: 'upstream-taken' });

    const owners = await store.declarations.upstreamOwners();
    expect(['early', 'leave'].map((name) => owners.mayRequest(name, url('leave')))).toEqual([
      false,
      true,
    ]);
    expect(owners.conflicting()).toEqual(['early']);
  });

  it('leaves out only the interface whose address an admin gave to another team', async () => {
    const openapi = { url: 'http://leave.hr.svc:8080/openapi.json' };
    await store.declarations.putService(ADMIN, { name: 'docs', owner: 'audit', openapi });
    await declare(workload('hr/leave'));
    await declare(workload('hr/leave', { openapi }));
    expect([await declared(), await codes()]).toEqual([
      ['docs of api', 'leave of hr/leave'],
      ['upstream-taken'],
    ]);
  });

  it("claims only ten of one team's crawls at once, so that another's comes next", async () => {
    await declare(...Array.from({ length: 50 }, (_, at) => workload(`ads/silent-${at}`)));
    await declare(workload('hr/wiki'));
    const claim = async () =>
      (await store.schedule.claimDue('hosted', 32, DAY)).map(({ sourceId }) => sourceId);
    expect(await claim()).toHaveLength(10);
    expect(await claim()).toEqual([hostedSourceId('wiki')]);
  });

  it('follows a new name, and leaves a stopped workload as it is', async () => {
    await declare(workload('hr/a'), workload('hr/b'));
    await declare(workload('hr/a', { name: 'c' }), {
      id: 'hr/b',
      owner: 'hr',
      problems: [],
      stopped: true,
    });
    expect(await declared()).toEqual(['b of hr/b', 'c of hr/a']);
  });

  it('removes what is held only when the time is up, or when its marks have gone bad', async () => {
    const ids = ['hr/a', 'hr/b'];
    await declare(...ids.map((id) => workload(id)));
    await store.providers.hold(LEASE, ids);
    await store.providers.remove(LEASE, ids, DAY);
    await declare({ id: 'hr/a', owner: 'hr', problems: [] });
    expect(await declared()).toEqual(['b of hr/b']);
    await store.providers.remove(LEASE, ids, 0);
    expect(await declared()).toEqual([]);
  });

  it("yields a name to the operator's file, which never removes its others", async () => {
    await declare(workload('hr/a'), workload('hr/b'));
    const declaration = { name: 'a', mcp: { url: 'https://a.example/mcp' } };
    await store.configuration.apply(
      OPERATOR,
      { services: [{ declaration, namedBy: 'operator' }] },
      ALLOW,
    );
    expect(await declare(workload('hr/a'))).toEqual(['hr/a']);
    expect(await declared()).toEqual(['a of file', 'b of hr/b']);
  });

  it("passes its right to a private address to no team's file and no admin", async () => {
    const { declaration } = workload('hr/a');
    await declare(workload('hr/a'));
    const services = [{ declaration, namedBy: 'caller', file: 'hr.yaml' }];
    const { plan } = await store.configuration.apply(
      OPERATOR,
      { services, teamFiles: [{ name: 'hr.yaml', team: 'hr' }] },
      ALLOW,
    );
    expect(plan.skipped).toMatchObject([{ message: expect.stringContaining('annotations') }]);

    await store.configuration.apply(
      rightsOf(ADMIN),
      { services: [{ declaration, namedBy: 'caller' }] },
      ALLOW,
    );
    expect(await db.selectFrom('sources').select(['named_by', 'workload']).execute()).toEqual([
      { named_by: 'caller', workload: null },
    ]);
  });

  it('refuses the writes of a crawler that has lost its lease', async () => {
    await declare(workload('hr/a'));
    await store.leases.release(LEASE.name, LEASE.holder);
    await store.leases.take(LEASE.name, 'another', DAY);
    await expect(declare(workload('hr/b'))).rejects.toThrow(LeaseLostError);
    await expect(store.providers.remove(LEASE, ['hr/a'], DAY)).rejects.toThrow(LeaseLostError);
    expect(await declared()).toEqual(['a of hr/a']);
  });

  it('gives a service whose ttl ended in an outage the time to renew it', async () => {
    await store.declarations.putService(ADMIN, { ...workload('hr/a').declaration, ttl: '1h' });
    await db
      .updateTable('sources')
      .set({ expires_at: new Date(0) })
      .execute();
    await store.housekeeping.removeExpiredServices(59_000);
    expect(await declared()).toEqual(['a of api']);
    await store.housekeeping.removeExpiredServices(60_000);
    expect(await declared()).toEqual([]);
  });
});
