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
])('keeps %s as release 0.1.0 left it', (path, digest) => {
  const bytes = readFileSync(join(CHECKOUT, path));
  expect(createHash('sha256').update(bytes).digest('hex')).toBe(digest);
});
