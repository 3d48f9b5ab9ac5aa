import {
  brotliCompressSync,
  createBrotliCompress,
  createDeflate,
  createDeflateRaw,
  createGzip,
  gzipSync,
} from 'node:zlib';
import { eventually, startPublisher } from '@waypost/testing';
import { useTestResources } from './testing';

const resources = useTestResources();

async function fetched(encoding, write, maxBytes = 10_000) {
  const site = await resources.started(startPublisher());
  site.handle('/', (_request, response) =>
    write(response.writeHead(200, { 'content-encoding': encoding })),
  );
  const client = resources.outbound().clientFor({ namedBy: 'operator', url: site.origin });
  return client.fetchWith({ maxBytes })(site.origin);
}

it.each([
  ['gzip', createGzip],
  ['deflate', createDeflate],
  ['deflate', createDeflateRaw],
  ['br', createBrotliCompress],
])('gives each event of a stream in %s as it comes, and hangs up', async (encoding, create) => {
  const compressor = create();
  let isClosed = false;
  const { body } = await fetched(encoding, (response) => {
    response.once('close', () => (isClosed = true)).flushHeaders();
    compressor.pipe(response);
  });
  const reader = body.getReader();
  for (const event of ['data: 1\n\n', 'data: 2\n\n']) {
    compressor.write(event);
    compressor.flush();
    expect(Buffer.from((await reader.read()).value).toString()).toBe(event);
  }
  await reader.cancel();
  await eventually(() => isClosed);
});

it.each([
  ['gzip, br', brotliCompressSync(gzipSync('text')), 'text'],
  ['gzip', gzipSync('text').subarray(0, -8), 'text'],
  ['gzip', '', ''],
  ['utf-8', 'text', 'text'],
])('reads a whole answer in %s', async (encoding, bytes, text) => {
  expect(await (await fetched(encoding, (response) => response.end(bytes))).text()).toBe(text);
});

it.each([
  ['gzip', gzipSync(Buffer.alloc(1e6)), 'too-large'],
  ['gzip, br', brotliCompressSync(Buffer.concat(Array(1000).fill(gzipSync('')))), 'too-large'],
  ['gzip', 'plain text', 'bad-encoding'],
])('refuses an answer in %s that is faulty (%#)', async (encoding, bytes, code) => {
  const response = await fetched(encoding, (answer) => answer.end(bytes));
  await expect(response.text()).rejects.toMatchObject({ code });
});
