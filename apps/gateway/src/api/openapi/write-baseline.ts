import { writeFileSync } from 'node:fs';
import { VERSION } from '@waypost/runtime';
import { openApiDocument } from './openapi-document';

const FIRST_RELEASE = '0.1.0';

const file = `openapi.baseline${VERSION === FIRST_RELEASE ? '' : `.${VERSION}`}.json`;
// On one line: it is compared by a test, and not meant for reading.
const text = `${JSON.stringify(openApiDocument('https://example.com'))}\n`;
try {
  writeFileSync(file, text, { flag: 'wx' });
} catch (error) {
  if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  process.stderr.write(
    `${file} already records the API of release ${VERSION}. Raise the version first.\n`,
  );
  process.exitCode = 1;
}
