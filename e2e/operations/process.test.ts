import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { eventually, startMcpServer, startWaypost } from '@waypost/testing';

let waypost, server, upstream, finishReport;
const records = () =>
  server.logs
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));

beforeAll(async () => {
  const report = new Promise((resolve) => (finishReport = resolve));
  upstream = await startMcpServer({ tools: [{ name: 'report', run: () => report }] });
  const readWith = { headers: { 'X-Key': 'hunter2-hunter2' } };
  waypost = await startWaypost({
    config: {
      services: [{ name: 'reports', mcp: { url: upstream.endpoint, proxy: true, readWith } }],
    },
    env: { WAYPOST_LOG_LEVEL: 'debug' },
  });
  server = waypost.process('gateway');
  await waypost.settled();
});
afterAll(() => Promise.all([waypost?.close(), upstream?.stop()]));

describe('the log', () => {
  it("names a request by its ingress's id, or else by the one in its answer", async () => {
    const url = `${waypost.url}/api/v1/sources`;
    await fetch(url, { headers: { 'x-request-id': 'from-the-ingress' } });
    const made = (await fetch(url)).headers.get('x-request-id');
    for (const requestId of ['from-the-ingress', made]) {
      const line = { level: 'info', role: 'gateway', requestId, status: 401 };
      await eventually(() => expect(records()).toContainEqual(expect.objectContaining(line)));
    }
  });

  it('names a crawl by its job', async () => {
    const line = { role: 'crawler', source: 'reports', jobId: expect.any(String) };
    await eventually(() => expect(records()).toContainEqual(expect.objectContaining(line)));
  });

  it('is JSON throughout, and holds no secret', () => {
    expect(records().filter(({ level, time, msg }) => !(level && time && msg))).toEqual([]);
    for (const secret of ['hunter2', waypost.adminToken, waypost.env.WAYPOST_SECRET_KEY])
      expect(server.logs).not.toContain(secret);
  });
});

it('takes no new connection after SIGTERM, but finishes the call in hand and exits with 0', async () => {
  const client = new Client({ name: 'test', version: '1' });
  const endpoint = new URL(`${waypost.url}/agents/reports/mcp`);
  await client.connect(new StreamableHTTPClientTransport(endpoint));
  const call = client.callTool({ name: 'report', arguments: {} });
  await eventually(() => upstream.calls.length > 0);

  const stopped = server.stop();
  await eventually(() =>
    expect(fetch(`${waypost.url}/healthz`)).rejects.toMatchObject({
      cause: { code: 'ECONNREFUSED' },
    }),
  );
  finishReport('Done');

  expect((await call).content).toEqual([{ type: 'text', text: 'Done' }]);
  await client.close();
  expect(await stopped).toBe(0);
  expect(records().filter(({ level }) => level === 'error' || level === 'fatal')).toEqual([]);
});
