import { chooseCall, usageOf } from './choose-call';

const refund = {
  name: 'refund',
  kind: 'tool',
  inputSchema: {
    properties: {
      order: { type: 'integer' },
      note: { type: 'string' },
      currency: { enum: ['USD', 'EUR'] },
      lines: { type: 'array', items: { type: 'number' } },
      notify: { anyOf: [{ type: 'boolean' }, { type: 'null' }] },
    },
    required: ['order'],
  },
};
const mcp = { protocol: 'mcp', endpoint: 'http://a/mcp', capabilities: [refund] };
const a2a = { protocol: 'a2a', endpoint: 'http://a/a2a', capabilities: [] };

function choose(interfaces, words: string[], protocol?) {
  return chooseCall({ id: 'billing', hosted: true, interfaces } as any, words, protocol);
}

it.each([
  [['refund', 'order=7', 'note=007'], { order: 7, note: '007' }],
  [['refund', '7'], { order: 7 }],
  [['order=7', 'currency=eur', 'notify=true'], { order: 7, currency: 'EUR', notify: true }],
  [['refund', 'order=7', 'lines=1,2', 'lines=3'], { order: 7, lines: [1, 2, 3] }],
  [['refund', '{"order": 7, "note": "a=b"}', 'lines=[1]'], { order: 7, note: 'a=b', lines: [1] }],
])("types %j by the tool's schema", (words, input) => {
  expect(choose([a2a, mcp], words)).toEqual({ protocol: 'mcp', iface: mcp, tool: 'refund', input });
});

it.each([
  [['refund order 7'], undefined],
  [['refund', 'order', '7'], undefined],
  [['is 1+1=2 true?'], undefined],
  [['refund', 'order=7'], 'a2a'],
])('sends %j to the agent', (words, protocol) => {
  expect(choose([a2a, mcp], words, protocol)).toMatchObject({
    protocol: 'a2a',
    text: words.join(' '),
  });
});

it.each([
  [['refnd', 'order=7'], 'Did you mean "refund"?'],
  [['refund'], 'The tool needs order'],
  [['refund', 'order=seven'], 'order takes integer, not "seven"'],
  [['refund', 'order=7', 'nte=x'], 'no parameter "nte"'],
  [['refund', '{order: 7}'], 'not valid JSON'],
  [['refund', 'order=9007199254740993'], 'too many digits'],
])('calls nothing for %j', (words, fault) => {
  expect(() => choose([a2a, mcp], words)).toThrow(fault);
});

it('calls any tool of a server whose tools are not known', () => {
  expect(choose([{ ...mcp, capabilities: [] }], ['find', 'id=7'])).toMatchObject({
    tool: 'find',
    input: { id: 7 },
  });
});

it('says so when there is no endpoint', () => {
  expect(() => choose([{ ...mcp, endpoint: undefined }], ['refund'])).toThrow(
    'no A2A, MCP or OpenAPI endpoint',
  );
});

it("shows an operation's method and path, and the types of optional parameters", () => {
  const optional = (schema) => ({ anyOf: [schema, { type: 'null' }] });
  const properties = { limit: optional({ type: 'integer' }), size: optional({ enum: ['s', 'm'] }) };
  const http = { method: 'GET', path: '/orders', arguments: [] };
  const capabilities = [{ name: 'list', kind: 'operation', http, inputSchema: { properties } }];
  const interfaces = [{ protocol: 'openapi', capabilities }];
  expect(usageOf({ id: 'shop', hosted: true, interfaces } as any)).toContain(
    'list [limit=INTEGER] [size=s|m] (GET /orders)',
  );
  expect(() => choose(interfaces, ['list', 'x=1'])).toThrow('The operation has no parameter "x"');
});
