import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  a2aCard,
  catalogEntry,
  catalogOf,
  eventually,
  runWaypost,
  startA2aAgent,
  startIssuer,
  startMcpServer,
  startPublisher,
  startWaypost,
  useTempFolders,
} from '@waypost/testing';
import type { Waypost } from '@waypost/testing';

const PUBLIC = 'https://example.com/ai';
const CONFIG = `
host:
  name: Example Corp
  domain: example.com
  publicUrl: ${PUBLIC}

defaults: { visibility: public, proxy: false, drift: follow, health: { every: 10s } }

services:
  - name: billing
    owner: payments
    a2a: { url: "\${AGENT}", proxy: true }
    mcp:
      url: \${TOOLS}
      publicUrl: https://api.example.com/billing/mcp
      readWith: { headers: { Authorization: "Bearer \${BILLING_TOKEN}" } }
      auth: { schemes: [oauth2], issuer: "https://auth.example.com", scopes: [billing] }
  - name: ledger
    owner: payments
    visibility: private
    mcp:
      url: \${LEDGER}
      readWith:
        oauth: { issuer: "\${ISSUER}", clientId: waypost, clientSecret: hunter2, scopes: [ledger] }
  - name: rates
    title: Rates
    description: Currency conversion
    tags: [finance]
    examples: [convert 20 dollars to euros]
    maturity: stable
    drift: review
    health: false
    mcp:
      url: https://rates.example.org/mcp
      tools:
        - { name: convert, description: Converts an amount, inputSchema: { type: object } }
  - name: notes
    visibility: unlisted
    health: false
    a2a: { url: "https://notes.example.org/rpc", skills: [] }
  - name: files
    description: Lists folders on disk
    mcp:
      packages: [{ registryType: npm, identifier: files, version: 1.0.0, transport: { type: stdio } }]
      tools: [{ name: list_folder }]

sources:
  - partner.example.org
  - url: https://closed.example.org/catalog.json
    every: 1h
    routable: false
    headers: { Authorization: "Bearer \${PARTNER_TOKEN}" }

routing: { require: { trust: domain } }
registries: [https://finder.example.org/ard]
catalog: { specVersion: "1.0", format: services }
signing: { keyFile: "\${KEY_FILE}" }
oidc: { issuer: "\${ISSUER}", audience: waypost, teamsClaim: groups, admins: [platform] }
trustedProxies: [10.0.0.0/8]

network:
  internet: false
  allow: [10.20.0.0/16]
  connectTo:
    "*.example.org": \${PUBLISHER}

limits: { hostRequestsPerSecond: 100, anonymousRequestsPerSecond: 10 }
`;

