import { allItems } from '@waypost/client';
import { REDACTED } from '@waypost/model';
import { eventually, startMcpServer } from '@waypost/testing';
import { ADMIN_TOKEN, staticService, useEstate } from './estate';

let publisher;
let mcp;
const estate = useEstate(async () => {
  ({ publisher } = estate);
  mcp = await startMcpServer({ tools: [{ name: 'convert', description: 'Converts currencies' }] });
  return {
    servers: [mcp],
    settings: {
      limits: { requestBytes: 20_000, hostRequestsPerSecond: 1000 },
    },
    services: [staticService('billing')],
  };
});

const ask = (method, path, body?) =>
  estate.ask(method, `/api/v1${path}`, { token: ADMIN_TOKEN, body });

describe('an error', () => {
  it.each([
    ['malformed JSON', 'POST', '/route', '{"need": ', 400, 'invalid-json'],
    ['endless nesting', 'POST', '/route', '['.repeat(5000) + ']'.repeat(5000), 400, 'invalid-json'],
    ['no body', 'POST', '/route', undefined, 400, 'invalid-input'],
    [
      'an unknown requirement',
      'POST',
      '/route',
      { need: 'x', require: { colour: 'red' } },
      400,
      'invalid-input',
    ],
    ['a long need', 'POST', '/route', { need: 'x'.repeat(4001) }, 400, 'need-too-long'],
    ['a large body', 'POST', '/route', { need: 'x'.repeat(2_000_000) }, 413, 'too-large'],
    [
      'a long search',
      'GET',
      `/services?q=${'%E8%AA%9E'.repeat(4001)}`,
      undefined,
      400,
      'need-too-long',
    ],
    ['an endless URL', 'GET', `/services?q=${'x'.repeat(66_000)}`, undefined, 431, 'too-large'],
    ['a large limit', 'GET', '/services?limit=1001', undefined, 400, 'invalid-input'],
    ['a made-up cursor', 'GET', '/services?cursor=nonsense', undefined, 400, 'invalid-input'],
    [
      'a cursor ahead of the log',
      'GET',
      '/changes?cursor=999999',
      undefined,
      410,
      'cursor-expired',
    ],
    ['a broken escape', 'GET', '/services/%E0%A4', undefined, 400, 'bad-request'],
    ['a NUL in an id', 'GET', '/services/a%00b', undefined, 404, 'not-found'],
    ['an unknown route', 'GET', '/nothing', undefined, 404, 'not-found'],
    ['a wrong method', 'DELETE', '/status', undefined, 405, 'method-not-allowed'],
    [
      'the reserved name',
      'PUT',
      '/services/waypost',
      staticService('waypost'),
      400,
      'invalid-input',
    ],
    ['two names', 'PUT', '/services/one', staticService('other'), 400, 'invalid-input'],
    ['no interface', 'PUT', '/services/one', {}, 400, 'invalid-input'],
    [
      "a change to the file's service",
      'PUT',
      '/services/billing',
      staticService('billing'),
      409,
      'managed-by-file',
    ],
    [
      "the removal of the file's service",
      'DELETE',
      '/services/billing',
      undefined,
      409,
      'managed-by-file',
    ],
  ])('for %s is problem details with a code', async (_title, method, path, body, status, code) => {
    expect(await ask(method, path, body)).toMatchObject({
      status,
      headers: { 'content-type': 'application/problem+json' },
      json: { status, code, title: expect.any(String), detail: expect.any(String) },
    });
  });

  it('names each faulty place, also within a union', async () => {
    const { json } = await ask('PUT', '/services/one', {
      mcp: { url: 'ftp://x' },
      health: { every: 'often' },
    });
    expect(json.errors.map(({ path }) => path).sort()).toEqual(['/health/every', '/mcp/url']);
  });

  it("carries the caller's request id into the answer and the log", async () => {
    const { headers } = await estate.ask('GET', '/api/v1/status', {
      headers: { 'x-request-id': 'ingress-7' },
    });
    expect(headers['x-request-id']).toBe('ingress-7');
    await eventually(() => estate.logs.some((line) => line.includes('"requestId":"ingress-7"')));
  });
});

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

