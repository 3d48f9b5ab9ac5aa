import { createHash } from 'node:crypto';
import { eventually } from '@waypost/testing';
import { ADMIN_TOKEN, staticService, useEstate } from './estate';

const CATALOG = '/.well-known/ai-catalog.json';
const BASE = 'https://example.com/ai';
const CARDS = [
  '/agents/billing/ai-card.json',
  '/agents/billing/.well-known/agent-card.json',
  '/agents/billing/mcp/server-card',
];

const estate = useEstate(() => ({
  settings: { host: { name: 'Example', domain: 'example.com', publicUrl: BASE } },
  services: [
    staticService('billing'),
    { ...staticService('lobby'), visibility: 'unlisted', owner: 'front' },
    { ...staticService('vault'), visibility: 'private', owner: 'payments' },
  ],
  signed: true,
}));

const namesIn = ({ json }) =>
  [...new Set(json.entries.map(({ identifier }) => identifier.split(':')[3]))].filter(
    (name) => name !== 'waypost',
  );

describe('the catalog', () => {
  it('is the same bytes at both paths, and lists public services only', async () => {
    const [catalog, ard] = [
      await estate.ask('GET', CATALOG),
      await estate.ask('GET', '/.well-known/ard.json'),
    ];
    expect(ard.text).toBe(catalog.text);
    expect(namesIn(catalog)).toEqual(['billing']);
    expect(catalog.headers).toMatchObject({
      'content-type': 'application/ai-catalog+json',
      'cache-control': 'public, max-age=60',
      'access-control-allow-origin': '*',
    });
  });

  it("links from publicUrl whatever the request's Host, to cards that match their digests", async () => {
    const headers = { host: 'internal:4280', 'x-forwarded-host': 'internal' };
    const { json, text } = await estate.ask('GET', CATALOG, { headers });
    expect(text).not.toContain('internal');
    for (const { url, digest } of json.entries) {
      expect(url.startsWith(`${BASE}/`)).toBe(true);
      const card = await estate.ask('GET', url.slice(BASE.length), { headers });
      expect(`sha256:${createHash('sha256').update(card.text).digest('hex')}`).toBe(digest);
    }
  });

  it('comes inline, or in the first draft, on request', async () => {
    const inline = (await estate.ask('GET', `${CATALOG}?inline=true`)).json.entries[0];
    expect(inline.data).toEqual((await estate.ask('GET', CARDS[0])).json);
    const { services } = (await estate.ask('GET', `${CATALOG}?format=services`)).json;
    expect(services[0].cardUrl).toBe(BASE + CARDS[0]);
    expect((await estate.ask('GET', `${CATALOG}?format=yaml`)).json).toMatchObject({
      status: 400,
      code: 'invalid-input',
    });
  });

  it("adds a signed-in caller's own services, and no cache may share that", async () => {
    const token = await estate.token('reader', ['payments']);
    const own = await estate.ask('GET', CATALOG, { token });
    expect(namesIn(own)).toEqual(['billing', 'vault']);
    expect(own.headers['cache-control']).toBe('private, no-cache');
    expect(namesIn(await estate.ask('GET', CATALOG, { token: ADMIN_TOKEN }))).toEqual([
      'billing',
      'lobby',
      'vault',
    ]);

    const open = await estate.ask('GET', CATALOG, {
      headers: { 'if-none-match': own.headers.etag },
    });
    expect(namesIn(open)).toEqual(['billing']);
    expect(open.headers.vary).toContain('Authorization');
  });

  it('is refused to a token that is not valid, rather than shortened', async () => {
    expect((await estate.ask('GET', CATALOG, { token: 'wpt_expired' })).status).toBe(401);
  });
});

