// The least that node:http can do to serve the bodies in a folder: bare-node.ts FOLDER PORT
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const ETAG = '"catalog"';
const [folder = '', port] = process.argv.slice(2);

function answerOf(name: string, more: string[]): { headers: string[]; body: Buffer } {
  const body = readFileSync(join(folder, name));
  const content = ['content-type', 'application/json', 'content-length', String(body.length)];
  return { headers: ['etag', ETAG, ...content, ...more], body };
}

const plain = answerOf('plain', []);
const brotli = answerOf('brotli', ['content-encoding', 'br']);

createServer((request, response) => {
  const { headers, body } = request.url === '/brotli' ? brotli : plain;
  if (request.headers['if-none-match'] === ETAG) response.writeHead(304, ['etag', ETAG]).end();
  else response.writeHead(200, headers).end(body);
}).listen(Number(port), '127.0.0.1');
