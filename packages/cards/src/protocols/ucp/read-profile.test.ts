import { faults, read, serviceOf } from '../../samples.test-data';

const endpoint = 'https://example.org/ucp';
const version = '2026-08-25';
const schema = 'https://ucp.dev/schema.json';
const current = {
  ucp: {
    version,
    payment_handlers: {},
    services: {
      'dev.ucp.shopping': [
        { version, transport: 'embedded' },
        { version, transport: 'mcp', endpoint },
      ],
    },
    capabilities: {
      'dev.ucp.shopping.checkout': [{ version, schema }],
      'dev.ucp.common.payment.ap2_mandate': [{ version, schema }],
    },
  },
  keys: [{ kid: 'k1', kty: 'unheard-of' }],
};

it('reads a current UCP profile, its keys and its support for AP2 mandates', () => {
  expect(faults(read(current))).toEqual([]);
  expect(serviceOf(current)).toMatchObject({
    name: 'example.org',
    metadata: { ucpVersion: version, ucpKeys: 'k1' },
    interfaces: [
      {
        protocol: 'ucp',
        transport: 'mcp',
        endpoint,
        features: { ap2Mandates: true },
        capabilities: [{ name: 'dev.ucp.shopping.checkout', kind: 'ucp' }, { kind: 'ucp' }],
      },
    ],
  });
});

it('reads the first shape, and gives each service its own capabilities', () => {
  const { interfaces } = serviceOf({
    ucp: {
      version: '2026-01-11',
      services: {
        'dev.ucp.shopping': { rest: { endpoint }, mcp: { endpoint: `${endpoint}/mcp` } },
        'org.example.hotels': { rest: { endpoint: `${endpoint}/hotels` } },
      },
      capabilities: [{ name: 'org.example.hotels.book' }, { name: 'dev.ucp.shopping.order' }],
    },
  });
  expect(interfaces).toMatchObject([
    {
      endpoint,
      alternates: [{ transport: 'mcp' }],
      capabilities: [{ name: 'dev.ucp.shopping.order' }],
    },
    { endpoint: `${endpoint}/hotels`, capabilities: [{ name: 'org.example.hotels.book' }] },
  ]);
});

it('reports a private key', () => {
  expect(faults(read({ ...current, keys: [{ kid: 'k1', kty: 'EC', d: 'secret' }] }))).toEqual([
    'private-key /keys/0',
  ]);
});
