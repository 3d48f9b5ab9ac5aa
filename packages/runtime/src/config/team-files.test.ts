import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useTempFolders } from '@waypost/testing';
import { loadTeamFolder } from './team-files';

const newFolder = useTempFolders();
const repeated = `a: &a [${'x,'.repeat(5000)}]\nb: [${'*a,'.repeat(5000)}]`;

it.each([
  ['anchors that multiply', repeated, 'anchors repeat'],
  ['endless nesting', '['.repeat(20_000) + ']'.repeat(20_000), ''],
  ['too many bytes', '#'.repeat(16 * 1024 * 1024 + 1), 'limit'],
])("reads the other teams' files beside one with %s", async (_, text, message) => {
  const folder = newFolder();
  writeFileSync(join(folder, 'ads.yaml'), text);
  writeFileSync(join(folder, 'hr.yaml'), 'services: []');
  const { value, problems } = await loadTeamFolder(folder);
  expect(value.map(({ team }) => team)).toEqual([undefined, 'hr']);
  expect(problems[0]).toMatchObject({
    severity: 'error',
    message: expect.stringContaining(message),
  });
});
