import { DECLARATION_LIMITS, OPERATOR, rightsOf } from '@waypost/catalog';
import { ADMIN, configuredStore, openTestDatabase, SETTINGS } from '../testing';

const service = (name, more = {}, url = `http://${name}/mcp`) => ({ name, mcp: { url }, ...more });
const owner = (team) => ({ name: team, role: 'owner', teams: [team] });

let database, store;
beforeAll(async () => {
  database = await openTestDatabase();
  store = await configuredStore(database);
});
afterAll(() => database.close());

const owners = async () => {
  const { items } = await store.sources.listHosted(ADMIN, {}, { limit: 100 });
  return Object.fromEntries(items.map((item) => [item.declaration.name, item.owner]));
};

/** A file is its services, or `[team, services]` when it names a team, or null when it is faulty. */
async function serve(folder) {
  const files = Object.entries<any>(folder).map(([stem, content]) => {
    const [team, services] = typeof content?.[0] === 'string' ? content : [stem, content];
    return { name: `${stem}.yaml`, team: services ? team : undefined, services: services ?? [] };
  });
  const services = files.flatMap(({ name, team, services: own }) =>
    own.map((one) => ({ declaration: { owner: team, ...one }, namedBy: 'caller', file: name })),
  );
  const wanted = { settings: SETTINGS, services, teamFiles: files };
  const { plan } = await store.configuration.apply(OPERATOR, wanted, { allowMassRemoval: true });
  return plan;
}

describe("a team's file", () => {
  beforeAll(() => store.declarations.putService(ADMIN, service('payroll', { owner: 'hr' })));
  beforeEach(async () => {
    await serve({});
    await serve({ ads: [service('banner')], hr: [service('leave')] });
  });
  const BEFORE = { banner: 'ads', leave: 'hr', payroll: 'hr' };

  it.each([
    ['a name from the API', { ads: [service('payroll')] }],
    ["another file's name", { ads: [service('leave')] }],
    ['an upstream', { ads: [service('copy', {}, 'http://payroll/%6dcp')] }],
    ['another owner for a service', { ads: [service('new', { owner: 'hr' })] }],
    ['another owner for itself', { ads: ['hr', [service('payroll', { title: 'Mine' })]] }],
    [
      'a name under a borrowed owner',
      { ads: [service('banner')], x: ['hr', [service('payroll')]] },
    ],
    [
      'an upstream under a borrowed owner',
      { ads: [service('banner')], x: ['hr', [service('copy', {}, 'http://leave/mcp')]] },
    ],
    ['anything, when it is faulty', { ads: null }],
  ])('cannot take %s, and then removes nothing', async (_, files) => {
    const plan = await serve({ hr: [service('leave')], ...files });
    expect(plan).toMatchObject({ steps: [], skipped: [expect.anything()] });
    expect(await owners()).toEqual(BEFORE);
  });

  it("does not block another team's edits and removals", async () => {
    await serve({ ads: null, hr: [service('hiring')] });
    expect(await owners()).toEqual({ banner: 'ads', hiring: 'hr', payroll: 'hr' });
  });

  it('may be one of several of its team', async () => {
    await serve({ ads: [service('banner')], hr: [], more: ['hr', [service('leave')]] });
    await serve({ ads: [service('banner')], hr: [], more: null });
    expect(await owners()).toEqual(BEFORE);
  });

  it("may list several teams' services if it is named after none, and takes nothing over", async () => {
    const all = [
      service('one', { owner: 'red' }),
      service('two', { owner: 'blue' }),
      service('payroll', { owner: 'hr', title: 'Mine' }),
      service('copy', { owner: 'hr' }, 'http://payroll/mcp'),
    ];
    const { skipped } = await serve({ ads: [service('banner')], hr: [service('leave')], all });
    expect(skipped).toHaveLength(2);
    expect(await owners()).toEqual({ ...BEFORE, one: 'red', two: 'blue' });
  });

  it('gets a name that another has dropped as a new service', async () => {
    const { steps } = await serve({ ads: [service('banner'), service('leave')], hr: [] });
    expect(steps).toMatchObject([{ action: 'add' }, { action: 'remove' }]);
    expect((await owners()).leave).toBe('ads');
  });

  it('leaves a new upstream to the file that keeps it private', async () => {
    const url = 'http://new/mcp';
    await serve({
      ads: [service('a', {}, url)],
      hr: [service('b', { visibility: 'private' }, url)],
    });
    expect(Object.keys(await owners())).toEqual(['b', 'banner', 'payroll']);
  });
});

describe('the limits on a declaration', () => {
  const put = (declaration) =>
    store.declarations.putService(owner('big'), { owner: 'big', ...declaration });
  const tags = (count) => Array.from({ length: count }, (_, index) => `t${index}`);
  const nested = (depth) => JSON.parse(`${'{"a":'.repeat(depth)}1${'}'.repeat(depth)}`);

  it.each([
    ['bytes', { description: 'x'.repeat(DECLARATION_LIMITS.bytes) }],
    ['tags', { tags: tags(1001) }],
    ['nesting', { mcp: { packages: [nested(20_000)] } }],
  ])('refuse too many %s, by name', async (what, more) => {
    expect(await put(service('large', more))).toMatchObject({
      code: 'over-limit',
      message: expect.stringContaining(what),
    });
  });

  it('let what is past them shrink', async () => {
    const declaration = service('old', { owner: 'big', tags: tags(1500) });
    const apply = (rights, count) =>
      store.configuration.apply(
        rights,
        { services: [{ declaration: { ...declaration, tags: tags(count) }, namedBy: 'operator' }] },
        { allowMassRemoval: true },
      );
    await apply(OPERATOR, 1500);
    expect(await apply(rightsOf(owner('big')), 1501)).toMatchObject({ code: 'over-limit' });
    expect(await apply(rightsOf(owner('big')), 1200)).toMatchObject({ kind: 'applied' });
  });

  it("count a team's services", async () => {
    const services = tags(DECLARATION_LIMITS.teamServices + 1).map((name) => ({
      declaration: service(name, { owner: 'many' }),
      namedBy: 'caller',
    }));
    expect(await store.configuration.plan(rightsOf(owner('many')), { services })).toMatchObject({
      message: expect.stringContaining('5000 services'),
    });
  });

  it("do not pass on the operator's short intervals with the operator's address", async () => {
    const declaration = service('paced', { owner: 'big' });
    const options = { allowMassRemoval: true };
    await store.configuration.apply(
      OPERATOR,
      { services: [{ declaration, namedBy: 'operator' }] },
      options,
    );
    const eager = { ...declaration, every: '1ms', health: { every: '1ms' } };
    await store.configuration.apply(
      rightsOf(owner('big')),
      { services: [{ declaration: eager }] },
      options,
    );
    expect((await store.sources.getHosted(ADMIN, 'paced')).declaration).toMatchObject({
      every: '5s',
      health: { every: '5s' },
    });
  });
});
