import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useTempFolders } from '@waypost/testing';
import { loadTeamFile } from './team-files';

const newFolder = useTempFolders();
const url = 'http://payroll/mcp';
const header = (key) => ({ mcp: { url, readWith: { headers: { key } } } });

it.each([
  ['in a header', header('Bearer ${secret:payroll-key}'), []],
  ['with a bad name', header('${secret:a key}'), ['error']],
  ['in a URL', { mcp: { url: `${url}?key=\${secret:key}` } }, ['error']],
  ['in a description', { mcp: { url }, description: 'Uses ${secret:key}' }, ['warning']],
])('checks a reference to a secret %s', async (_, members, severities) => {
  const file = join(newFolder(), 'hr.yaml');
  writeFileSync(file, JSON.stringify([{ name: 'payroll', ...members }]));
  const { problems } = await loadTeamFile(file);
  expect(problems).toMatchObject(
    severities.map((severity) => ({ severity, code: 'secret-reference' })),
  );
});
