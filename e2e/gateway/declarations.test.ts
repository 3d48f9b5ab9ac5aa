import { startMcpServer } from '@waypost/testing';
import { ADMIN_TOKEN, staticService, useEstate } from './estate';

let mcp;
const estate = useEstate(async () => {
  mcp = await startMcpServer({ tools: [{ name: 'convert', description: 'Converts currencies' }] });
  return {
    servers: [mcp],
    settings: { limits: { requestBytes: 20_000 } },
    services: [staticService('billing')],
  };
});

const ask = (method, path, body?) =>
  estate.ask(method, `/api/v1${path}`, { token: ADMIN_TOKEN, body });

describe('a hosted service', () => {
  const id = 'rates';
  const tools = async () =>
    (await estate.admin.getService({ id })).interfaces[0].capabilities.map(({ name }) => name);
  const reread = async () => {
    await estate.admin.refreshService({ id });
    await estate.settled();
  };

  it('is previewed from its URL, with nothing stored', async () => {
    const { declaration, service } = await estate.admin.preview({ body: { url: mcp.endpoint } });
    expect(declaration.mcp.url).toBe(mcp.endpoint);
    expect(service.interfaces[0].capabilities).toMatchObject([{ name: 'convert' }]);
    expect((await estate.admin.listDeclarations()).total).toBe(1);
  });

  it('shows its problems before a first good read, and is listed after it', async () => {
    await mcp.stop();
    const body = { drift: 'review', health: false, mcp: { url: mcp.endpoint, proxy: true } };
    expect((await ask('PUT', `/services/${id}`, body)).status).toBe(201);
    expect((await ask('PUT', `/services/${id}`, body)).status).toBe(200);
    await estate.settled();
    expect(await estate.admin.getDeclaration({ id })).toMatchObject({
      state: 'failing',
      problems: [{ severity: 'error' }],
    });
    expect((await estate.admin.getOverview()).attention).toMatchObject([
      { kind: 'service-unread', id },
    ]);
    expect((await ask('GET', `/services/${id}`)).status).toBe(404);

    await mcp.start();
    await reread();
    expect(await tools()).toEqual(['convert']);
    expect((await estate.admin.listCards({ id })).items.map(({ kind }) => kind)).toEqual([
      'ai',
      'mcp',
    ]);
  });

  it('takes only the drift that was reviewed, and records who approved it', async () => {
    mcp.options.tools.push({ name: 'transfer' });
    await reread();
    const { drift } = await estate.admin.getService({ id });
    expect(JSON.stringify(await estate.as().getService({ id }))).not.toContain('transfer');
    await expect(
      estate.admin.approveDrift({ id, body: { digest: 'another' } }),
    ).rejects.toMatchObject({ code: 'other-drift' });
    await estate.admin.approveDrift({ id, body: { digest: drift.digest } });
    await estate.settled();
    expect(await tools()).toEqual(['convert', 'transfer']);
    expect((await estate.admin.listHistory({ id })).items).toContainEqual(
      expect.objectContaining({
        kind: 'updated',
        actor: 'admin',
        differences: expect.arrayContaining([expect.objectContaining({ capability: 'transfer' })]),
      }),
    );
  });

  it('goes back to an earlier revision while it is pinned', async () => {
    const { items } = await estate.admin.listRevisions({ id });
    await estate.admin.pinService({ id, body: { revision: items.at(-1).revision } });
    await reread();
    expect((await estate.ask('GET', `/agents/${id}/ai-card.json`)).text).not.toContain('transfer');
    await expect(estate.admin.pinService({ id, body: { revision: 99 } })).rejects.toMatchObject({
      code: 'no-such-revision',
    });
  });

  it('keeps its history once it is removed', async () => {
    expect((await ask('DELETE', `/services/${id}`)).status).toBe(204);
    expect((await estate.admin.listHistory({ id })).items[0].kind).toBe('removed');
  });
});

