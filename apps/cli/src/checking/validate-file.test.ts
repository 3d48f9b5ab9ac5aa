import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { useTempFolders } from '@waypost/testing';
import { validateFile } from './validate-file';

const newFolder = useTempFolders();
const [IN_DOCS] = /# teams\/payments\.yaml\n[^`]*/.exec(
  readFileSync(join(__dirname, '../../../../docs/configuration.md'), 'utf8'),
);
const readWith = { headers: { 'X-API-Key': '${secret:payroll-key}' } };
const payroll = { name: 'payroll', mcp: { url: 'https://payroll.example/mcp', readWith } };

function validate(files, name = '') {
  const folder = newFolder();
  for (const [file, content] of Object.entries(files))
    writeFileSync(
      join(folder, file),
      typeof content === 'string' ? content : JSON.stringify(content),
    );
  return validateFile(join(folder, name), { strict: true });
}

it.each([
  ['payments.yaml', IN_DOCS, 1],
  ['payments.yaml', [payroll], 1],
  ['payments.yml', 'services: []', 0],
  ['payments.json', [payroll], 1],
  ['payments.json', { services: [payroll] }, 1],
  ['payments.json', { toolsets: [{ name: 'pay', tools: ['payroll/*'] }] }, 0],
])("takes %s as a team's file: %j", async (name, content, services) => {
  expect(await validate({ [name]: content }, name)).toMatchObject({
    kind: 'team-file',
    teams: ['payments'],
    services,
    problems: [],
  });
});

it("tells a team's file its own faults, and waypost.yaml that it lacks a host", async () => {
  const typo = await validate({ 'hr.yaml': [{ ...payroll, ownr: 'hr' }] }, 'hr.yaml');
  expect(typo.problems).toMatchObject([{ message: expect.stringContaining('"owner"') }]);
  const hostless = await validate({ 'waypost.yaml': 'services: []' }, 'waypost.yaml');
  expect(hostless).toMatchObject({ kind: 'config', problems: [{ path: '/host' }] });
});

it('checks a folder as a whole', async () => {
  const files = { 'payments.yaml': IN_DOCS, 'hr.json': [payroll] };
  expect(await validate(files)).toMatchObject({
    teams: ['hr', 'payments'],
    services: 2,
    problems: [],
  });
  expect((await validate({ ...files, 'it.yaml': [payroll] })).problems).toMatchObject([
    { code: 'shared-upstream' },
    { severity: 'error', code: 'duplicate', file: expect.stringContaining('it.yaml') },
  ]);
  expect((await validate({})).problems).toMatchObject([
    { severity: 'error', code: 'empty-folder' },
  ]);
});
