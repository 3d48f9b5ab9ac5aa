import { ANONYMOUS } from '@waypost/model';
import fc from 'fast-check';
import { breakingChanges } from './breaking-changes';

const BYTE = '(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])';
/** As zod writes it. */
const IPV4 = `^(?:${BYTE}\\.){3}${BYTE}$`;
const OPEN = { schemes: [] };
const object = (properties, more = {}) => ({ type: 'object', properties, ...more });

function service({ tool = {}, iface = {}, ...more }: any = {}): any {
  const capabilities = [{ name: 'refund', kind: 'tool', ...tool }];
  const mcp = {
    protocol: 'mcp',
    transport: 'streamable-http',
    auth: OPEN,
    features: {},
    capabilities,
    ...iface,
  };
  const access = { owner: 'payments', visibility: 'public' };
  return { ...access, proxied: ['mcp'], call: 'read-only', interfaces: [mcp], ...more };
}
const compare = (before, after) => breakingChanges(service(before), service(after));
const said = (before, after) =>
  compare(before, after).broken.flatMap(({ changes }) => changes.map(({ message }) => message));
const taking = (inputSchema) => ({ tool: { inputSchema } });

describe('auth', () => {
  const oauth = { schemes: ['oauth2'], issuer: 'https://a.example', scopes: ['read'] };
  const key = (name) => ({ schemes: ['apiKey'], apiKey: { in: 'header', name } });
  const both = { schemes: ['apiKey', 'basic'] };

  it.each([
    [OPEN, oauth, 'It now needs "oauth2"'],
    [{ ...oauth, optional: true }, oauth, 'It now needs "oauth2"'],
    [both, { schemes: ['basic'] }, 'It now needs "basic", in place of "apiKey" or "basic"'],
    [both, { ...both, combinations: [both.schemes] }, 'It now needs "apiKey" with "basic", in'],
    [oauth, { ...oauth, issuer: 'https://b.example' }, 'Its tokens now come from "https://b.'],
    [oauth, { ...oauth, scopes: ['read', 'write'] }, 'It now asks for the scope "write"'],
    [key('X-Key'), key('X-Other'), 'Its API key now goes in "header X-Other"'],
    [{ schemes: ['bearer'] }, { schemes: ['bearer'], waypostToken: true }, 'a token for Waypost'],
  ])('breaks from %j to %j', (before, after, message) => {
    expect(said({ iface: { auth: before } }, { iface: { auth: after } })).toEqual([
      expect.stringContaining(message),
    ]);
  });

  it.each([
    [oauth, OPEN],
    [oauth, { ...oauth, schemes: ['apiKey', 'oauth2'], scopes: [], issuer: 'https://a.example/' }],
    [key('X-Key'), key('x-key')],
  ])('holds from %j to %j', (before, after) => {
    expect(said({ iface: { auth: before } }, { iface: { auth: after } })).toEqual([]);
  });

  it("hurts only anonymous callers by asking for Waypost's token", () => {
    const iface = { auth: { schemes: ['bearer'], waypostToken: true } };
    const [{ hurts }] = compare({}, { iface }).broken;
    expect([hurts(ANONYMOUS), hurts({ name: 'a', role: 'reader', teams: [] })]).toEqual([
      true,
      false,
    ]);
    expect(said({ visibility: 'private' }, { visibility: 'private', iface })).toEqual([]);
  });
});

describe('access', () => {
  const shared = (...share) => ({ visibility: 'private', access: { share } });

  it.each([
    [{}, shared('*'), 'It is closed to anonymous callers'],
    [shared('*'), shared('sales'), 'It is closed to teams that it does not name'],
    [shared('sales', 'hr'), shared('hr'), 'It is closed to the team "sales"'],
    [shared('hr'), { ...shared('hr'), owner: 'hr' }, 'It is closed to the team "payments"'],
    [{}, { visibility: 'unlisted', access: { share: ['*'] } }, 'no longer be found by anonymous'],
    [{ call: 'all' }, {}, 'It is no longer open to "call_tool"'],
    [{}, { proxied: [] }, 'It is no longer served at'],
    [{}, { iface: { transport: 'sse' } }, 'It no longer has the transport "streamable-http"'],
    [{}, { interfaces: [] }, 'The interface is removed'],
  ])('is cut off from %j to %j', (before, after, message) => {
    expect(said(before, after)).toEqual([expect.stringContaining(message)]);
  });

  it.each([
    [shared('sales'), shared('*')],
    [shared('sales'), {}],
    [{}, { owner: 'hr', access: { callsPerMinute: 1 } }],
    [
      { access: { call: ['hr'] } },
      { visibility: 'private', access: { call: ['hr'], share: ['hr'] } },
    ],
    [{ iface: { endpoint: 'https://a.example' } }, { iface: { endpoint: 'https://b.example' } }],
  ])('holds from %j to %j', (before, after) => expect(said(before, after)).toEqual([]));
});

