import { httpRequestOf, serviceSchema, settingsSchema } from '@waypost/model';
import { composeHosted, readDocument } from '../..';

const URL = 'https://api.example/spec/openapi.json';
const info = { title: 'Orders', version: '2' };
const ref = (name) => ({ $ref: `#/components/schemas/${name}` });
const body = (schema, type = 'application/json') => ({
  required: true,
  content: { [type]: { schema } },
});
const readText = (text, url = URL) => readDocument(Buffer.from(text), { url });
function read(more, url = URL) {
  const reading = readText(JSON.stringify({ openapi: '3.0.3', info, paths: {}, ...more }), url);
  const service = serviceSchema.parse(reading.services[0]);
  const [iface] = service.interfaces;
  return {
    service,
    iface,
    first: iface.capabilities[0],
    codes: reading.problems.map(({ code }) => code),
  };
}
const posting = (schema, schemas = {}) =>
  read({ paths: { '/a': { post: { requestBody: body(schema) } } }, components: { schemas } });

describe('an operation', () => {
  it('is named by its id, or else by its method and path, and is read-only if it is a GET', () => {
    const paths = {
      '/a': {
        get: { operationId: 'list', summary: 'Lists' },
        post: { operationId: 'list' },
        delete: {},
      },
      '@other.example/': { get: {} },
    };
    const { iface, codes } = read({ paths });
    expect(
      iface.capabilities.map(({ name, annotations }) => [name, annotations.readOnlyHint]),
    ).toEqual([
      ['list', true],
      ['POST /a', false],
      ['DELETE /a', false],
    ]);
    expect(codes).toEqual(['invalid-capability', 'duplicate-operation']);
  });

  it('has one schema, in which clashing names are told apart and each goes to its place', () => {
    const parameters = [
      { name: 'id', in: 'query', schema: { type: 'array' } },
      { name: 'X-Trace', in: 'header' },
      { name: 'Authorization', in: 'header' },
    ];
    const own = {
      required: ['id', 'made'],
      properties: { id: { type: 'integer' }, made: { readOnly: true } },
    };
    const { first, iface } = read({
      servers: [{ url: '/v1/' }],
      paths: {
        '/a/{id}': { parameters, put: { requestBody: body({ allOf: [ref('Base'), own] }) } },
      },
      components: { schemas: { Base: { properties: { note: { type: 'string' } } } } },
    });
    expect(Object.keys(first.inputSchema.properties)).toEqual([
      'id',
      'query_id',
      'X-Trace',
      'note',
      'body_id',
    ]);
    expect(first.inputSchema.required).toEqual(['id', 'body_id']);
    const input = { id: 'a/x y', query_id: [1, 'a&b'], 'X-Trace': 't', body_id: 3, note: null };
    expect(httpRequestOf(first.http, iface.endpoint, input)).toEqual({
      method: 'PUT',
      url: 'https://api.example/v1/a/a%2Fx%20y?id=1&id=a%26b',
      headers: { 'X-Trace': 't', 'content-type': 'application/json' },
      body: '{"note":null,"id":3}',
    });
    for (const id of ['..', '../x', 'a\\..\\b'])
      expect(() => httpRequestOf(first.http, iface.endpoint, { id })).toThrow(/path/);
  });

  it.each([
    '/../a',
    '/a/.',
    '/a/%2E%2e/b',
    '/a/..%2fb',
    '/a/..;/b',
    '/a\\b',
    '/.\t./a',
    '//b.example/a',
  ])('is left out if its path is %j', (path) => {
    const { iface, codes } = read({
      paths: { [path]: { get: {} }, '/.well-known/a..b': { get: {} } },
    });
    expect([iface.capabilities.length, codes]).toEqual([1, ['invalid-capability']]);
  });

  it('takes the members of an optional body as arguments, and sends no body without them', () => {
    const model = { required: ['note'], properties: { note: { type: 'string' } } };
    const requestBody = { ...body({ anyOf: [model, { type: 'null' }] }), required: false };
    const { first } = read({ paths: { '/a': { post: { requestBody } } } });
    expect(first.inputSchema).toEqual({ type: 'object', properties: model.properties });
    expect(httpRequestOf(first.http, '', { note: 'a' }).body).toBe('{"note":"a"}');
    expect(httpRequestOf(first.http, '', {}).body).toBeUndefined();
  });

  it('takes a body that is no plain object as one argument', () => {
    const { first } = posting({ type: 'array', items: { type: 'string' } });
    expect(first.http.arguments).toEqual([{ argument: 'body', in: 'body' }]);
    expect(httpRequestOf(first.http, '', { body: ['a'] }).body).toBe('["a"]');
  });

  it("has JSON Schema in place of 3.0's own keywords", () => {
    const properties = {
      size: { type: 'string', enum: ['s'], nullable: true },
      count: { type: 'integer', minimum: 0, exclusiveMinimum: true },
    };
    expect(posting({ properties }).first.inputSchema.properties).toEqual({
      size: { type: ['string', 'null'], enum: ['s', null] },
      count: { type: 'integer', exclusiveMinimum: 0 },
    });
  });

  it("has its own security in place of the document's", () => {
    const securitySchemes = {
      key: { type: 'apiKey', in: 'header', name: 'X-Key' },
      user: { type: 'oauth2', flows: { password: { tokenUrl: 'token' } } },
    };
    const paths = {
      '/a': { get: { security: [] }, post: { security: [{ user: ['write'] }] }, put: {} },
    };
    const { iface } = read({ paths, security: [{ key: [] }], components: { securitySchemes } });
    expect(iface.auth).toEqual({ schemes: ['apiKey'], apiKey: { in: 'header', name: 'X-Key' } });
    expect(iface.capabilities.map(({ auth }) => auth)).toEqual([
      { schemes: [] },
      { schemes: ['oauth2'], scopes: ['write'], tokenUrl: 'https://api.example/token' },
      undefined,
    ]);
  });
});

