import { createHash } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { createClient } from '@waypost/client';
import { eventually, runWaypost, startPublisher, startWaypost } from '@waypost/testing';

const ORDERS = `openapi: 3.1.0
info: { title: Orders, version: "1", description: Tracks and cancels customer orders }
paths:
  /orders/{id}/cancel:
    post:
      operationId: cancel_order
      summary: Cancel a customer's order before it ships
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer } }
        - { name: notify, in: query, schema: { type: boolean } }
      requestBody:
        content:
          application/json:
            schema: { properties: { reason: { type: string } } }
`;
const skill = (name, steps) =>
  `---\r\nname: ${name}\r\ndescription: Writes release notes from merged pull requests\r\n---\r\n${steps}`;
const STEPS = 'Open http://localhost:3000. <script>alert(1)</script>';

let site, waypost, client;
const get = (path) => fetch(waypost.url + path);
const index = async () => (await (await get('/.well-known/agent-skills/index.json')).json()).skills;
const route = (need) => client.route({ body: { need } });
const run = (...args) =>
  runWaypost(args, { env: { WAYPOST_URL: waypost.url, WAYPOST_TOKEN: waypost.adminToken } });
async function refresh(id) {
  await client.refreshService({ id });
  await waypost.settled();
}

beforeAll(async () => {
  site = await startPublisher();
  site.serve('/openapi.yaml', ORDERS);
  site.serve('/notes/SKILL.md', `\ufeff${skill('release-notes', STEPS)}`);
  site.serve('/secret/SKILL.md', skill('secret-notes', 'Hush'));
  site.serve('/old/swagger.json', { swagger: '2.0', info: {}, paths: {} });
  site.handle('/orders/7/cancel', async (request, response) => {
    const answer = JSON.stringify({ url: request.url, body: await json(request) });
    response.writeHead(200, { 'content-type': 'application/json' }).end(answer);
  });
  const openapi = {
    url: 'http://orders.internal:8000/openapi.yaml',
    publicUrl: 'https://api.example/shop',
  };
  const services = [
    { name: 'orders', openapi, health: { every: '300ms' } },
    { name: 'notes', drift: 'review', skill: { url: 'https://git.example/notes/SKILL.md' } },
    {
      name: 'secret',
      visibility: 'private',
      skill: { url: 'https://git.example/secret/SKILL.md' },
    },
  ];
  waypost = await startWaypost({
    config: { network: site.network(['orders.internal', 'bare.internal']), services },
  });
  client = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
  await waypost.settled();
});
afterAll(() => Promise.all([waypost?.close(), site?.stop()]));

it.each([
  ['https://a.example', { openapi: { url: 'https://a.example/openapi.yaml' }, name: 'orders' }],
  [
    'https://a.example/docs',
    { openapi: { url: 'https://a.example/openapi.yaml' }, name: 'orders' },
  ],
  [
    'https://a.example/notes/SKILL.md',
    { skill: { url: 'https://a.example/notes/SKILL.md' }, name: 'release-notes' },
  ],
])('detects what is at %s', async (url, declaration) => {
  expect((await client.preview({ body: { url } })).declaration).toEqual(declaration);
});

it('says why it detects no API in a Swagger 2 document', async () => {
  const { problems } = await client.preview({ body: { url: 'https://a.example/old' } });
  expect(problems[0].message).toMatch(/Swagger 2/);
});