describe('a parameter', () => {
  const text = (more) => ({ type: 'string', ...more });
  const keys = (type) => ({ type: 'object', patternProperties: { '^a': { type } } });
  const changes = (...both) => said(...(both.map((x) => taking(object({ x }))) as [any, any]));
  const unless = (...values) => ({
    not: { $ref: '#/properties/x/$defs/0' },
    $defs: [{ enum: values }],
  });

  it.each([
    [text({ format: 'uri' }), text({ format: 'uri', pattern: '^https:' }), 'must now match'],
    [text({ format: 'email' }), text({ format: 'email', pattern: 'm$' }), 'must now match'],
    [text({ format: 'uri-reference' }), text({ format: 'uri' }), 'the format "uri"'],
    [{ dependentRequired: { a: ['b'] } }, { dependentRequired: { a: ['b', 'c'] } }, 'another rule'],
    [{}, { dependencies: { a: ['b'] } }, 'a rule with "dependencies"'],
    [{ if: {}, else: {} }, { if: {}, else: { required: ['b'] } }, 'another rule with "else"'],
    [unless('x'), unless('x', 'y'), 'another rule with "not"'],
    [{ enum: ['x', 'y'] }, { enum: ['x', 'y'], not: { const: 'y' } }, 'a rule with "not"'],
    [keys('string'), keys('integer'), '"x.*" no longer takes a string'],
  ])('is narrowed from %j to %j', (before, after, message) => {
    expect(changes(before, after)).toEqual([expect.stringContaining(message)]);
  });

  it.each([
    [text({ format: 'uri' }), text({ format: 'uri-reference' })],
    [text({ format: 'ipv4' }), text({ format: 'ipv4', pattern: IPV4 })],
    [{ dependentRequired: { a: ['b', 'c'] } }, { dependentRequired: { a: ['c'] } }],
    [{ not: { const: 1 } }, { not: { const: 1, description: 'One' } }],
    [keys('integer'), keys('number')],
  ])('holds from %j to %j', (before, after) => expect(changes(before, after)).toEqual([]));
});

it('says which input modes and features an agent loses', () => {
  const agent = (inputModes, streaming?) => ({
    iface: { protocol: 'a2a', features: { streaming } },
    tool: { inputModes },
  });
  expect(said(agent(['text/plain', 'image/png'], true), agent(undefined))).toEqual([
    'It no longer offers streaming',
    'It no longer takes input as "image/png"',
  ]);
  expect(said(agent(['image/png']), agent(['image/*'], true))).toEqual([]);
});

describe('an operation', () => {
  const operation = (path, place = 'query') => ({
    tool: {
      kind: 'operation',
      inputSchema: object({ page: { type: 'integer' } }),
      http: { method: 'GET', path, arguments: [{ argument: 'page', name: 'page', in: place }] },
    },
  });

  it('breaks when its path or the place of a parameter changes', () => {
    expect(said(operation('/a'), operation('/b', 'header'))).toEqual([
      'Its request is now "GET /b"',
      'The parameter "page" has moved, and is now in the header',
    ]);
  });
});

describe("others' schemas", () => {
  const chain = (length, next, last) => ({
    ...object({ x: { $ref: '#/$defs/0' } }),
    $defs: [...Array.from({ length }, (_, at) => next({ $ref: `#/$defs/${at + 1}` })), last],
  });

  it('are compared once where they are shared, with a short list of changes', () => {
    const [before, after] = [{}, { type: 'string' }].map((last) =>
      taking(chain(25, (next) => object({ a: next, b: next }), last)),
    );
    const { broken, uncompared } = compare(before, after);
    expect([broken[0].changes.length, uncompared]).toEqual([20, 0]);
  });

  it.each([
    ['multiply', (next) => ({ allOf: [{ anyOf: [next, { minimum: 1 }] }, next] }), 25],
    ['nest without end', (next) => object({ a: next }), 5000],
    ['are only a loop', () => ({ $ref: '#/$defs/0' }), 1],
  ])('are reported as not compared when they %s', (_title, next, length) => {
    const [before, after] = [{}, { type: 'string' }].map((last) =>
      taking(chain(length, next, last)),
    );
    expect(compare(before, after)).toEqual({ broken: [], uncompared: 1 });
  });

  it('may be nonsense, and never differ from themselves in other words', () => {
    const keys =
      `type enum const required properties items prefixItems anyOf allOf not pattern format
      minimum maxLength multipleOf additionalProperties propertyNames $ref x`.split(/\s+/);
    const { schema } = fc.letrec<any>((tie) => ({
      value: fc.oneof(
        { depthSize: 'small' },
        fc.constantFrom(null, true, false, 0, 2, 'x', 'string', 'object', '#/%', '#/items'),
        tie('schema'),
        fc.array(tie('value'), { maxLength: 3 }),
      ),
      schema: fc.dictionary(fc.constantFrom(...keys), tie('value'), { maxKeys: 4 }),
    }));
    const property = fc.property(schema, schema, (one, other) => {
      const input = taking(object({ x: one }));
      compare(input, taking(object({ x: other })));
      expect(said(input, taking(object({ x: structuredClone(one) }, { title: 'New' })))).toEqual(
        [],
      );
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
