import { capabilityKey, serviceSchema } from '@waypost/model';
import fc from 'fast-check';
import {
  legacyMcpCard,
  mergeListings,
  readDocument,
  readInline,
  reportDocument,
  serverJson,
  serviceFromEntry,
  servicesFromCard,
  verifyDocument,
  writeCatalog,
} from '.';
import {
  a2a,
  bytesOf,
  crawlInline,
  entry,
  host,
  listing,
  liveMcp,
  mcp,
  publish,
  read,
  settingsAt,
} from './samples.test-data';

const runs = (numRuns) => ({ seed: Number(process.env.WAYPOST_TEST_SEED ?? 20261225), numRuns });
const url = 'https://example.org/x';
const signatures = [
  { protected: Buffer.from('{"alg":"ES256","kid":"k"}').toString('base64url'), signature: 'AA' },
];
const security = {
  securitySchemes: {
    o: { type: 'oauth2', flows: { implicit: { authorizationUrl: url, scopes: { a: 'A' } } } },
    k: { apiKeySecurityScheme: { name: 'K' } },
  },
  security: [{ o: ['a'], k: [] }],
};
const tools = [{ name: 'a', inputSchema: { type: 'object' } }];
const SAMPLES = [
  a2a({
    ...security,
    signatures,
    provider: { organization: 'O', url },
    capabilities: { extensions: [{ uri: url }] },
  }),
  a2a({
    supportedInterfaces: undefined,
    url,
    authentication: { schemes: ['bearer'] },
    additionalInterfaces: [{ url, transport: 'GRPC' }],
  }),
  mcp({
    tools,
    prompts: [{ name: 'p', arguments: [{ name: 'x' }] }],
    icons: [{ src: url }],
    remotes: [
      {
        url: 'https://{h}/',
        variables: { h: { default: 'a' } },
        headers: [{ name: 'K', isSecret: true }],
      },
    ],
  }),
  {
    serverInfo: { name: 'a' },
    transport: { type: 'sse', endpoint: '/sse' },
    authentication: { required: true, schemes: ['oauth2'], scopes: ['a'] },
  },
  {
    servers: [
      { name: 'a', url },
      { name: 'b', transports: { sse: url } },
    ],
  },
  { servers: [{ server: mcp({ packages: [{}] }), _meta: {} }], metadata: { nextCursor: 'n' } },
  {
    ucp: {
      version: '1',
      services: { a: [{ transport: 'rest', endpoint: url }] },
      capabilities: { 'a.b': [{}] },
    },
    keys: [{ kid: 'k' }],
  },
  {
    specVersion: '1.0',
    id: 'a',
    name: 'A',
    updatedAt: '2026-01-01',
    protocols: { a2a: { protocolSpecific: a2a() }, x: { data: { locators: [{ uri: url }] } } },
  },
  {
    host: { displayName: 'H' },
    entries: [
      entry('a', {
        data: a2a(),
        digest: `sha256:${'0'.repeat(64)}`,
        publisher: { displayName: 'P' },
        trustManifests: [
          {
            contributor: 'did:web:example.org',
            signature: { profile: 'did-web-v1', signer: 'did:web:example.org' },
          },
        ],
      }),
      entry('b', {
        updatedAt: '2026-01-01T00:00:00Z',
        extensions: { 'dev.waypost.aiCard': 'urn:air:example.org:a' },
      }),
      entry('c', { type: 'application/ai-catalog+json', data: { entries: [entry('d')] } }),
    ],
  },
];

const nasty = fc.constantFrom(
  '__proto__',
  'constructor',
  'toJSON',
  '\0',
  'a\ud800',
  '\udc00',
  '',
  ' ',
  'dynamic',
  url,
  'http://[',
  'http://localhost:1',
  'name',
  'url',
  '9999-12-31T23:59:59-12:00',
);
const anything = fc.oneof(
  nasty,
  fc.jsonValue({ maxDepth: 2 }),
  fc.array(nasty),
  fc.dictionary(nasty, nasty),
);

/** A sample in which some values are replaced and some members added. */
const damaged = fc
  .tuple(
    fc.constantFrom(...SAMPLES),
    fc.array(fc.tuple(fc.nat(), anything, fc.option(nasty)), { minLength: 1, maxLength: 4 }),
  )
  .map(([sample, edits]) => {
    const json = JSON.parse(JSON.stringify(sample));
    const places = (value) =>
      value && typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])])
        : [];
    const all = places(json);
    for (const [index, value, added] of edits) {
      const [holder, key] = all[index % all.length];
      Object.defineProperty(holder, added ?? key, { value, enumerable: true, configurable: true });
    }
    return bytesOf(json);
  });

function servicesOf(reading) {
  if (reading.kind !== 'catalog') return reading.services ?? [];
  return reading.entries.flatMap((one) => {
    const inline = readInline(one);
    return inline.services ? servicesFromCard(one, inline) : serviceFromEntry(one);
  });
}