describe('a $ref', () => {
  it('ends where it recurs, and is not followed out of the document', () => {
    const properties = {
      parent: ref('Node'),
      loop: ref('Loop'),
      far: { $ref: 'https://b.example/x' },
      gone: ref('Gone'),
    };
    const { first, codes } = posting(ref('Node'), {
      Node: { type: 'object', properties },
      Loop: ref('Loop'),
    });
    expect(first.inputSchema.properties).toEqual({
      parent: { type: 'object' },
      loop: {},
      far: {},
      gone: {},
    });
    expect(codes).toEqual(['remote-ref', 'unknown-ref']);
  });

  it('cannot multiply a schema past its room', () => {
    const level = (at) => ({
      properties: Object.fromEntries('abcdefghij'.split('').map((key) => [key, ref(at + 1)])),
    });
    const { first } = posting(
      ref(0),
      Object.fromEntries(Array.from({ length: 30 }, (_, at) => [at, level(at)])),
    );
    expect(Object.keys(first.inputSchema.properties)).toHaveLength(10);
    expect(JSON.stringify(first).length).toBeLessThan(70_000);
  });
});

it.each([
  [undefined, 'https://api.example'],
  [[{ url: 'v2' }], 'https://api.example/spec/v2'],
  [
    [{ url: 'https://{region}.b.example', variables: { region: { default: 'eu' } } }],
    'https://eu.b.example',
  ],
  [
    [{ url: 'https://{tenant}.b.example' }, { url: 'https://me:pw@c.example/' }],
    'https://c.example',
  ],
  [[{ url: 'ftp://b.example' }], undefined],
  [[{ url: '/{a}'.repeat(17), variables: { a: { default: 'a' } } }], undefined],
])('takes the servers %j as %s', (servers, endpoint) => {
  expect(read({ servers }).iface.endpoint).toBe(endpoint);
});

