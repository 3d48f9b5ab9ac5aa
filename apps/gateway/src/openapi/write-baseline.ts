import { writeFileSync } from 'node:fs';
import { openApiDocument } from './openapi-document';

// On one line: it is compared by a test, and not meant for reading.
writeFileSync(
  'openapi.baseline.json',
  `${JSON.stringify(openApiDocument('https://example.com'))}\n`,
);
