import { a2a, faults, read, serviceOf } from '../../samples.test-data';

const faceOf = (members) => serviceOf(a2a(members)).interfaces[0];
const older = (members) => ({ supportedInterfaces: undefined, ...members });

describe('where an A2A card is called', () => {
  it('keeps the card and the endpoint as separate facts', () => {
    expect(faceOf({})).toMatchObject({
      cardUrl: 'https://example.org/card.json',
      endpoint: 'https://example.org/a2a',
      transport: 'JSONRPC',
      protocolVersions: ['1.0'],
      features: { streaming: true },
    });
    expect(faults(read(a2a()))).toEqual([]);
  });

  it.each([
    ['HTTP', 'HTTP+JSON'],
    ['a2a', 'JSONRPC'],
  ])('reads "protocol": "%s" in an interface as %s', (protocol, transport) => {
    const card = a2a({ supportedInterfaces: [{ url: 'https://example.org/a2a', protocol }] });
    expect(serviceOf(card).interfaces).toMatchObject([{ transport }]);
  });

  it('prefers supportedInterfaces to url, and joins bindings that differ only in version', () => {
    const url = 'https://pay.example.org/rpc';
    const iface = faceOf({
      url: 'https://example.org/old',
      supportedInterfaces: [
        { url, protocolBinding: 'JSONRPC', protocolVersion: '1.0', tenant: 't1' },
        { url, protocolBinding: 'json-rpc', protocolVersion: '0.3.0', tenant: 't1' },
        { url: 'pay.example.org:443', protocolBinding: 'GRPC', protocolVersion: '1.0' },
      ],
    });
    expect(iface).toMatchObject({ endpoint: url, tenant: 't1', protocolVersions: ['1.0', '0.3'] });
    expect(iface.alternates).toEqual([
      { endpoint: 'pay.example.org:443', transport: 'GRPC', protocolVersions: ['1.0'] },
    ]);
  });

  it('reads the members of 0.3', () => {
    const additionalInterfaces = [{ url: 'https://example.org/rpc', transport: 'JSONRPC' }];
    const members = {
      url: 'https://example.org/v1',
      preferredTransport: 'HTTP+JSON',
      protocolVersion: '0.3.0',
    };
    expect(faceOf(older({ ...members, additionalInterfaces }))).toMatchObject({
      transport: 'HTTP+JSON',
      protocolVersions: ['0.3'],
      alternates: [{ endpoint: 'https://example.org/rpc' }],
    });
  });

  it.each([
    [older({}), 'missing-endpoint /supportedInterfaces'],
    [older({ url: 'ask the billing team' }), 'invalid-endpoint /url'],
    [older({ url: 'javascript:alert(1)' }), 'invalid-endpoint /url'],
    [older({ url: 'https://${HOST}/a2a' }), 'endpoint-template /url'],
    [
      { url: 'https://example.org/other', supportedInterfaces: [{ url: 'soon' }] },
      'invalid-endpoint /supportedInterfaces/0/url',
    ],
  ])('has nothing to call, and names the field, for %j', (members, fault) => {
    expect(faceOf(members).endpoint).toBeUndefined();
    expect(faults(read(a2a(members)))).toContain(fault);
  });

  it('reads only the first of very many interfaces, and says so', () => {
    const supportedInterfaces = Array.from({ length: 60 }, (_, n) => ({
      url: `https://example.org/${n}`,
    }));
    expect(faceOf({ supportedInterfaces }).alternates).toHaveLength(49);
    expect(faults(read(a2a({ supportedInterfaces })))).toContain('too-many /supportedInterfaces');
  });

  it('resolves a path against the card, and takes credentials out of a URL', () => {
    expect(faceOf(older({ url: '/rpc' })).endpoint).toBe('https://example.org/rpc');
    expect(faceOf(older({ url: 'https://me:pw@example.org/rpc' })).endpoint).toBe(
      'https://example.org/rpc',
    );
  });
});

describe('what an A2A card asks of callers', () => {
  const bearer = { type: 'http', scheme: 'Bearer' };
  const key = { type: 'apiKey', in: 'header', name: 'X-Key' };
  const oauth = {
    oauth2MetadataUrl: 'https://auth.example.org/.well-known/oauth-authorization-server/t1',
    flows: { clientCredentials: { tokenUrl: 'https://auth.example.org/token', scopes: {} } },
  };

  it.each([
    ['nothing', {}, { schemes: [] }],
    ['0.1', { authentication: { schemes: ['Bearer', 'x402'] } }, { schemes: ['bearer', 'other'] }],
    ['0.1, open', { authentication: { schemes: ['public'] } }, { schemes: [] }],
    ['0.3', { securitySchemes: { b: bearer }, security: [{ b: [] }] }, { schemes: ['bearer'] }],
    ['schemes alone', { securitySchemes: { b: bearer } }, { schemes: ['bearer'] }],
    [
      'an empty way',
      { securitySchemes: { b: bearer }, security: [{ b: [] }, {}] },
      { schemes: ['bearer'], optional: true },
    ],
    [
      'two together',
      { securitySchemes: { b: bearer, k: key }, security: [{ b: [], k: [] }] },
      {
        schemes: ['bearer', 'apiKey'],
        combinations: [['bearer', 'apiKey']],
        apiKey: { in: 'header', name: 'X-Key' },
      },
    ],
    [
      '1.0',
      {
        securitySchemes: { o: { oauth2SecurityScheme: oauth } },
        securityRequirements: [{ schemes: { o: { list: ['pay'] } } }],
      },
      {
        schemes: ['oauth2'],
        issuer: 'https://auth.example.org/t1',
        tokenUrl: 'https://auth.example.org/token',
        scopes: ['pay'],
      },
    ],
    [
      'OpenID',
      {
        securitySchemes: {
          o: {
            type: 'openIdConnect',
            openIdConnectUrl: 'https://id.example.org/t1/.well-known/openid-configuration',
          },
        },
      },
      { schemes: ['oauth2'], issuer: 'https://id.example.org/t1' },
    ],
    [
      "the SDK's inner form",
      {
        securitySchemes: {
          b: { scheme: { $case: 'httpAuthSecurityScheme', value: { scheme: 'Basic' } } },
        },
      },
      { schemes: ['basic'] },
    ],
    ['an undefined scheme', { security: [{ mystery: [] }] }, { schemes: ['other'] }],
  ])('reads %s', (_, members, auth) => {
    expect(faceOf(members).auth).toEqual(auth);
  });

  it('leaves a card open when only one of its skills needs a credential', () => {
    const skills = [{ id: 'look' }, { id: 'pay', security: [{ b: [] }] }];
    const iface = faceOf({ securitySchemes: { b: bearer }, skills });
    expect(iface.auth).toEqual({ schemes: ['bearer'], optional: true });
    expect(iface.capabilities.map(({ auth }) => auth)).toEqual([
      undefined,
      { schemes: ['bearer'] },
    ]);
  });
});

it('reads skills from a map or from bare names, and past a faulty one', () => {
  const names = (skills) => faceOf({ skills }).capabilities.map(({ id, name }) => `${id} ${name}`);
  expect(names({ fx: { name: 'Convert' }, tax: {} })).toEqual(['fx Convert', 'tax tax']);
  expect(names(['chat', {}, null, { name: 'Pay' }])).toEqual(['chat chat', 'Pay Pay']);
});
