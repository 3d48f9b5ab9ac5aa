import { rightsOf } from '@waypost/catalog';
import { sql } from 'kysely';
import { ADMIN, configuredStore, openTestDatabase, SETTINGS } from '../testing';

const HR = { name: 'hr-ci', role: 'owner' as const, teams: ['hr'] };
const ADS = { name: 'ads-ci', role: 'owner' as const, teams: ['ads'] };
const YES = { allowMassRemoval: true };

let database, store;
beforeAll(async () => {
  database = await openTestDatabase();
  store = await configuredStore(database);
});
afterAll(() => database.close());
beforeEach(() => sql`truncate sources, toolsets, team_applies cascade`.execute(database.kysely));

describe.each([
  ['services', 'service'],
  ['toolsets', 'toolset'],
])('the %s that a team applies', (list, subject) => {
  /** `titles` gives each one's title by its name. */
  const declared = (owner, titles, file?) => {
    const items = Object.entries(titles).map(([name, title]) => ({
      declaration: {
        name,
        owner,
        title,
        ...(list === 'services' ? { mcp: { url: `http://${name}/mcp` } } : { tools: [] }),
      },
      ...(list === 'services' && { namedBy: file ? 'caller' : 'operator' }),
      file,
    }));
    return { services: [], toolsets: [], [list]: items };
  };
  const config = (titles, file?, owner = 'hr') => ({
    settings: SETTINGS,
    sources: [],
    signingKeys: [],
    teamFiles: file && [{ name: file, team: owner }],
    ...declared(owner, titles, file),
  });
  const serve = async (whole, occasion = 'edited') =>
    (await store.configuration.applyFile(whole, { gateway: 'one', occasion })).plan;
  const adminApplies = async (whole) =>
    (await store.configuration.apply(rightsOf(ADMIN), whole, YES)).plan;
  const apply = async (caller, titles, from?) =>
    (
      await store.configuration.apply(
        rightsOf(caller),
        { ...declared(caller.teams[0], titles), from },
        YES,
      )
    ).plan;
  const remove = (caller, name) =>
    list === 'services'
      ? store.declarations.removeService(caller, name)
      : store.toolsets.remove(caller, name);
  const stored = async () => {
    const items =
      list === 'services'
        ? (await store.sources.listHosted(ADMIN, {}, { limit: 100 })).items
        : await store.toolsets.all();
    return Object.fromEntries(items.map(({ declaration: { name, title } }) => [name, title]));
  };
  const warning = (code, name) => [expect.objectContaining({ subject, name, code })];

  it("is not taken over by a central file with the name of the team's own", async () => {
    const { teamFiles, services, toolsets } = config({ pay: 'Ours' }, 'services.yaml');
    const folder = { teamFiles, services, toolsets, from: 'catalog/' };
    await store.configuration.apply(rightsOf(HR), folder, YES);
    for (const owner of ['hr', 'ads'])
      expect((await serve(config({ pay: 'Theirs' }, 'services.yaml', owner))).skipped).toHaveLength(
        1,
      );
    await serve(config({}, 'services.yaml'));
    expect(await stored()).toEqual({ pay: 'Ours' });
  });

  it('is audited once when its text is the central one', async () => {
    await serve(config({ same: 'Same' }));
    await apply(HR, { same: 'Same' }, 'hr.yaml');
    await apply(HR, { same: 'Same' }, 'hr.yaml');
    const { rows } = await sql`select actor, owner from audit_events
      where subject = 'same' and action = ${`${subject}.changed`}`.execute(database.kysely);
    expect(rows).toEqual([{ actor: 'hr-ci', owner: 'hr' }]);
  });

  it('gives way to the central file that declared it, whatever that is named', async () => {
    await serve(config({ pay: 'Central' }, 'services.yaml'));
    await apply(HR, { pay: 'Ours' }, 'hr.yaml');
    await serve(config({ pay: 'Newer' }, 'services.yaml'));
    expect(await stored()).toEqual({ pay: 'Newer' });
  });

  describe.each([
    ['waypost.yaml', undefined],
    ['a folder of team files', 'hr.yaml'],
  ])('beside %s', (_, file) => {
    beforeEach(async () => {
      await serve(config({ leave: 'central', other: 'one' }, file));
      await apply(HR, { leave: 'team', hiring: 'team', other: 'one' }, 'hr.yaml');
    });

    it('stay through an unrelated edit, a restart and an apply that leaves them out', async () => {
      const edited = config({ leave: 'central', other: 'one', more: 'new' }, file);
      const all = { leave: 'team', hiring: 'team', other: 'one', more: 'new' };
      const { warnings } = await serve(edited);
      expect(await stored()).toEqual(all);
      expect(warnings).toEqual(warning('team-version-kept', 'leave'));
      await serve(edited, 'alone');
      await adminApplies(config({ more: 'new' }, file));
      expect(await stored()).toEqual(all);
      await serve(edited, 'start');
      expect(await stored()).toEqual(all);
    });

    it('give way when the central text for that name changes, with a warning', async () => {
      const { warnings } = await serve(config({ leave: 'changed', other: 'one' }, file));
      expect(warnings).toEqual(warning('team-version-replaced', 'leave'));
      expect(await stored()).toMatchObject({ leave: 'changed', hiring: 'team' });
      await serve(config({ other: 'one' }, file));
      expect(await stored()).toEqual({ hiring: 'team', other: 'one' });
    });

    it('stay when the central configuration drops the name, which is said once', async () => {
      const dropped = config({ other: 'one' }, file);
      expect((await serve(dropped)).warnings).toEqual(warning('team-version-kept', 'leave'));
      expect((await serve(dropped)).warnings).toBeUndefined();
      expect(await stored()).toHaveProperty('leave', 'team');
    });

    it("go with the team's next apply or a removal, and do not come back", async () => {
      await apply(HR, { other: 'one' }, 'hr.yaml');
      expect(await remove(ADS, 'other')).toMatchObject({ code: 'forbidden' });
      expect(await remove(ADMIN, 'other')).toEqual({ kind: 'removed' });
      await serve(config({ leave: 'central', other: 'one', more: 'new' }, file));
      expect(await stored()).toEqual({ more: 'new' });
      await serve(config({ leave: 'changed', other: 'one', more: 'new' }, file));
      expect(await stored()).toEqual({ leave: 'changed', more: 'new' });
    });
  });

  it("stay when a gateway restarts with the file that an admin's apply had replaced", async () => {
    await serve(config({ leave: 'first' }));
    await adminApplies(config({ leave: 'second' }));
    await apply(HR, { leave: 'team' }, 'hr.yaml');
    await serve(config({ leave: 'first', more: 'new' }), 'alone');
    expect(await stored()).toEqual({ leave: 'team', more: 'new' });
  });

  it("are not removed by another team's apply, nor by that of another file", async () => {
    await apply(HR, { leave: 'a' }, 'a.yaml');
    await apply(HR, { direct: 'api' });
    await serve(config({ inline: 'central' }));
    await apply(HR, { hiring: 'b' }, 'b.yaml');
    await apply(ADS, {}, 'a.yaml');
    expect(Object.keys(await stored())).toEqual(['direct', 'hiring', 'inline', 'leave']);
    await apply(HR, {}, 'a.yaml');
    expect(Object.keys(await stored())).toEqual(['direct', 'hiring', 'inline']);
    expect(await remove(HR, 'inline')).toMatchObject({ code: 'managed-by-file' });
  });

  it('go with a file that is deleted from the folder that the team applies', async () => {
    const applyFolder = (whole) =>
      store.configuration.apply(rightsOf(HR), { ...whole, from: 'teams/' }, YES);
    await apply(HR, { hiring: 'b' }, 'b.yaml');
    const teamFiles = [{ name: 'hr.yaml', team: 'hr' }];
    await applyFolder({ ...declared('hr', { leave: 'a' }, 'hr.yaml'), teamFiles });
    expect(await stored()).toEqual({ hiring: 'b', leave: 'a' });
    await applyFolder({ ...declared('hr', {}), teamFiles: [] });
    expect(await stored()).toEqual({ hiring: 'b' });
  });

  it.each([
    ["another team's file", 'ads.yaml', 'ads'],
    ['a file that only claims their team', 'x.yaml', 'hr'],
  ])('cannot be taken by %s', async (_, file, owner) => {
    await apply(HR, { leave: 'team' }, 'hr.yaml');
    expect((await serve(config({ leave: 'taken' }, file, owner))).skipped).toHaveLength(1);
    expect(await stored()).toEqual({ leave: 'team' });
  });
});

it("lets a team's file remove what an earlier release applied for that team", async () => {
  const applyNames = (...names) => {
    const services = names.map((name) => ({
      declaration: { name, owner: 'hr', mcp: { url: `http://${name}/mcp` } },
    }));
    return store.configuration.apply(rightsOf(HR), { services, from: 'hr.yaml' }, YES);
  };
  await applyNames('leave', 'hiring');
  await sql`truncate team_applies`.execute(database.kysely);
  expect((await applyNames('leave')).plan.steps).toMatchObject([
    { action: 'remove', name: 'hiring' },
  ]);
});