describe('an external source', () => {
  const NAMES = ['anchors', 'barrels', 'candles', 'drums', 'easels', 'flutes', 'gongs', 'harps'];
  let id;

  it('is added once, however it is typed, and its services can be paged, filtered and searched', async () => {
    publisher.serveAgents('partner.example', NAMES);
    const added = await ask('POST', '/sources', {
      url: 'partner.example',
      visibility: 'public',
      headers: { 'x-key': 'k' },
    });
    id = added.json.id;
    expect(added.status).toBe(201);
    expect(await ask('POST', '/sources', { url: 'HTTPS://Partner.Example/' })).toMatchObject({
      status: 200,
      json: { id },
    });
    await estate.settled();
    expect(await estate.admin.getSource({ id })).toMatchObject({
      state: 'ok',
      services: 8,
      crawls: 1,
      headers: { 'x-key': REDACTED },
    });

    const names = [];
    for await (const { name } of allItems((cursor) =>
      estate.as().listServices({ source: id, limit: 3, cursor }),
    ))
      names.push(name);
    expect(names).toEqual(NAMES);
    const found = await estate.as().listServices({ q: 'gongs', hosted: false, facets: true });
    expect(found.items[0]).toMatchObject({ name: 'gongs', match: { relevant: true } });
    expect(found.facets.protocol[0].value).toBe('a2a');
  });

  it('keeps its secret through an edit, and null restores a default', async () => {
    expect(await estate.admin.editSource({ id, body: { every: '2h' } })).toMatchObject({
      every: '2h',
    });
    await estate.settled();
    expect(publisher.requests.at(-1).headers['x-key']).toBe('k');
    expect(await estate.admin.editSource({ id, body: { every: null } })).not.toHaveProperty(
      'every',
    );
  });

  it('shows what a block would remove, however the domain is typed', async () => {
    const { total, items } = await estate.admin.previewBlock({
      limit: 2,
      body: { kind: 'domain', value: 'https://Partner.Example/' },
    });
    expect([total, items.length]).toEqual([8, 2]);
  });

  it('shows what a hold would remove, and removes it when that is accepted', async () => {
    publisher.serveAgents('partner.example', NAMES.slice(0, 1));
    await estate.admin.refreshSource({ id });
    await estate.settled();
    expect((await estate.admin.listHeldServices({ id })).items.map(({ name }) => name)).toEqual(
      NAMES.slice(1),
    );
    expect((await estate.admin.getOverview()).attentionCounts['source-held']).toBe(1);
    expect(await estate.admin.acceptRemoval({ id })).toMatchObject({ state: 'ok', services: 1 });
  });

  it('is refused alone when it is faulty in a batch', async () => {
    const sources = [
      'partner.example',
      'new.example',
      { url: 'NEW.example' },
      'not a domain',
      'https://user:pw@x.example',
      publisher.origin,
    ];
    const { refused, ...counts } = await estate.admin.addSources({ body: { sources } });
    expect(counts).toEqual({ added: 1, known: 2 });
    expect(refused.map(({ code }) => code)).toEqual([
      'invalid-input',
      'invalid-input',
      'address-refused',
    ]);
    expect(JSON.stringify(refused)).not.toContain('pw');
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

describe('a decision', () => {
  it('is kept for a signed-in caller, and not for an anonymous one', async () => {
    await estate.settled();
    const body = { need: 'refund an order\u0000\ud800' };
    const [kept, dropped] = [await estate.admin.route({ body }), await estate.as().route({ body })];
    expect(await estate.admin.getDecision({ id: kept.id })).toMatchObject({
      ...kept,
      caller: 'admin',
    });
    expect((await ask('GET', `/decisions/${dropped.id}`)).status).toBe(404);
  });

  it('counts in the plot of routing latency', async () => {
    const { series } = await estate.admin.getOverview();
    expect(series).toHaveLength(60);
    expect(series.filter(({ routes }) => routes > 0)[0].routeP95Ms).toBeGreaterThanOrEqual(0);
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
    await expect(estate.admin.apply({ body: { services: [weather] } })).rejects.toMatchObject({
      status: 409,
      code: 'mass-removal',
    });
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
    const services = [{ ...staticService('wordy'), description: 'long '.repeat(10_000) }];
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
    expect(await declared()).toEqual(['wordy']);
  });
});
