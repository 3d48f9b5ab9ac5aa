import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { editorSchema } from './editor-schema';

const FILE = join(__dirname, '../../../../waypost.schema.json');

// After a change to the configuration's schema, run this with WAYPOST_TEST_UPDATE=1, then format.
it('ships a JSON Schema that is current', () => {
  if (process.env.WAYPOST_TEST_UPDATE)
    writeFileSync(FILE, JSON.stringify(editorSchema(), undefined, 2));
  expect(JSON.parse(readFileSync(FILE, 'utf8'))).toEqual(editorSchema());
});
