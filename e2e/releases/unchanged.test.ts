import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '@waypost/testing';

// Written again by later code, these would no longer show that the release's promises are kept.
it.each([
  [
    'apps/gateway/openapi.baseline.json',
    '99ef93e90175f4cd815ff26e5411f3f82b7f17b9b9316ec8e669b06f45a22fd2',
  ],
  [
    'e2e/releases/0.1.0/backup.gz',
    '7c79b18a24527c6110ed7735cb445bf49de71b33099ef52cb71bb8da4ecf063f',
  ],
  [
    'e2e/releases/0.1.0/embedded.tar.br',
    '143449a59714a677f79d165399552670ece0ef44434342fb4f5e2dbd36e4114a',
  ],
  [
    'e2e/releases/0.1.0/expected.json',
    '6a552b4bc62c0312318568e5557457659d4d1155c0ea2c3b22e52062c88bf475',
  ],
  [
    'apps/gateway/openapi.baseline.0.2.0.json',
    '44253ca11fe58679cf106f802a175b6d63200890f177dad0cd6225235e7e3f9f',
  ],
  [
    'e2e/releases/0.2.0/backup.gz',
    'dc19b23ae6fa0e5eda55965955363a3e056aeb7064f79a20d47b237a78d4c846',
  ],
  [
    'e2e/releases/0.2.0/embedded.tar.br',
    'b32b13a8a35467a6a9996aeaf2c217b954c51b1df79f4ab11132f9482955d7a9',
  ],
  [
    'e2e/releases/0.2.0/expected.json',
    'e1926879fbb1f742fa4e7d5646dbd4604478e20bbbe0a70a002b503d9f9965c8',
  ],
])('keeps %s as its release left it', (path, digest) => {
  const bytes = readFileSync(join(CHECKOUT, path));
  expect(createHash('sha256').update(bytes).digest('hex')).toBe(digest);
});