function expectStorable(value) {
  const text = JSON.stringify(value).replaceAll('\\\\', '');
  expect(text).not.toMatch(/\\u0000|\\ud[89a-f]|[{,]"__proto__":/);
}

it('reads any bytes without throwing', () => {
  const spliced = fc
    .tuple(fc.constantFrom(...SAMPLES), fc.nat(600), fc.nat(20), fc.uint8Array({ maxLength: 4 }))
    .map(([sample, at, length, bytes]) =>
      Buffer.concat([
        bytesOf(sample).subarray(0, at),
        bytes,
        bytesOf(sample).subarray(at + length),
      ]),
    );
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array(), spliced), (bytes) => {
      const report = reportDocument(bytes);
      expect(report.readable || report.problems.length === 1).toBe(true);
      expectStorable(report);
    }),
    runs(1000),
  );
});

it('gives services that fit the model and the store, whatever a document holds', async () => {
  await fc.assert(
    fc.asyncProperty(damaged, async (bytes) => {
      const reading = readDocument(bytes, { url });
      const services = mergeListings(servicesOf(reading).map((one) => listing(one))).map(
        ({ service }) => service,
      );
      const checks = (reading.entries ?? [undefined]).map((one) =>
        verifyDocument({ entry: one, reading, url }, async () => bytes),
      );
      const verified = await Promise.all(checks);
      for (const service of services) serviceSchema.parse(service);
      expect(verified.filter(({ signed }) => signed)).toEqual([]);
      expectStorable([
        services,
        reading.problems,
        verified,
        reportDocument(bytes),
        services.map(serverJson),
        services.map(legacyMcpCard),
      ]);
      expect(Object.keys(Object.prototype)).toEqual([]);
    }),
    runs(1200),
  );
});

it('publishes a valid card, whatever a hosted service says of itself', async () => {
  await fc.assert(
    fc.asyncProperty(damaged, fc.boolean(), async (bytes, proxy) => {
      const { kind, services } = readDocument(bytes, { url });
      if (kind !== 'a2a' && kind !== 'mcp') return;
      const hosted = host(
        { [kind]: { url: 'http://billing:8080', proxy } },
        { [kind]: services[0] },
      );
      const publication = await publish(hosted);
      expectStorable([hosted, publication]);
      expect(proxy && JSON.stringify([hosted.service, publication]).includes('localhost')).toBe(
        false,
      );
      for (const text of Object.values(publication.cards)) {
        expect(read(text).problems.filter(({ severity }) => severity === 'error')).toEqual([]);
      }
    }),
    runs(600),
  );
});

it('reads what it writes as the same service', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary', minLength: 1 }),
    fc.string({ minLength: 1, maxLength: 150 }),
    nasty.filter(Boolean),
  );
  const some = (members, ...requiredKeys) => fc.record(members, { requiredKeys });
  const list = (item) => fc.array(item, { maxLength: 3 });
  const auth = some(
    {
      schemes: fc.subarray(['bearer', 'apiKey', 'basic', 'oauth2', 'mtls']),
      issuer: fc.constant('https://auth.example.org/t'),
      scopes: fc.constant(['a']),
    },
    'schemes',
  );
  const iface = { url: fc.constant('https://pay.example.org/x'), proxy: fc.boolean(), auth };
  const declaration = some(
    {
      title: text,
      description: text,
      version: fc.constantFrom('1.2.3', 'beta'),
      tags: list(text),
      examples: list(text),
      maturity: fc.constantFrom('preview', 'stable'),
      metadata: fc.dictionary(text, text),
      a2a: some(
        {
          ...iface,
          streaming: fc.boolean(),
          skills: list(
            some(
              { name: text, id: text, description: text, tags: list(text), examples: list(text) },
              'name',
            ),
          ),
        },
        'url',
        'skills',
      ),
      mcp: some(iface, 'url'),
    },
    'mcp',
  );
  const answers = some({
    tools: list(
      some(
        {
          name: text,
          description: text,
          inputSchema: fc.dictionary(text, fc.integer()),
          annotations: some({ readOnlyHint: fc.boolean() }),
        },
        'name',
      ),
    ),
    prompts: list(
      some(
        {
          name: text,
          arguments: list(some({ name: text, description: text, required: fc.boolean() }, 'name')),
        },
        'name',
      ),
    ),
    resources: list(some({ name: text, uri: text, mimeType: fc.constant('text/csv') }, 'uri')),
  });
  // A crawl adds the entries and their queries, and finds an inline card at no address.
  const essence = ({ publisher, interfaces, ...service }) => ({
    ...service,
    entries: undefined,
    examples: undefined,
    updatedAt: undefined,
    cardUrl: undefined,
    publisher: publisher.identifier,
    interfaces: interfaces.map((one) => ({
      ...one,
      capabilities: new Map(one.capabilities.map((each) => [capabilityKey(each), each])),
      card: undefined,
      cardUrl: undefined,
    })),
  });

  await fc.assert(
    fc.asyncProperty(declaration, answers, async (declared, said) => {
      const hosted = host(declared, { mcp: liveMcp(declared.mcp.url, said) });
      const crawled = crawlInline(
        writeCatalog([await publish(hosted)], { settings: settingsAt(), inline: true }),
      );
      expect(crawled.map(essence)).toEqual([essence(hosted.service)]);
      expect(crawled[0].examples).toEqual(expect.arrayContaining(hosted.service.examples));
    }),
    runs(200),
  );
});
