import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { request } from 'undici';
import { preferredEncoding, PreparedDocument } from './prepared-document';

describe('a prepared document', () => {
  const text = JSON.stringify({ entries: Array(100).fill('größer') });
  const document = new PreparedDocument(text, { contentType: 'application/json' });
  const server = createServer((incoming, response) => document.write(incoming, response));

  beforeAll(() => new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve)));
  afterAll(() => {
    server.close().closeAllConnections();
  });

  async function ask(headers, method = 'GET') {
    const answer = await request(`http://127.0.0.1:${(server.address() as AddressInfo).port}`, {
      method,
      headers,
    });
    return { ...answer, bytes: Buffer.from(await answer.body.arrayBuffer()) };
  }

  it.each([
    ['br', brotliDecompressSync],
    ['gzip', gunzipSync],
  ])('is sent as %s under the same ETag', async (encoding, decompress) => {
    const { headers, bytes } = await ask({ 'accept-encoding': encoding });
    expect(headers).toMatchObject({
      'content-encoding': encoding,
      etag: document.etag,
      vary: 'Accept-Encoding',
    });
    expect(decompress(bytes).toString()).toBe(text);
  });

  it('answers HEAD with the length and no body', async () => {
    const { headers, bytes } = await ask({}, 'HEAD');
    expect(headers['content-length']).toBe(String(Buffer.byteLength(text)));
    expect(bytes).toHaveLength(0);
  });

  it('answers 304 to its ETag in any form that a client or a proxy gives it', async () => {
    for (const known of [document.etag, document.etag.slice(2), `"other", ${document.etag}`, '*']) {
      const { statusCode, headers } = await ask({ 'if-none-match': known });
      expect([statusCode, headers.etag, headers['access-control-allow-origin']]).toEqual([
        304,
        document.etag,
        '*',
      ]);
    }
    expect((await ask({ 'if-none-match': '"other"' })).statusCode).toBe(200);
  });

  it.each([
    ['gzip, deflate, br', 'br'],
    ['GZIP', 'gzip'],
    ['br;q=0, gzip', 'gzip'],
    ['br; q=0.5, gzip;q=0.9', 'gzip'],
    ['*', 'br'],
    ['*;q=0, identity', 'identity'],
    ['zstd', 'identity'],
    ['', 'identity'],
  ])('takes Accept-Encoding "%s" to mean %s', (header, encoding) => {
    expect(preferredEncoding(header)).toBe(encoding);
  });
});
