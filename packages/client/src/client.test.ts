import { freePort, startPublisher } from '@waypost/testing';
import { allItems, createClient } from './client';

let server;
let client;

beforeAll(async () => {
  server = await startPublisher();
  client = createClient({ baseUrl: `${server.origin}/ai/`, token: 'secret' });
});
afterEach(() => server.clear());
afterAll(() => server.stop());

it("keeps the base URL's path, and keeps what it is given out of the URL's structure", async () => {
  server.serve('/ai/api/v1/services/a%2Fb%3F/history', { items: [], total: 0 });
  await client.listHistory({ id: 'a/b?', cursor: 'x&limit=1', limit: undefined });
  expect(server.requests).toMatchObject([
    {
      path: '/ai/api/v1/services/a%2Fb%3F/history?cursor=x%26limit%3D1',
      headers: { authorization: 'Bearer secret' },
    },
  ]);
});

it('throws a refusal with its code, and the wait that it asks for', async () => {
  const problem = { type: 'about:blank', title: 'Busy', status: 429, code: 'busy', detail: 'Wait' };
  server.handle('/ai/api/v1/status', (_, response) =>
    response.writeHead(429, { 'retry-after': '2' }).end(JSON.stringify(problem)),
  );
  await expect(client.getStatus()).rejects.toMatchObject({
    status: 429,
    code: 'busy',
    message: 'Wait',
    retryAfterMs: 2000,
  });
});

it.each([200, 502])("tells an ingress's page with status %i from an answer", async (status) => {
  server.handle('/ai/api/v1/status', (_, response) => response.writeHead(status).end('<html>'));
  await expect(client.getStatus()).rejects.toMatchObject({ status, code: 'unexpected-answer' });
});

it('says when nothing answers', async () => {
  const nowhere = createClient({ baseUrl: `http://127.0.0.1:${await freePort()}` });
  await expect(nowhere.getStatus()).rejects.toMatchObject({ status: 0, code: 'unreachable' });
});

it('follows cursors to the last page', async () => {
  server.serve('/ai/api/v1/sources', { items: ['a'], total: 2, nextCursor: 'next' });
  server.serve(`${server.origin}/ai/api/v1/sources?cursor=next`, { items: ['b'], total: 2 });
  const items: unknown[] = [];
  for await (const item of allItems((cursor) => client.listSources({ cursor }))) items.push(item);
  expect(items).toEqual(['a', 'b']);
});
