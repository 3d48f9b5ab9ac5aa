import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { AgentCard } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { describeWithTestData, startA2aAgent } from '@waypost/testing';
import { A2AClient } from 'a2a-sdk-0.3/client';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import Ajv2020 from 'ajv/dist/2020';
import {
  digestOf,
  generateSigningKey,
  legacyMcpCard,
  reportDocument,
  serverJson,
  writeCatalog,
} from '..';
import {
  a2a,
  bytesOf,
  crawlInline,
  host,
  liveMcp,
  publish,
  read,
  serviceOf,
  settingsAt,
} from '../samples.test-data';

const settings = settingsAt();
const auth = {
  schemes: ['oauth2', 'bearer', 'apiKey', 'mtls'],
  issuer: 'https://auth.example.org',
  scopes: ['pay'],
  apiKey: { in: 'header', name: 'X-Key' },
};
const mcpAnswers = {
  prompts: [{ name: 'plan', arguments: [{ name: 'goal', required: true }] }],
  resources: [{ name: 'Table', uri: 'rates://table' }],
};
const dual = () =>
  host(
    {
      title: 'Billing 💸',
      description: `${'Refunds orders and finds invoices. '.repeat(5)}`,
      tags: ['finance'],
      metadata: { region: 'eu' },
      a2a: { url: 'https://pay.example.org/rpc', skills: [{ name: 'Refund' }], auth },
      mcp: { url: 'http://billing:8081/mcp', proxy: true, auth },
    },
    { mcp: liveMcp('http://billing:8081/mcp', mcpAnswers) },
  );
const fromCard = (members) =>
  host({ a2a: { url: 'https://example.org' } }, { a2a: serviceOf(a2a(members)) });

describe('a publication', () => {
  it('has an entry for its AI Card and a sibling for each native card, with their digests', async () => {
    const { entries, cards } = await publish(dual());
    const link = { 'dev.waypost.aiCard': 'urn:air:example.org:billing' };
    expect(entries).toMatchObject([
      {
        identifier: 'urn:air:example.org:billing',
        digest: digestOf(cards.ai),
        capabilities: ['Refund', 'convert', 'plan', 'Table'],
      },
      {
        identifier: 'urn:air:example.org:billing:a2a',
        digest: digestOf(cards.a2a),
        extensions: link,
      },
      {
        identifier: 'urn:air:example.org:billing:mcp',
        digest: digestOf(cards.mcp),
        extensions: link,
      },
    ]);
    expect(entries[0].representativeQueries).toEqual([
      'Refund',
      'Converts an amount',
      'plan',
      'Table',
    ]);
  });

  it('has two queries even when the service says nothing', async () => {
    const { entries } = await publish(host({ mcp: { url: 'https://example.org/mcp', tools: [] } }));
    expect(entries[0].representativeQueries).toEqual(['billing', 'use billing']);
  });

  it('is the same after a store has reordered its members', async () => {
    const reverse = (_, value) =>
      value?.constructor?.name === 'Object'
        ? Object.fromEntries(Object.entries(value).reverse())
        : value;
    const stored = (value) => JSON.parse(JSON.stringify(value, reverse));
    const publication = await publish(dual());
    expect(await publish(stored(dual()))).toEqual(publication);
    expect(writeCatalog([stored(publication)], { settings })).toBe(
      writeCatalog([publication], { settings }),
    );
  });

  it('passes a strict check, in every document', async () => {
    const publication = await publish(dual(), [await generateSigningKey()]);
    const catalogs = [false, true].map((inline) =>
      writeCatalog([publication], { settings, inline }),
    );
    for (const text of [...Object.values(publication.cards), ...catalogs]) {
      expect(reportDocument(bytesOf(text)).problems).toEqual([]);
    }
  });

  it("offers an agent only to the clients that it speaks to, and keeps its card's own members", async () => {
    const card = JSON.parse((await publish(fromCard({ pricing: 'free' }))).cards.a2a);
    expect(card).toMatchObject({
      pricing: 'free',
      supportedInterfaces: [{ protocolVersion: '1.0' }],
    });
    expect(card.url).toBeUndefined();
  });

  it('lets both official A2A clients complete a call', async () => {
    const agent = await startA2aAgent();
    try {
      const { cards } = await publish(
        host({ a2a: { url: agent.endpoint, skills: [{ name: 'Echo' }], auth } }),
      );
      const current = await new ClientFactory().createFromAgentCard(
        AgentCard.fromJSON(JSON.parse(cards.a2a)),
      );
      await current.sendMessage({
        message: { messageId: '1', role: 1, parts: [{ content: { $case: 'text', value: 'new' } }] },
      });
      const message = {
        kind: 'message',
        messageId: '2',
        role: 'user',
        parts: [{ kind: 'text', text: 'old' }],
      };
      await new A2AClient(JSON.parse(cards.a2a)).sendMessage({ message });
      expect(agent.messages).toEqual(['new', 'old']);
    } finally {
      await agent.stop();
    }
  });
});