describe('a waypost.yaml that uses every section', () => {
  const newFolder = useTempFolders();
  let waypost: Waypost;
  let keyFile: string;
  let publisher;
  let issuer;
  let servers;

  const get = async (path): Promise<any> => (await fetch(waypost.url + path)).json();
  const api = async (path, options = {}) => (await waypost.api<any>('GET', path, options)).body;
  const route = async (need, require = {}) =>
    (await waypost.api<any>('POST', '/route', { body: { need, require } })).body;
  const run = (...args: string[]) => waypost.run(args, { env: waypost.env });

  function publishPartners() {
    const entryOf = (domain, name) =>
      catalogEntry(domain, name, 'a2a', { data: a2aCard(name, `https://${domain}/${name}`) });
    publisher.serve(
      'https://partner.example.org/.well-known/ai-catalog.json',
      catalogOf([entryOf('partner.example.org', 'weather'), entryOf('other.example.org', 'tides')]),
    );
    publisher.serve(
      'https://closed.example.org/catalog.json',
      catalogOf([entryOf('closed.example.org', 'freight')]),
    );
    const found = catalogEntry('far.example.org', 'zebra', 'a2a', {
      url: 'https://far.example.org/a',
    });
    publisher.serve('https://finder.example.org/ard/search', {
      results: [{ ...found, score: 90 }],
    });
  }

  beforeAll(async () => {
    keyFile = join(newFolder(), 'key.json');
    [publisher, issuer] = await Promise.all([
      startPublisher(),
      startIssuer({ clients: { waypost: 'hunter2' } }),
      runWaypost(['keys', 'create', keyFile]),
    ]);
    const [agent, tools, ledger] = await Promise.all([
      startA2aAgent({ name: 'accountant' }),
      startMcpServer({ tools: [{ name: 'refund' }], protection: { token: 'for-billing' } }),
      startMcpServer({ tools: [{ name: 'book' }], protection: { token: issuer.accepts } }),
    ]);
    servers = [publisher, issuer, agent, tools, ledger];
    publishPartners();
    waypost = await startWaypost({
      args: ['--watch'],
      files: { 'waypost.yaml': CONFIG },
      env: {
        AGENT: agent.origin,
        TOOLS: tools.endpoint,
        LEDGER: ledger.endpoint,
        ISSUER: issuer.origin,
        PUBLISHER: publisher.origin,
        KEY_FILE: keyFile,
        BILLING_TOKEN: 'for-billing',
        PARTNER_TOKEN: 'for-partner',
      },
    });
    await waypost.settled();
  }, 180_000);

  afterAll(() => Promise.all([waypost?.close(), ...servers.map((server) => server.stop())]));

  it('publishes the public services under publicUrl, in the shape that catalog asks for', async () => {
    const { services } = await get('/.well-known/ai-catalog.json');
    expect(
      services.map(({ cardUrl }) => cardUrl).filter((url) => !url.includes('waypost')),
    ).toEqual(['billing', 'files', 'rates'].map((name) => `${PUBLIC}/agents/${name}/ai-card.json`));
    const { specVersion, entries } = await get('/.well-known/ard.json');
    expect(specVersion).toBe('1.0');
    expect(entries.find(({ identifier }) => identifier.endsWith(':rates'))).toMatchObject({
      displayName: 'Rates',
      description: 'Currency conversion',
      tags: expect.arrayContaining(['finance']),
      representativeQueries: expect.arrayContaining(['convert 20 dollars to euros']),
    });
    expect(await get('/agents/notes/.well-known/agent-card.json')).toMatchObject({
      url: 'https://notes.example.org/rpc',
    });
  });

  it('reads with credentials, and routes to the addresses that callers can use', async () => {
    expect((await route('refund', { canPresent: ['oauth2'] })).candidates[0]).toMatchObject({
      endpoint: 'https://api.example.com/billing/mcp',
      call: {
        tool: 'refund',
        auth: { schemes: ['oauth2'], issuer: 'https://auth.example.com', scopes: ['billing'] },
      },
    });
    expect((await route('accountant')).candidates[0].endpoint).toBe(`${PUBLIC}/agents/billing/a2a`);
    expect((await api('/services/ledger')).interfaces[0].capabilities).toMatchObject([
      { name: 'book' },
    ]);
    expect(issuer.grants[0]).toMatchObject({ scope: 'ledger' });
    expect(JSON.stringify(await api('/declarations')) + waypost.logs()).not.toMatch(
      /hunter2|for-billing/,
    );
  });

  it('neither reads nor probes what is spelled out with health off', () => {
    expect(publisher.requests.filter(({ host }) => /^(?:rates|notes)/.test(host))).toEqual([]);
  });

  it('offers a server that callers run themselves only for stdio', async () => {
    expect((await route('list folder')).outcome).toBe('no-match');
    expect((await route('list folder', { transport: 'stdio' })).candidates).toMatchObject([
      { serviceId: 'files', call: { packages: [{ identifier: 'files' }] } },
    ]);
  });

  it('puts routing.require on every request', async () => {
    expect((await route('weather')).outcome).toBe('matched');
    expect((await route('tides')).rejected).toMatchObject([{ reasons: [{ code: 'trust' }] }]);
  });

  it("sends a source's headers to it alone, and keeps its services private and unrouted", async () => {
    const told = publisher.requests.filter(({ headers }) => headers.authorization);
    expect(new Set(told.map(({ host }) => host))).toEqual(new Set(['closed.example.org']));
    expect((await api('/services?q=freight')).items[0]).toMatchObject({ visibility: 'private' });
    expect(JSON.stringify(await api('/services', { token: null }))).not.toContain('freight');
    expect((await route('freight')).candidates).toEqual([]);
  });

  it('federates with its registries', async () => {
    const response = await fetch(`${waypost.url}/ard/search`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query: { text: 'zebra' }, federation: 'auto' }),
    });
    expect(await response.text()).toContain('urn:air:far.example.org:zebra');
  });

  it("takes teams and admins from the issuer's tokens", async () => {
    const sessionOf = async (groups) =>
      api('/me', { token: await issuer.sign({ aud: 'waypost', groups }) });
    expect(await sessionOf(['platform'])).toMatchObject({ role: 'admin' });
    expect(await sessionOf(['payments'])).toMatchObject({ role: 'owner', teams: ['payments'] });
  });

  it('is what plan finds on the server', async () => {
    expect(await run('plan')).toEqual({
      status: 0,
      stdout: 'Nothing to change: 7 declarations unchanged.\n',
      stderr: '',
    });
  });

  it('lets an anonymous test wait out the limit on callers', async () => {
    await waypost.writeFile('needs.yaml', Array(15).fill({ need: 'weather', expect: 'weather' }));
    const env = { WAYPOST_URL: waypost.url };
    expect(await runWaypost(['test', join(waypost.folder, 'needs.yaml')], { env })).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('15 passed, 0 failed.'),
    });
  });

  it('gives the same DNS records from the file as from the server', async () => {
    const [fromFile, fromServer] = await Promise.all([run('dns'), run('dns', '--server')]);
    expect(fromFile).toEqual(fromServer);
    expect(fromFile.stdout).toContain('TXT "agents=billing:a2a,billing:mcp,rates:mcp"');
    expect(fromFile.stdout).toContain(
      'billing.example.com. 3600 IN SVCB 1 api.example.com. alpn="mcp"',
    );
  });

  it('signs with a new key after a rotation, and keeps the old one published', async () => {
    const signer = async () => {
      const { signatures } = await get('/agents/billing/.well-known/agent-card.json');
      return JSON.parse(Buffer.from(signatures[0].protected, 'base64url').toString()).kid;
    };
    const before = readFileSync(keyFile, 'utf8');
    expect((await run('keys', 'create', keyFile)).status).toBe(1);
    expect(readFileSync(keyFile, 'utf8')).toBe(before);

    const old = await signer();
    const { items } = JSON.parse((await run('keys', 'rotate', keyFile, '--json')).stdout);
    expect(old).toContain(items[1].kid);
    expect(statSync(keyFile).mode & 0o777).toBe(0o600);
    await eventually(async () => expect(await signer()).toContain(items[0].kid));
    const { verificationMethod } = await get('/.well-known/did.json');
    expect(verificationMethod.map(({ publicKeyJwk }) => 'd' in publicKeyJwk)).toEqual([
      false,
      false,
    ]);
  });
});
