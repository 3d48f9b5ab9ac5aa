import { allItems } from '@waypost/client';
import { REDACTED } from '@waypost/model';
import { eventually } from '@waypost/testing';
import { ADMIN_TOKEN, staticService, useEstate } from './estate';

const estate = useEstate(() => ({
  settings: { limits: { hostRequestsPerSecond: 1000 } },
  services: [staticService('billing')],
}));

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

describe('an external source', () => {
  const NAMES = ['anchors', 'barrels', 'candles', 'drums', 'easels', 'flutes', 'gongs', 'harps'];
  let id;

  it('is added once, however it is typed, and its services can be paged, filtered and searched', async () => {
    estate.publisher.serveAgents('partner.example', NAMES);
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
    expect(estate.publisher.requests.at(-1).headers['x-key']).toBe('k');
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

  it("blocks a bare word ahead of its service, but not a service's name", async () => {
    const block = (kind, value) =>
      estate.ask('POST', '/api/v1/blocks', { token: ADMIN_TOKEN, body: { kind, value } });
    for (const kind of ['domain', 'identifier']) {
      expect((await block(kind, NAMES[0].toUpperCase())).status).toBe(400);
      expect((await block(kind, 'intranet')).status).toBe(201);
      const again = await block(kind, 'intranet');
      expect(again.status).toBe(200);
      await estate.admin.removeBlock({ id: again.json.id });
    }
    expect((await block('identifier', 'partner.example')).status).toBe(400);
  });

  it('shows what a hold would remove, and removes it when that is accepted', async () => {
    estate.publisher.serveAgents('partner.example', NAMES.slice(0, 1));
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
      estate.publisher.origin,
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

  it('is gone after retention.decisions', async () => {
    const { id } = await estate.admin.route({ body: { need: 'refund an order' } });
    const settings = { ...estate.settings, retention: { decisions: '1ms' } };
    await estate.admin.apply({ body: { settings, services: [staticService('billing')] } });
    await estate.settled();
    expect((await ask('GET', `/decisions/${id}`)).status).toBe(404);
  });

  it('counts in the plot of routing latency', async () => {
    const { series } = await estate.admin.getOverview();
    expect(series).toHaveLength(60);
    expect(series.filter(({ routes }) => routes > 0)[0].routeP95Ms).toBeGreaterThanOrEqual(0);
  });
});