describe('a catalog', () => {
  const named = (name) =>
    publish(host({ name, mcp: { url: 'https://example.org/mcp', tools: [] } }));

  it('is in identifier order, and keeps the link of an entry that has no card', async () => {
    const registry = {
      identifier: 'urn:air:example.org:waypost:registry',
      type: 'application/ai-registry+json',
      url: 'https://example.org/ard',
    };
    const publications = [{ entries: [registry], cards: {} }, await named('b'), await named('a')];
    const { specVersion, entries } = JSON.parse(
      writeCatalog(publications, { settings, inline: true }),
    );
    expect(specVersion).toBe('0.9');
    expect(entries.map(({ identifier, url }) => [identifier.slice(20), url])).toEqual([
      ['a', undefined],
      ['a:mcp', undefined],
      ['b', undefined],
      ['b:mcp', undefined],
      ['waypost:registry', registry.url],
    ]);
  });

  it("has the first draft's shape on request", async () => {
    const text = writeCatalog([await publish(dual())], { settings, format: 'services' });
    expect(JSON.parse(text).services).toMatchObject([
      {
        id: 'urn:air:example.org:billing',
        cardUrl: 'https://example.org/agents/billing/ai-card.json',
      },
    ]);
    expect(read(text).entries).toHaveLength(1);
  });

  it('gives each service once when crawled, though they share an endpoint', async () => {
    const services = crawlInline(
      writeCatalog([await named('a'), await named('b'), await publish(dual())], {
        settings,
        inline: true,
      }),
    );
    expect(services.map(({ name }) => name)).toEqual(['a', 'b', 'billing']);
    expect(
      services[2].interfaces.map(({ capabilities, auth }) => ({ capabilities, auth })),
    ).toEqual(dual().service.interfaces.map(({ capabilities, auth }) => ({ capabilities, auth })));
  });
});

it('writes the older MCP card that scanners probe for', () => {
  expect(legacyMcpCard(dual().service)).toMatchObject({
    serverInfo: { name: 'billing', version: '3.1.0' },
    transport: { type: 'streamable-http', endpoint: 'https://example.org/agents/billing/mcp' },
    capabilities: { tools: {} },
    tools: [{ name: 'convert' }],
  });
  expect([legacyMcpCard(fromCard({}).service), serverJson(fromCard({}).service)]).toEqual([
    undefined,
    undefined,
  ]);
});

describeWithTestData("the standards' schemas", 'schemas', (schemas) => {
  const errors = (Validator, file, pointer, json) => {
    const ajv = addFormats(new Validator({ strict: false, validateSchema: false }));
    ajv.addSchema(JSON.parse(readFileSync(join(schemas, file), 'utf8')), 'root');
    const validate = ajv.getSchema(`root${pointer}`);
    return validate(typeof json === 'string' ? JSON.parse(json) : json) ? [] : validate.errors;
  };

  it('accept every document of a signed service', async () => {
    const publication = await publish(dual(), [await generateSigningKey()]);
    const olderReaders = { ...settings, catalog: { specVersion: '1.0' } };
    expect(
      [
        errors(Ajv, 'a2a/a2a-0.3.0.json', '#/definitions/AgentCard', publication.cards.a2a),
        errors(Ajv2020, 'mcp/server-card.schema.json', '#/$defs/ServerCard', publication.cards.mcp),
        errors(Ajv, 'mcp/server-2025-12-11.schema.json', '', serverJson(dual().service)),
        errors(
          Ajv2020,
          'ard/ard-entry.schema.json',
          '#/$defs/ArdManifest',
          writeCatalog([publication], { settings }),
        ),
        errors(
          Ajv2020,
          'ard/v0.9/ai-catalog.schema.json',
          '',
          writeCatalog([publication], { settings: olderReaders, inline: true }),
        ),
      ].flat(),
    ).toEqual([]);
  });

  it('accept the card of an agent that speaks only 1.0, and one rebuilt from 0.1', async () => {
    const current = await publish(
      fromCard({ securitySchemes: { k: { type: 'apiKey', in: 'query', name: 'key' } } }),
    );
    expect(errors(Ajv2020, 'a2a/agent-card-1.0.1.resolved.json', '', current.cards.a2a)).toEqual(
      [],
    );
    const oldest = await publish(
      fromCard({
        supportedInterfaces: undefined,
        url: 'https://example.org/',
        provider: null,
        authentication: { schemes: ['Bearer'] },
        skills: ['chat'],
      }),
    );
    expect(errors(Ajv, 'a2a/a2a-0.3.0.json', '#/definitions/AgentCard', oldest.cards.a2a)).toEqual(
      [],
    );
  });
});