describe('the feed of changes', () => {
  it('gives each change once to a follower that polls with its cursor', async () => {
    await estate.settled();
    const { nextCursor } = await estate.admin.listChanges({ cursor: 'now' });
    await estate.admin.quarantineService({ id: 'billing', body: { reason: 'drill' } });
    await estate.admin.releaseService({ id: 'billing' });
    const first = await estate.admin.listChanges({ cursor: nextCursor, limit: 1 });
    const second = await estate.admin.listChanges({ cursor: first.nextCursor });
    expect([first.total, ...[...first.items, ...second.items].map(({ kind }) => kind)]).toEqual([
      2,
      'quarantined',
      'released',
    ]);
    expect(await estate.admin.listChanges({ cursor: second.nextCursor })).toEqual({
      items: [],
      total: 0,
      nextCursor: second.nextCursor,
    });
  });

  it('pages backwards too', async () => {
    const first = await estate.admin.listChanges({ order: 'newest', limit: 1 });
    const second = await estate.admin.listChanges({
      order: 'newest',
      limit: 1,
      cursor: first.nextCursor,
    });
    expect([first.items[0].kind, second.items[0].kind]).toEqual(['released', 'quarantined']);
  });
});

describe('plan and apply', () => {
  const weather = {
    name: 'weather',
    mcp: {
      url: 'https://weather.example/mcp',
      tools: [{ name: 'forecast', description: 'Forecast the weather' }],
    },
  };
  const declared = async () =>
    (await estate.admin.listDeclarations()).items.map(({ name }) => name);

  it('show the steps and the needs that would go elsewhere, and change nothing', async () => {
    const needs = [{ need: 'forecast the weather' }, { need: 'refund an order' }];
    const plan = await estate.admin.plan({
      body: { services: [{ ...staticService('billing'), tags: ['money'] }, weather], needs },
    });
    expect(plan.steps).toMatchObject([
      { action: 'add', name: 'weather' },
      { action: 'change', fields: [{ path: 'tags', after: ['money'] }] },
    ]);
    expect(plan.reroutes).toEqual([
      {
        need: needs[0].need,
        after: { identifier: 'urn:air:example.com:weather', capability: 'forecast' },
      },
    ]);
    expect(await declared()).toEqual(['billing']);
  });

  it('apply nothing when a part is at fault', async () => {
    await expect(
      estate.admin.apply({ body: { services: [weather, weather] } }),
    ).rejects.toMatchObject({ errors: [{ path: '/services/1' }] });
    expect(await declared()).toEqual(['billing']);
  });

  it("leave other teams' services alone when one team's file is applied", async () => {
    await estate.admin.apply({ body: { owner: 'outdoors', services: [weather] } });
    expect((await estate.admin.listDeclarations({ owner: 'outdoors' })).items).toMatchObject([
      { name: 'weather' },
    ]);
    expect(await declared()).toEqual(['billing', 'weather']);
  });

  it('take a body past the usual limit, the settings but for the network, and a confirmed mass removal', async () => {
    const settings = {
      ...estate.settings,
      network: {},
      host: { ...estate.settings.host, name: 'Renamed' },
    };
    await estate.admin.apply({
      body: { services: ['billing', 'tides'].map((name) => staticService(name)) },
    });
    const services = [{ ...staticService('wordy'), description: 'long '.repeat(10_000) }];
    await expect(estate.admin.apply({ body: { settings, services } })).rejects.toMatchObject({
      status: 409,
      code: 'mass-removal',
    });
    expect(await declared()).toEqual(['billing', 'tides', 'weather']);
    const applied = await estate.admin.apply({
      body: { settings, services, confirmRemoval: true },
    });
    expect(applied).toMatchObject({
      settings: ['host'],
      ignoredSettings: ['network'],
      massRemoval: true,
    });
    await estate.settled();
    expect((await estate.ask('GET', '/.well-known/ard.json')).json.host.displayName).toBe(
      'Renamed',
    );
    expect(await declared()).toEqual(['weather', 'wordy']);
  });
});
