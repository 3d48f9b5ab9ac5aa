import { startPublisher } from '@waypost/testing';
import { openConnection } from './open-connection';

let site;
const seen: [url: string, token?: string][] = [];

beforeAll(async () => {
  site = await startPublisher();
  for (const path of ['/agents/a/mcp', '/agents/a/openapi', '/api/v1/me']) {
    site.handle(path, ({ url, headers }, response) => {
      seen.push([url, headers['waypost-authorization']]);
      response.writeHead(url.endsWith('?moved') ? 307 : 200, { location: '/api/v1/me' }).end();
    });
  }
});
afterAll(() => site.stop());

async function call(protocol, path) {
  seen.length = 0;
  const getSession = async () => ({ host: { publicUrl: site.origin } });
  const server: any = { baseUrl: site.origin, token: 't', getSession };
  const iface: any = { protocol, endpoint: site.origin + path };
  const connection = await openConnection(server, { id: 'a', hosted: true } as any, iface, {});
  try {
    await connection.fetch(connection.endpoint);
  } finally {
    await connection.close();
  }
}

it.each([
  ['mcp', '/agents/a/mcp', ['/agents/a/mcp', 'Bearer t']],
  ['openapi', '/agents/a/openapi', ['/agents/a/openapi', undefined]],
  ['mcp', '/agents/a/mcp/../../../api/v1/me', ['/api/v1/me', undefined]],
  ['a2a', '/agents/a/a2a/%2e%2e/%2e%2e/%2e%2e/api/v1/me', ['/api/v1/me', undefined]],
])("gives Waypost's token only to its proxy: %s at %s", async (protocol, path, request) => {
  await call(protocol, path);
  expect(seen).toEqual([request]);
});

it("follows no redirect from the proxy to Waypost's other routes", async () => {
  await expect(call('mcp', '/agents/a/mcp?moved')).rejects.toThrow('not of the service');
  expect(seen).toHaveLength(1);
});
