import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  CHECKOUT,
  Child,
  describeNeeding,
  findProgram,
  freePort,
  startMcpServer,
  startWaypost,
} from '@waypost/testing';

const NGINX = findProgram('nginx', ['/usr/sbin']);

describeNeeding('nginx', NGINX !== undefined)('the nginx example', () => {
  let waypost, nginx, upstream, ingressUrl, onProgressSeen;

  beforeAll(async () => {
    const progressSeen = new Promise((resolve) => (onProgressSeen = resolve));
    // It ends only once its caller has seen its progress, so a buffering ingress would hang it.
    const run = async (_, { progress }) => {
      await progress(1);
      await progressSeen;
      return 'Done';
    };
    upstream = await startMcpServer({ speaks: 'sessions', tools: [{ name: 'report', run }] });
    ingressUrl = `http://127.0.0.1:${await freePort()}`;
    waypost = await startWaypost({
      config: {
        host: { publicUrl: ingressUrl },
        trustedProxies: ['127.0.0.1'],
        services: [{ name: 'reports', mcp: { url: upstream.endpoint, proxy: true } }],
      },
    });
    await waypost.settled();
  });

  beforeAll(async () => {
    const example = readFileSync(join(CHECKOUT, 'infra/nginx/waypost.conf'), 'utf8')
      .replace('127.0.0.1:4280', new URL(waypost.url).host)
      .replace('listen 80', `listen ${new URL(ingressUrl).host}`);
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (use) => `${use}_temp_path ${use};`,
    );
    writeFileSync(
      join(waypost.folder, 'nginx.conf'),
      `daemon off; master_process off; pid nginx.pid; events {}
      http { access_log off; ${folders.join(' ')}\n${example} }`,
    );
    nginx = new Child(NGINX, ['-p', waypost.folder, '-c', 'nginx.conf', '-e', 'stderr']);
    await nginx.started(() => fetch(ingressUrl).then(Boolean, () => false));
  });
  afterAll(() => Promise.all([nginx?.end('SIGKILL'), waypost?.close(), upstream?.stop()]));

  it('passes on every documented path, but keeps the operations routes and the site to itself', async () => {
    const { paths } = await (await fetch(`${ingressUrl}/openapi.json`)).json();
    const kept = [];
    for (const path of [...Object.keys(paths), '/console/']) {
      const url = ingressUrl + path.replaceAll(/\{.*?\}/g, 'x');
      const answer = await fetch(url, { redirect: 'manual' });
      if ((await answer.text()).includes('<center>nginx')) kept.push(path);
    }
    expect(kept.filter((path) => path !== '/').sort()).toEqual(['/healthz', '/metrics', '/readyz']);
  });

  it('keeps compression and revalidation working', async () => {
    const url = `${ingressUrl}/.well-known/ai-catalog.json`;
    const headers = { 'accept-encoding': 'br' };
    const first = await fetch(url, { headers });
    expect(first.headers.get('content-encoding')).toBe('br');
    const again = await fetch(url, {
      headers: { ...headers, 'if-none-match': first.headers.get('etag') },
    });
    expect(again.status).toBe(304);
  });

  it('takes a backup of any size for a restore', async () => {
    const answer = await fetch(`${ingressUrl}/api/v1/restore`, {
      method: 'POST',
      headers: {
        authorization: `Bearer ${waypost.adminToken}`,
        'content-type': 'application/gzip',
      },
      body: Buffer.alloc(17 * 1024 * 1024),
    });
    expect(await answer.json()).toMatchObject({ code: 'bad-backup' });
  });

  it('streams a call to a proxied service', async () => {
    const client = new Client({ name: 'test', version: '1' });
    await client.connect(
      new StreamableHTTPClientTransport(new URL(`${ingressUrl}/agents/reports/mcp`)),
    );
    const result = await client.callTool({ name: 'report', arguments: {} }, undefined, {
      onprogress: onProgressSeen,
    });
    await client.close();
    expect(result.content).toEqual([{ type: 'text', text: 'Done' }]);
  });
});