describe('every document', () => {
  it.each([CATALOG, ...CARDS])(
    '%s has one ETag on every replica, and answers 304, HEAD and a preflight',
    async (path) => {
      const { headers, text } = await estate.ask('GET', path);
      const replica = await estate.replica();
      expect(await replica.ask('GET', path)).toMatchObject({
        text,
        headers: { etag: headers.etag },
      });
      expect(
        (await replica.ask('GET', path, { headers: { 'if-none-match': headers.etag } })).status,
      ).toBe(304);
      expect(await estate.ask('HEAD', path)).toMatchObject({
        status: 200,
        text: '',
        headers: { etag: headers.etag, 'content-length': headers['content-length'] },
      });
      const preflight = await estate.ask('OPTIONS', path);
      expect(preflight.status).toBe(204);
      expect(preflight.headers['access-control-allow-headers']).toContain('If-None-Match');
    },
  );

  it.each([CATALOG, '/agents/billing', ...CARDS])(
    '%s is answered directly with and without a last slash',
    async (path) => {
      const [bare, slashed] = [await estate.ask('GET', path), await estate.ask('GET', `${path}/`)];
      expect([bare.status, slashed.status]).toEqual([200, 200]);
      expect(slashed.text).toBe(bare.text);
    },
  );
});

describe('cards', () => {
  it("are not found where a base URL without its slash leads, so that nobody gets another agent's", async () => {
    const { pathname } = new URL(
      '.well-known/agent-card.json',
      'https://example.com/agents/billing',
    );
    expect((await estate.ask('GET', pathname)).status).toBe(404);
  });

  it("ignore a token that is the service's own", async () => {
    expect((await estate.ask('GET', CARDS[1], { token: 'for-the-service' })).status).toBe(200);
  });

  it('are open for an unlisted service, and never publicly cached for a private one', async () => {
    expect((await estate.ask('GET', '/agents/lobby/ai-card.json')).status).toBe(200);
    const { headers } = await estate.ask('GET', '/agents/vault/ai-card.json', {
      token: ADMIN_TOKEN,
    });
    expect(headers['cache-control']).toBe('private, no-cache');
  });

  it('leave every replica with a quarantine, and return unchanged with the release', async () => {
    const replica = await estate.replica();
    const before = await replica.ask('GET', CATALOG);
    await estate.admin.quarantineService({ id: 'billing' });
    await eventually(async () => (await replica.ask('GET', CARDS[0])).status === 404);
    expect(namesIn(await replica.ask('GET', CATALOG))).toEqual([]);
    expect((await replica.ask('GET', '/api/v1/services/billing')).status).toBe(404);

    await estate.admin.releaseService({ id: 'billing' });
    await estate.settled();
    expect((await replica.ask('GET', CATALOG)).headers.etag).toBe(before.headers.etag);
  });

  it('are hidden as soon as nothing is pending after the service turns private', async () => {
    await estate.declare(staticService('kiosk'));
    await estate.settled();
    expect((await estate.ask('GET', '/agents/kiosk/ai-card.json')).status).toBe(200);
    await estate.declare({ ...staticService('kiosk'), visibility: 'private' });
    await estate.settled();
    expect((await estate.ask('GET', '/agents/kiosk/ai-card.json')).status).toBe(404);
    expect(namesIn(await estate.ask('GET', CATALOG))).not.toContain('kiosk');
  });
});

describe('once nothing is pending', () => {
  async function shownIn(name) {
    const replica = await estate.replica();
    const answers = {
      catalog: await replica.ask('GET', CATALOG),
      services: await replica.ask('GET', '/api/v1/services'),
      routing: await replica.ask('POST', '/api/v1/route', { body: { need: name } }),
      registry: await replica.ask('GET', '/v0.1/servers'),
    };
    return Object.keys(answers).filter((view) => answers[view].text.includes(name));
  }

  it.each(['anchors', 'barrels', 'candles'])(
    'every view on every replica has the service %s, and later has lost it',
    async (name) => {
      await estate.declare(staticService(name));
      await estate.settled();
      expect(await shownIn(name)).toEqual(['catalog', 'services', 'routing', 'registry']);
      await estate.admin.removeService({ id: name });
      await estate.settled();
      expect(await shownIn(name)).toEqual([]);
    },
  );

  it("every link has followed a new publicUrl, Waypost's own too", async () => {
    const host = { ...estate.settings.host, publicUrl: 'https://example.com/moved' };
    const services = (await estate.admin.listDeclarations()).items.map((each) => each.declaration);
    await estate.admin.apply({ body: { settings: { ...estate.settings, host }, services } });
    await estate.settled();
    const { text, headers } = await (await estate.replica()).ask('GET', CATALOG);
    expect(text).toContain(`${host.publicUrl}/agents/waypost/`);
    expect(text + headers.link).not.toContain(`${BASE}/`);
  });
});