describe('a hosted API', () => {
  it('is published at its public address, and is not proxied', async () => {
    const paths = [
      '/.well-known/ai-catalog.json?inline=true',
      '/agents/orders/ai-card.json',
      '/agents/orders/openapi.json',
      '/api/v1/services/orders',
      '/',
    ];
    const texts = await Promise.all(paths.map(async (path) => (await get(path)).text()));
    expect(texts.join()).not.toContain('orders.internal');
    const [catalog, card, document] = texts.slice(0, 3).map((text) => JSON.parse(text));
    expect(document.servers).toEqual([{ url: 'https://api.example/shop' }]);
    expect(card.protocols.openapi.protocolSpecific).toEqual(document);
    expect(catalog.entries).toContainEqual(
      expect.objectContaining({ type: 'application/vnd.oai.openapi+json', data: document }),
    );
    expect((await get('/agents/orders/openapi/orders/7')).status).toBe(404);
  });

  it('is routed to, with how to make the request', async () => {
    expect((await route('please cancel my order')).candidates[0]).toMatchObject({
      protocol: 'openapi',
      call: {
        operation: 'cancel_order',
        annotations: { readOnlyHint: false },
        http: {
          method: 'POST',
          url: 'https://api.example/shop/orders/{id}/cancel',
          contentType: 'application/json',
          arguments: [
            { argument: 'id', in: 'path' },
            { argument: 'notify', in: 'query' },
            { argument: 'reason', in: 'body' },
          ],
        },
      },
    });
  });

  it('is called by the command', async () => {
    const words = ['cancel_order', 'id=7', 'notify=true', 'reason=too slow'];
    const { stdout } = await run('call', 'orders', ...words, '--endpoint', site.origin);
    expect(JSON.parse(stdout)).toEqual({
      url: '/orders/7/cancel?notify=true',
      body: { reason: 'too slow' },
    });
  });

  it('is routed to by path alone when it has no public address', async () => {
    await client.declareService({
      id: 'bare',
      body: { openapi: { url: 'http://bare.internal/openapi.yaml' } },
    });
    await waypost.settled();
    const { candidates } = await route('please cancel my order');
    expect(candidates.find(({ serviceId }) => serviceId === 'bare').call.http.url).toBe(
      '/orders/{id}/cancel',
    );
    expect(JSON.stringify(candidates)).not.toContain('bare.internal');
    await client.removeService({ id: 'bare' });
  });

  it('is reread, and an operation that moves is a risky change', async () => {
    site.serve('/openapi.yaml', ORDERS.replace('/cancel:', '/stop:'));
    await refresh('orders');
    const { items } = await client.listHistory({ id: 'orders' });
    expect(items.find(({ kind }) => kind === 'updated').differences).toMatchObject([
      { capability: 'cancel_order', field: 'http', risky: true },
    ]);
  });

  it('leaves routing while it is down', async () => {
    site.fault('orders.internal:8000', { status: 503 });
    await eventually(async () =>
      expect((await route('please cancel my order')).rejected).toMatchObject([
        { serviceId: 'orders', reasons: [{ code: 'health' }] },
      ]),
    );
  });
});

describe('a hosted skill', () => {
  it('is in the index if it is public, with the digest of the inert text that is served', async () => {
    const [listed, ...others] = await index();
    const response = await fetch(listed.url);
    const bytes = Buffer.from(await response.arrayBuffer());
    const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
    expect([listed, others]).toMatchObject([{ name: 'notes', type: 'skill-md', digest }, []]);
    expect(bytes.toString()).toBe(skill('release-notes', STEPS));
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'text/markdown; charset=utf-8',
      'x-content-type-options': 'nosniff',
    });
    const { entries } = await (await get('/.well-known/ai-catalog.json?inline=true')).json();
    expect(entries).toContainEqual(expect.objectContaining({ url: listed.url, digest }));
    expect((await get('/agents/secret/SKILL.md')).status).toBe(404);
  });

  it("has a warning when its front matter's name is not its service's", async () => {
    const { problems } = await client.getDeclaration({ id: 'notes' });
    expect(problems).toMatchObject([{ severity: 'warning', code: 'skill-name' }]);
  });

  it('is searchable, and never a candidate', async () => {
    const need = 'write release notes';
    expect((await client.listServices({ q: need })).items.map(({ id }) => id)).toContain('notes');
    expect(
      (await client.route({ body: { need, require: { protocol: 'skill' } } })).candidates,
    ).toEqual([]);
  });

  it('holds any change of its text for review', async () => {
    const before = await index();
    site.serve('/notes/SKILL.md', skill('release-notes', 'Also mail them.'));
    await refresh('notes');
    const { drift } = await client.getService({ id: 'notes' });
    expect(drift.differences).toMatchObject([{ field: 'text', risky: true }]);
    expect(await index()).toEqual(before);

    await client.approveDrift({ id: 'notes', body: { digest: drift.digest } });
    await waypost.settled();
    expect((await index())[0].digest).not.toBe(before[0].digest);
  });
});
