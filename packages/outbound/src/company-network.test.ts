import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { Server } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { connect } from 'node:net';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { useTempFolders } from '@waypost/testing';
import { generate } from 'selfsigned';
import { useTestResources } from './testing';

const resources = useTestResources();
const seen: string[] = [];
const folder = useTempFolders();
let site: Server;
let proxy: Server;
let SSL_CERT_FILE: string;

const portOf = (server: Server) => (server.address() as AddressInfo).port;
const proxyUrl = () => `http://user:p%40ss@127.0.0.1:${portOf(proxy)}`;

beforeAll(async () => {
  const altNames = [{ type: 2, value: 'inside.example' }];
  const { cert, private: key } = generate([{ name: 'commonName', value: 'inside.example' }], {
    keySize: 2048,
    algorithm: 'sha256',
    extensions: [{ name: 'subjectAltName', altNames }],
  });
  SSL_CERT_FILE = join(folder(), 'authority.pem');
  writeFileSync(SSL_CERT_FILE, cert);

  site = createTlsServer({ cert, key }, (_request, response) => response.end('secure'));
  // It joins every tunnel to the test's own site, whatever name is asked for.
  proxy = createServer((request, response) => {
    seen.push(`${request.url} ${request.headers['proxy-authorization']}`);
    response.end('from the proxy');
  }).on('connect', (request, socket) => {
    seen.push(`CONNECT ${request.url} ${request.headers['proxy-authorization']}`);
    if (request.url?.startsWith('denied')) return void socket.end('HTTP/1.1 403 No\r\n\r\n');
    const upstream = connect(portOf(site), '127.0.0.1');
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    socket.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => socket.destroy()).pipe(socket);
  });
  await Promise.all(
    [site, proxy].map((server) => once(server.listen(0, '127.0.0.1'), 'listening')),
  );
});

beforeEach(() => void seen.splice(0));

afterAll(() => {
  for (const server of [site, proxy]) server.close().closeAllConnections();
});

function get(url: string, env: Record<string, string>, namedBy: any = 'operator', network = {}) {
  const lookup = async () => [{ address: '127.0.0.1', family: 4 }];
  return resources.outbound({ network }, { env, lookup }).clientFor({ namedBy, url }).get(url);
}

const BASIC = `Basic ${btoa('user:p@ss')}`;

it('trusts a private authority only when told to, and only for the names that it signed', async () => {
  const url = `https://inside.example:${portOf(site)}/`;
  expect(await get(url, {})).toMatchObject({ code: 'tls-failed' });
  expect(await get(url, { SSL_CERT_FILE })).toMatchObject({ status: 200 });
  expect(await get(url.replace('inside', 'other'), { SSL_CERT_FILE })).toMatchObject({
    code: 'tls-failed',
  });
});

it('checks the certificate against the URL’s name under connectTo', async () => {
  const connectTo = { '*.example': `https://127.0.0.1:${portOf(site)}` };
  const ask = (url: string) => get(url, { SSL_CERT_FILE }, 'caller', { connectTo });
  expect(await ask('https://inside.example/')).toMatchObject({ status: 200 });
  expect(await ask('https://other.example/')).toMatchObject({ code: 'tls-failed' });
});

it('tunnels HTTPS through HTTPS_PROXY, with the proxy’s credentials', async () => {
  const answer = await get('https://inside.example/', { HTTPS_PROXY: proxyUrl(), SSL_CERT_FILE });
  expect(answer).toMatchObject({ body: Buffer.from('secure') });
  expect(seen).toEqual([`CONNECT inside.example:443 ${BASIC}`]);
});

it('asks HTTP_PROXY for a plain URL', async () => {
  const answer = await get('http://inside.example/a?b', { HTTP_PROXY: proxyUrl() });
  expect(answer).toMatchObject({ body: Buffer.from('from the proxy') });
  expect(seen).toEqual([`http://inside.example/a?b ${BASIC}`]);
});

it('says that it was the proxy that refused', async () => {
  expect(await get('https://denied.example/', { HTTPS_PROXY: proxyUrl() })).toMatchObject({
    code: 'proxy-failed',
    message: expect.stringContaining('403'),
  });
});

it.each(['https', 'http'])('checks an %s address before it asks the proxy', async (scheme) => {
  const env = { HTTPS_PROXY: proxyUrl(), HTTP_PROXY: proxyUrl() };
  const answer = await get(`${scheme}://inside.example/`, env, 'caller', { internet: true });
  expect(answer).toMatchObject({ code: 'address-refused' });
  expect(seen).toEqual([]);
});
