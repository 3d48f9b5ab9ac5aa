import { serviceOf } from '../samples.test-data';

const A2A = 'https://example.org/a2a';
const MCP = 'https://example.org/mcp';
const head = { specVersion: '1.0', id: 'did:example:billing', name: 'Billing' };
const agent = { type: 'a2a', protocolSpecific: { url: A2A } };
const server = {
  type: 'mcp',
  protocolSpecific: { transport: { endpoint: MCP }, tools: 'dynamic' },
};
const locator = (uri) => ({ role: 'api', uri });

it.each([
  ['the first draft', { protocols: { a2a: agent, mcp: server } }],
  ['a map named services', { services: { a2a: agent, mcp: server } }],
  ['a list for each protocol', { protocols: { a2a: [agent], mcp: [server] } }],
  ['a plain list', { interfaces: [agent, server] }],
  [
    'the second draft',
    {
      protocols: {
        a2a: { data: { locators: [locator(A2A)] } },
        mcp: { data: { locators: [locator(MCP)] } },
      },
    },
  ],
  [
    'modules',
    {
      modules: [
        { id: 'protocol/a2a', data: {} },
        { id: 'protocol/mcp', data: {} },
      ],
      locators: [locator(MCP), locator(A2A)],
    },
  ],
])('reads an AI Card with %s', (_, members) => {
  expect(serviceOf({ ...head, ...members })).toMatchObject({
    identifier: 'did:example:billing',
    name: 'Billing',
    interfaces: [
      { protocol: 'a2a', endpoint: A2A, transport: 'JSONRPC' },
      { protocol: 'mcp', endpoint: MCP, transport: 'streamable-http' },
    ],
  });
});

it('reads a card that has nothing to call', () => {
  const card = {
    specVersion: '1.0',
    identifier: 'urn:example:data',
    displayName: 'Data',
    artifacts: {},
  };
  expect(serviceOf(card)).toMatchObject({ name: 'Data', interfaces: [] });
});