describe('YAML', () => {
  const HEAD = 'openapi: 3.1.0\ninfo: { title: Orders, version: 2024-01-01 }\n';

  it('is read with a byte order mark, CRLF, aliases and merges', () => {
    const text = `\ufeff${HEAD}paths:\n  /a:\n    get: &get\n      summary: Lists\n  /b:\n    get:\n      <<: *get\n`;
    const [{ version, interfaces }] = readText(text.replaceAll('\n', '\r\n')).services;
    expect(version).toBe('2024-01-01');
    expect(interfaces[0].capabilities.map(({ description }) => description)).toEqual([
      'Lists',
      'Lists',
    ]);
  });

  const laughs = Array.from(
    { length: 12 },
    (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]\n`,
  );
  it.each([
    [`${HEAD}a0: &a0 [x]\n${laughs.join('')}`, /aliases/],
    [`${HEAD}paths: &p { a: *p }`, /alias/],
    [`${HEAD}paths: ${'['.repeat(5000)}`, /nesting/],
    [`${HEAD}paths:\n  a: b: c`, /line 4/],
    [`${HEAD}a: [${'a,'.repeat(250_000)}]`, /keys, items and commas/],
    ['swagger: "2.0"\ninfo: { title: Old }', /Swagger 2/],
  ])('is refused with its cause (case %#)', (text, message) => {
    expect(readText(text)).toMatchObject({
      kind: null,
      problems: [{ message: expect.stringMatching(message) }],
    });
  });
});

describe('a hosted API', () => {
  const url = 'http://orders:8000/openapi.json?token=hunter2hunter2';
  const settings = settingsSchema.parse({
    host: { name: 'Acme', domain: 'acme.example', publicUrl: 'https://acme.example' },
  });
  function compose(servers, publicUrl?) {
    const parameters = [
      { name: 'hook', in: 'query', schema: { default: 'http://orders:8000/hook' } },
    ];
    const get = {
      description: 'See http://orders:8000/docs or orders:8000.',
      parameters,
      servers: [{ url: 'http://10.0.0.7' }],
    };
    const readings = { openapi: read({ servers, paths: { '/a': { get } } }, url).service };
    const declaration = { name: 'shop', openapi: { url, publicUrl } };
    const { service, problems } = composeHosted({ declaration, readings, settings });
    expect(JSON.stringify(service)).not.toMatch(/orders:8000|10\.0\.0\.7|hunter2/);
    return { iface: service.interfaces[0], codes: problems.map(({ code }) => code) };
  }

  function publish(more) {
    const url = 'http://orders.shop.svc:8000/openapi.json';
    const readings = { openapi: read(more, url).service };
    const declaration = { name: 'shop', openapi: { url } };
    return composeHosted({ declaration, readings, settings }).service.interfaces[0];
  }

  it.each([
    'orders.shop.svc.cluster.local:8000',
    '//orders.shop.svc:8000/b',
    'http%3A%2F%2Forders.shop.svc%3A8000',
    'https://login.example/?to=http%3A%2F%2Fleak.internal',
    'leak.shop.svc',
    'leak.internal:9000',
    'postgres://u:leak@leak.internal/db?password=leak',
    'redis://leak',
  ])('does not show %s', (address) => {
    const { card } = publish({ 'x-a': address, 'x-b': `See ${address}.` });
    expect(JSON.stringify(card)).not.toMatch(/leak|shop\.svc/);
    expect(card['x-b']).toMatch(/^See .+\.$/);
  });

  it('keeps what only resembles an internal address', () => {
    const texts = [
      'user.home',
      'com.acme.internal',
      's3://bucket/a',
      '10.0.0.1',
      '10.5:1',
      '// a',
      'db.example:5432',
    ];
    expect(publish({ 'x-a': texts }).card['x-a']).toEqual(texts);
  });

  it('shows no internal server, wherever it is named', () => {
    const servers = [{ url: '//leak/x' }];
    const server = { url: 'http://{h}/', variables: { h: { default: 'leak' } } };
    const responses = { default: { links: { a: { server } } } };
    const callbacks = { a: { '{$url}': { post: { servers } } } };
    const iface = publish({
      paths: { '/a': { $ref: '#/x-item' } },
      'x-item': { servers, get: { responses, callbacks } },
      'x-backend': { address: 'leak.internal' },
    });
    expect(JSON.stringify(iface)).not.toContain('leak');
  });

  it('gives paths that name no host, for sign-in too, when it has no public address', () => {
    const user = { type: 'oauth2', flows: { password: { tokenUrl: 'token' } } };
    const { auth, capabilities } = publish({
      servers: [{ url: 'http://a.internal//b.example' }],
      paths: { '/a': { get: {} } },
      security: [{ user: [] }],
      components: { securitySchemes: { user } },
    });
    expect(auth).toEqual({ schemes: ['oauth2'], tokenUrl: '/b.example/token' });
    expect(httpRequestOf(capabilities[0].http, undefined, {}).url).toBe('/b.example/a');
  });

  it('is published at its publicUrl', () => {
    const { iface } = compose(
      [{ url: '/v1' }, { url: 'https://old.example' }],
      'https://api.example/shop/',
    );
    expect(iface.endpoint).toBe('https://api.example/shop');
    expect(iface.card.servers).toEqual([{ url: 'https://api.example/shop' }]);
  });

  it('is otherwise published at its public servers', () => {
    const { iface, codes } = compose([{ url: '/v1' }, { url: 'https://api.example/v1' }]);
    expect(iface.card.servers).toEqual([{ url: 'https://api.example/v1' }]);
    expect(codes).not.toContain('no-public-address');
  });

  it('has only paths, and a warning, when it has neither', () => {
    const { iface, codes } = compose([{ url: '/v1' }]);
    expect(httpRequestOf(iface.capabilities[0].http, iface.endpoint, {}).url).toBe('/v1/a');
    expect(iface.card.servers).toMatchObject([{ url: '{origin}/v1' }]);
    expect(codes).toContain('no-public-address');
    expect(read(iface.card).iface.endpoint).toBeUndefined();
  });
});
