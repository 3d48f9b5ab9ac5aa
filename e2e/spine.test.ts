import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SendMessageRequest } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import {
  Client as ModernClient,
  StreamableHTTPClientTransport as ModernTransport,
} from '@modelcontextprotocol/client';
import { Client as SessionClient } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport as SessionTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { createClient } from '@waypost/client';
import type { Client } from '@waypost/client';
import {
  describeInBothModes,
  describeWithTestData,
  eventually,
  runWaypost,
  startA2aAgent,
  startMcpServer,
  startPublisher,
  startWaypost,
} from '@waypost/testing';
import type { Waypost } from '@waypost/testing';
import { ClientFactory as OldClientFactory } from 'a2a-sdk-0.3/client';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import Ajv2020 from 'ajv/dist/2020';

const CATALOG = '/.well-known/ai-catalog.json';
const INFO = { name: 'test', version: '1.0.0' };
const TOOLS = ['refund_order', 'find_invoice', 'list_payments', 'void_charge', 'split_bill'];
const SITES = {
  'jpamorgan__art-curator': 'art.jpamorgan.com',
  'alex-jb__council-for-slack-2026': 'council-for-slack.vercel.app',
};

const getJson = async (url: string): Promise<any> => (await fetch(url)).json();

describeInBothModes('publishing, crawling and routing', (mode) => {
  let waypost: Waypost;
  let admin: Client;
  let anonymous: Client;
  let agent;
  let tools;
  let publisher;

  beforeAll(async () => {
    [agent, tools, publisher] = await Promise.all([
      startA2aAgent({ name: 'accountant', reply: (text) => `Done: ${text}` }),
      startMcpServer({
        pageSize: 2,
        tools: TOOLS.map((name) => ({
          name,
          description: name.replace('_', ' an '),
          run: () => `Ran ${name}`,
        })),
      }),
      startPublisher(),
    ]);
    publisher.serveAgents('partner.example', ['translator', 'weather']);
    waypost = await startWaypost({
      mode,
      config: {
        services: [
          { name: 'billing', a2a: { url: agent.origin }, mcp: { url: tools.endpoint } },
          {
            name: 'proxied',
            a2a: { url: agent.origin, proxy: true },
            mcp: { url: tools.endpoint, proxy: true },
          },
          {
            name: 'payroll',
            visibility: 'private',
            description: 'Pays salaries',
            a2a: { url: agent.origin },
          },
        ],
        sources: ['partner.example'],
        network: publisher.network(Object.values(SITES).flatMap((host) => [host, `*.${host}`])),
      },
    });
    admin = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
    anonymous = createClient({ baseUrl: waypost.url });
    await waypost.settled();
  }, 180_000);

  afterAll(() => Promise.all([waypost?.close(), agent.stop(), tools.stop(), publisher.stop()]));

  const entries = async () => (await getJson(waypost.url + CATALOG)).entries;
  const entry = async (name) =>
    (await entries()).find(({ identifier }) => identifier === `urn:air:example.com:${name}`);

  it('lists public hosted services in the catalog, and nothing private or crawled', async () => {
    const names = (await entries()).map(({ identifier }) =>
      identifier.replace('urn:air:example.com:', ''),
    );
    expect(names.filter((name) => !name.startsWith('waypost'))).toEqual(
      ['billing', 'proxied'].flatMap((name) => [name, `${name}:a2a`, `${name}:mcp`]),
    );
    expect((await entry('billing:mcp')).capabilities).toEqual(expect.arrayContaining(TOOLS));
    expect((await fetch(`${waypost.url}/agents/payroll/ai-card.json`)).status).toBe(404);
  });

  it('serves the catalog under both names, in both shapes, and with 304s', async () => {
    const [catalog, ard] = await Promise.all(
      [CATALOG, '/.well-known/ard.json'].map((path) => fetch(waypost.url + path)),
    );
    expect(await ard.text()).toBe(await catalog.text());
    const headers = { 'if-none-match': catalog.headers.get('etag')! };
    expect((await fetch(waypost.url + CATALOG, { headers })).status).toBe(304);
    const { services } = await getJson(`${waypost.url}${CATALOG}?format=services`);
    expect(services.map(({ cardUrl }) => cardUrl)).toContain(
      `${waypost.url}/agents/billing/ai-card.json`,
    );
  });

  describe.each(['billing', 'proxied'])('from the published cards of %s', (name) => {
    it('the official A2A clients build themselves and complete a call', async () => {
      const client = await new ClientFactory().createFromUrl((await entry(`${name}:a2a`)).url, '');
      const message = { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text: 'hi' }] };
      expect(await client.sendMessage(SendMessageRequest.fromJSON({ message }))).toMatchObject({
        parts: [{ content: { value: 'Done: hi' } }],
      });

      const old = await new OldClientFactory().createFromUrl(`${waypost.url}/agents/${name}/`);
      const answer = await old.sendMessage({
        message: {
          kind: 'message',
          messageId: randomUUID(),
          role: 'user',
          parts: [{ kind: 'text', text: 'hi' }],
        },
      });
      expect(answer).toMatchObject({ parts: [{ text: 'Done: hi' }] });
    });

    it('the official MCP clients connect and call a tool', async () => {
      const url = new URL((await getJson((await entry(`${name}:mcp`)).url)).remotes[0].url);
      const [session, modern] = [
        new SessionClient(INFO),
        new ModernClient(INFO, { versionNegotiation: { mode: 'auto' } }),
      ];
      await Promise.all([
        session.connect(new SessionTransport(url)),
        modern.connect(new ModernTransport(url)),
      ]);
      for (const client of [session, modern]) {
        const { content } = await client.callTool({ name: 'split_bill', arguments: {} });
        expect(content).toEqual([{ type: 'text', text: 'Ran split_bill' }]);
        await client.close();
      }
    });
  });

  describeWithTestData("what is published, by the standards' schemas", 'schemas', (folder) => {
    function faultsOf(file, pointer, document) {
      const schema = JSON.parse(readFileSync(join(folder, file), 'utf8'));
      const ajv = new (schema.$schema.includes('2020') ? Ajv2020 : Ajv)({
        strict: false,
        allErrors: true,
      });
      addFormats(ajv).addSchema(schema, 'schema');
      return ajv.validate(`schema#${pointer}`, document) ? [] : ajv.errors;
    }

    it('has valid entries and valid native cards', async () => {
      const cardSchemas = {
        'application/a2a-agent-card+json': ['a2a/a2a-0.3.0.json', '/definitions/AgentCard'],
        'application/mcp-server-card+json': ['mcp/server-card.schema.json', '/$defs/ServerCard'],
      };
      const all = await entries();
      expect(all.flatMap((one) => faultsOf('ard/ard-entry.schema.json', '', one))).toEqual([]);
      const natives = all.filter(({ type }) => type in cardSchemas);
      expect(natives.length).toBeGreaterThanOrEqual(4);
      for (const { type, url } of natives) {
        const [file, pointer] = cardSchemas[type];
        expect(faultsOf(file, pointer, await getJson(url))).toEqual([]);
      }
    });
  });

  it('routes to a crawled service, and gives reasons for a rejection', async () => {
    const { candidates } = await anonymous.route({ body: { need: 'weather' } });
    expect(candidates[0]).toMatchObject({
      identifier: 'urn:air:partner.example:weather',
      endpoint: 'https://partner.example/agents/weather',
      trust: 'domain',
    });
    expect(
      await anonymous.route({ body: { need: 'weather', require: { protocol: 'mcp' } } }),
    ).toMatchObject({
      outcome: 'no-match',
      rejected: [
        { identifier: 'urn:air:partner.example:weather', reasons: [{ code: 'protocol' }] },
      ],
    });
  });

  it('routes to a private service only for those who may see it', async () => {
    const body = { need: 'pays salaries' };
    expect((await admin.route({ body })).candidates[0]?.serviceId).toBe('payroll');
    expect(JSON.stringify(await anonymous.route({ body }))).not.toContain('payroll');
  });

  it('publishes what an admin declares, and leaves to the file what the file manages', async () => {
    const body = {
      description: 'Rates',
      mcp: { url: 'https://rates.example/mcp', tools: [{ name: 'convert' }] },
      health: false,
    };
    await expect(anonymous.declareService({ id: 'rates', body })).rejects.toMatchObject({
      status: 401,
    });
    await expect(admin.declareService({ id: 'billing', body })).rejects.toMatchObject({
      status: 409,
    });

    await admin.declareService({ id: 'rates', body });
    await waypost.settled();
    expect(await entry('rates')).toMatchObject({ description: 'Rates' });
    await admin.removeService({ id: 'rates' });
    await waypost.settled();
    expect(await entry('rates')).toBeUndefined();
  });

  it('keeps the last good services while their publisher is down', async () => {
    const [{ id }] = (await admin.listSources()).items;
    publisher.fault('partner.example', { status: 503 });
    await admin.refreshSource({ id });
    await waypost.settled();
    publisher.heal();
    expect(await admin.getSource({ id })).toMatchObject({ state: 'failing', services: 2 });
    expect((await anonymous.route({ body: { need: 'translator' } })).outcome).toBe('matched');
  });

  describeWithTestData('whole sites as they were published', 'corpus', (corpus) => {
    it('are listed, and routed to where they have an endpoint', async () => {
      const ids: string[] = [];
      for (const [folder, host] of Object.entries(SITES)) {
        publisher.serveFolder(`https://${host}`, join(corpus, folder));
        ids.push((await admin.addSource({ body: { url: host } })).id);
      }
      await waypost.settled();
      const [art, council] = await Promise.all(ids.map((source) => admin.listServices({ source })));
      expect([art.total, council.total]).toEqual([2, 1]);

      for (const protocol of ['a2a', 'mcp']) {
        const { candidates } = await anonymous.route({
          body: { need: 'browse artworks by an artist', require: { protocol } },
        });
        expect(candidates[0]?.endpoint).toBe(`https://api.art.jpamorgan.com/${protocol}`);
      }
      const { rejected } = await anonymous.route({
        body: { need: 'council deliberate on a decision' },
      });
      expect(rejected).toMatchObject([
        { serviceId: council.items[0].id, reasons: [{ code: 'endpoint' }] },
      ]);
    });
  });

  it('gives another Waypost each public service once, with every capability', async () => {
    const other = await startWaypost({
      config: { host: { domain: 'other.example' }, sources: [waypost.url] },
    });
    try {
      await other.settled();
      const outline = ({ items }) =>
        items
          .filter(({ identifier }) => !identifier.includes(':waypost'))
          .map(({ identifier, interfaces }) => ({
            identifier,
            interfaces: interfaces.map(({ protocol, endpoint, capabilities }) => ({
              protocol,
              endpoint,
              capabilities: capabilities.map(({ name }) => name).sort(),
            })),
          }))
          .sort((a, b) => a.identifier.localeCompare(b.identifier));
      const crawled = outline(await createClient({ baseUrl: other.url }).listServices());
      expect(crawled).toHaveLength(2);
      expect(crawled).toEqual(outline(await anonymous.listServices({ hosted: true })));
    } finally {
      await other.close();
    }
  }, 120_000);

  if (mode === 'cluster') {
    it('answers 503 while no matcher is alive, keeps publishing, and recovers', async () => {
      const route = () => anonymous.route({ body: { need: 'weather' } });
      await waypost.process('matcher').kill();
      await expect(route()).rejects.toMatchObject({ status: 503 });
      expect(await entry('billing')).toBeDefined();
      await waypost.process('matcher').start();
      expect((await eventually(route)).outcome).toBe('matched');
    });
  } else {
    it('refuses a second process on its data folder, but not after it was killed', async () => {
      const second = await runWaypost(['serve', '--port', '0'], {
        cwd: waypost.folder,
        env: waypost.env,
      });
      expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(waypost.dataDir) });

      const before = await entries();
      await waypost.process('gateway').kill();
      await waypost.process('gateway').start();
      expect(await entries()).toEqual(before);
    }, 120_000);
  }
});
