import { decisionSchema } from '@waypost/model';
import {
  ADMIN,
  billing,
  iface,
  idsOf,
  indexOf,
  OTHERS,
  record,
  REFUND,
  routeIn,
  tool,
} from '../testing';

const NEED = 'refund order 1042';
const SINCE = '2026-01-01T00:00:00Z';
const copy = (id, rest = {}) =>
  billing({ id, sourceId: id, identifier: `urn:air:example.com:${id}`, entries: [], ...rest });
const reasons = ({ rejected }) =>
  rejected.map(({ serviceId, reasons }) => [serviceId, ...reasons.map(({ code }) => code)]);

describe('a route', () => {
  it('holds all that the call needs', () => {
    const auth = { schemes: ['oauth2'], issuer: 'https://auth.example.com', scopes: ['billing'] };
    const inputSchema = { type: 'object', required: ['order'] };
    const index = indexOf(
      billing({
        interfaces: [
          iface([{ ...REFUND, inputSchema }], { auth, cardUrl: 'https://example.com/card' }),
        ],
      }),
    );
    const decision = decisionSchema.parse(routeIn(index, NEED));
    expect(decision).toMatchObject({
      outcome: 'matched',
      confidence: decision.candidates[0].score,
    });
    expect(decision.candidates[0]).toMatchObject({
      identifier: 'urn:air:example.com:billing',
      endpoint: 'https://example.com/mcp',
      cardUrl: 'https://example.com/card',
    });
    expect(decision.candidates[0].call).toEqual({
      transport: 'streamable-http',
      protocolVersions: ['2025-11-25'],
      tool: 'refund',
      inputSchema,
      auth,
    });
  });

  it("gives the binding that fits, a skill's id and its own auth", () => {
    const skill = { ...REFUND, kind: 'skill', id: 'refund-v2', auth: { schemes: ['bearer'] } };
    const alternates = [
      {
        endpoint: 'https://example.com/grpc',
        transport: 'GRPC',
        protocolVersions: ['1.0'],
        tenant: 't',
      },
    ];
    const index = indexOf(
      billing({
        interfaces: [iface([skill], { protocol: 'a2a', transport: 'JSONRPC', alternates })],
      }),
    );
    expect(routeIn(index, NEED, { require: { transport: 'grpc' } }).candidates).toMatchObject([
      {
        endpoint: 'https://example.com/grpc',
        call: { skill: 'refund-v2', tenant: 't', auth: skill.auth },
      },
    ]);
  });

  it('finds the one fit service behind hundreds of better ones that are ineligible', () => {
    const crowd = Array.from({ length: 300 }, (_, n) => copy(`copy${n}`));
    const fit = record('returns', 'Takes goods back', [tool('refund_order')], { owner: 'shop' });
    const decision = routeIn(indexOf(...crowd, fit), 'refund an order to the card', {
      limit: 1,
      require: { owner: 'shop' },
    });
    expect(idsOf([...decision.candidates, ...decision.near])).toEqual(['returns']);
  });

  it.each([
    { readOnly: true },
    { tags: 'rare' },
    { capability: 'refund_order' },
    { inputModes: 'image/png' },
    { outputModes: 'image/png' },
    { canPresent: 'basic' },
  ])('finds the one capability with %j behind a hundred ineligible services', (require) => {
    const auth = { schemes: ['mtls'] };
    const crowd = Array.from({ length: 100 }, (_, n) =>
      copy(`copy${n}`, { interfaces: [iface([REFUND], { auth })] }),
    );
    const own = {
      annotations: { readOnlyHint: true },
      tags: ['rare'],
      inputModes: ['image/png'],
      outputModes: ['image/png'],
      auth: { schemes: ['basic'] },
    };
    const interfaces = [iface([tool('refund_order', '', own)], { auth })];
    const index = indexOf(...crowd, record('returns', '', [], { interfaces }));
    const decision = routeIn(index, 'refund an order to the card that paid', { require });
    expect(idsOf([...decision.candidates, ...decision.near])).toEqual(['returns']);
  });

  it('bounds candidates and near matches together', () => {
    const index = indexOf(billing(), copy('second'), ...OTHERS);
    expect(routeIn(index, NEED)).toMatchObject({
      candidates: [{}, {}],
      near: [{ serviceId: 'shipping' }],
    });
    expect(routeIn(index, NEED, { limit: 2 })).toMatchObject({ candidates: [{}, {}], near: [] });
  });

  it('gives one candidate for each capability when asked', () => {
    const index = indexOf(
      record('billing', '', [REFUND, tool('partial_refund', 'Refunds part of an order')]),
    );
    expect(routeIn(index, NEED).candidates).toHaveLength(1);
    const { candidates } = routeIn(index, NEED, { per: 'capability' });
    expect(new Set(candidates.map(({ call }) => call.tool))).toEqual(
      new Set(['refund', 'partial_refund']),
    );
  });

  it('does not offer an unrelated tool when the right one is ineligible', () => {
    const decision = routeIn(indexOf(billing()), NEED, { require: { readOnly: true } });
    expect(decision).toMatchObject({ outcome: 'no-match', near: [] });
    expect(reasons(decision)).toEqual([['billing', 'readOnly']]);
  });

  it('lists as rejected only what is relevant', () => {
    expect(
      reasons(routeIn(indexOf(billing(), ...OTHERS), NEED, { require: { protocol: 'a2a' } })),
    ).toEqual([['billing', 'protocol']]);
  });

  it("applies the operator's requirements on top of the caller's", () => {
    const index = indexOf(billing(), copy('unproven', { trust: 'unverified' }));
    index.alwaysRequire = { trust: 'domain' };
    const decision = routeIn(index, NEED, { require: { trust: 'unverified' } });
    expect(idsOf(decision.candidates)).toEqual(['billing']);
    expect(reasons(decision)).toEqual([['unproven', 'trust']]);
  });

  it.each([
    ['down', false],
    ['wrong-protocol', false],
    ['needs-auth', true],
    ['up', true],
  ])('with an interface that is %s, routes to it: %s', (state, routes) => {
    const decision = routeIn(
      indexOf(
        billing({ interfaceHealth: { 'mcp https://example.com/mcp': { state, since: SINCE } } }),
      ),
      NEED,
    );
    expect(decision.candidates.map(({ health }) => health)).toEqual(routes ? [state] : []);
    expect(reasons(decision)).toEqual(routes ? [] : [['billing', 'health']]);
  });

  it('falls back to the interface that is up', () => {
    const interfaces = [iface([REFUND]), iface([], { protocol: 'a2a' })];
    const interfaceHealth = { 'mcp https://example.com/mcp': { state: 'down', since: SINCE } };
    const index = indexOf(billing({ description: 'Refunds orders', interfaces, interfaceHealth }));
    expect(routeIn(index, NEED).candidates).toMatchObject([{ protocol: 'a2a' }]);
  });

  it('holds back only the capability that awaits review', () => {
    const differences = [{ risky: true, protocol: 'mcp', capability: 'refund' }];
    const index = indexOf(billing({ drift: { digest: 'd', since: SINCE, differences } }));
    expect(reasons(routeIn(index, NEED))).toEqual([['billing', 'drift']]);
    expect(routeIn(index, 'invoice as PDF').candidates).toMatchObject([
      { capability: 'get_invoice' },
    ]);
  });

  it('gives the packages of a server that callers run themselves', () => {
    const packages = [{ registryType: 'npm', identifier: 'refunds' }];
    const index = indexOf(
      billing({
        interfaces: [iface([REFUND], { endpoint: undefined, transport: 'stdio', packages })],
      }),
    );
    expect(reasons(routeIn(index, NEED))).toEqual([['billing', 'endpoint']]);
    expect(routeIn(index, NEED, { require: { transport: 'stdio' } }).candidates).toMatchObject([
      { call: { packages } },
    ]);
  });

  it.each([
    'urn:air:example.com:billing',
    ' URN:AI:Example.COM:Billing',
    'urn:air:example.com:billing:mcp',
    'billing',
  ])('excludes "%s"', (spelling) => {
    const decision = routeIn(indexOf(billing(), copy('billing2')), NEED, { exclude: [spelling] });
    expect(idsOf([...decision.candidates, ...decision.near, ...decision.rejected])).toEqual([
      'billing2',
    ]);
  });

  it.each([
    ['searchable only', { routable: false }],
    ['quarantined', { quarantine: { since: SINCE, by: 'admin' } }],
    ['unlisted', { visibility: 'unlisted' }],
  ])('says nothing of a service that is %s', (_, rest) => {
    expect(routeIn(indexOf(billing(rest)), NEED)).toMatchObject({
      candidates: [],
      near: [],
      rejected: [],
      confidence: 0,
    });
  });

  it('goes to the source that wins an identifier, among those the caller may see', () => {
    const relisted = billing({
      id: 'relisted',
      sourceId: 'mirror',
      identifier: 'urn:ai:example.com:billing',
      version: '9',
      trust: 'unverified',
    });
    const index = indexOf(billing({ visibility: 'private' }), relisted);
    expect(idsOf(routeIn(index, NEED, {}, ADMIN).candidates)).toEqual(['billing']);
    expect(idsOf(routeIn(index, NEED).candidates)).toEqual(['relisted']);
    index.put(billing({ quarantine: { since: SINCE, by: 'admin' } }));
    expect(routeIn(index, NEED).candidates).toEqual([]);
  });

  it.each([
    [['1.9.0', '1.10.0', '1.10.0-rc.1'], '1.10.0'],
    [['v2', '1.5', undefined], 'v2'],
    [['2026-02-01', '2026-11-01'], '2026-11-01'],
  ])('of the versions %j goes to %s', (versions, latest) => {
    const index = indexOf(...versions.map((version) => billing({ id: String(version), version })));
    expect(idsOf(routeIn(index, NEED).candidates)).toEqual([latest]);
  });
});
