import { serviceDeclarationSchema } from '@waypost/model';
import { useTestResources } from '@waypost/outbound/testing';
import { mcpCard, startA2aAgent, startMcpServer, startPublisher } from '@waypost/testing';
import { detectService, serviceName } from './detect';

const resources = useTestResources();
const detect = (url: string, network = {}) =>
  detectService(url, { outbound: resources.outbound({ network }), namedBy: 'operator' });

it('finds an agent, and names it after its card', async () => {
  const agent = await resources.started(startA2aAgent({ name: 'Café Billing' }));
  expect((await detect(agent.origin)).declaration).toEqual({
    name: 'cafe-billing',
    a2a: { url: agent.origin },
  });
  expect(agent.messages).toEqual([]);
});

it.each(['', '/mcp'])('finds an MCP server from "%s"', async (path) => {
  const server = await resources.started(
    startMcpServer({ name: 'com.example/rates', speaks: 'sse' }),
  );
  expect((await detect(server.origin + path)).declaration).toEqual({
    name: 'rates',
    mcp: { url: server.endpoint },
  });
});

it.each(['/.well-known/mcp.json', ''])(
  'follows an MCP card, given "%s", to its server',
  async (path) => {
    const [site, server] = await Promise.all([
      resources.started(startPublisher()),
      resources.started(startMcpServer()),
    ]);
    site.serve('/.well-known/mcp.json', mcpCard('rates', 'https://b.example/mcp'));
    const { declaration } = await detect(site.origin + path, {
      connectTo: { 'b.example': server.origin },
    });
    expect(declaration?.mcp).toEqual({ url: 'https://b.example/mcp' });
  },
);

it('drafts a protected server with what callers need, and says what is missing', async () => {
  const protection = { token: 'x', issuer: 'https://auth.example', scopes: ['use'] };
  const server = await resources.started(startMcpServer({ protection }));
  const { declaration, problems } = await detect(server.origin);
  expect(serviceDeclarationSchema.parse(declaration).mcp).toEqual({
    url: server.endpoint,
    auth: { schemes: ['oauth2'], issuer: 'https://auth.example', scopes: ['use'] },
  });
  expect(problems).toMatchObject([{ severity: 'warning', code: 'needs-auth' }]);
});

it.each([
  [{ status: 200, body: '<html>Hello</html>' }, 'not-found'],
  [{ status: 401, headers: { 'www-authenticate': 'Basic' } }, 'needs-auth'],
  [{ status: 503 }, 'server-error'],
])('says why a site that answers %j is no service', async (fault, code) => {
  const site = await resources.started(startPublisher());
  site.fault('*', fault);
  const { declaration, problems } = await detect(site.origin);
  expect([declaration, problems[0]?.code]).toEqual([undefined, code]);
});

it.each([
  [['請求', 'billing.corp'], 'billing-corp'],
  [['Waypost'], 'service'],
  [[`--${'a'.repeat(100)}`], 'a'.repeat(62)],
])('makes a valid name of %j', (candidates, name) => {
  expect(serviceName(...candidates)).toBe(name);
});
