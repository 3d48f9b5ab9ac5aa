import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { useTempFolders } from '@waypost/testing';
import { readDesiredState } from './desired-state';

const newFolder = useTempFolders();
const service = (name) => ({ name, a2a: { url: `https://${name}.example` } });
let folder: string;

beforeAll(() => {
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  folder = newFolder();
  writeFileSync(join(folder, 'hr.json'), JSON.stringify([service('leave')]));
  writeFileSync(
    join(folder, 'pay.json'),
    JSON.stringify({ owner: 'payments', services: [service('billing')] }),
  );
});
afterAll(() => jest.restoreAllMocks());

it("takes one team's part of a folder, and no sources or settings", async () => {
  expect(await readDesiredState(folder, 'payments')).toEqual({
    owner: 'payments',
    from: `${basename(folder)}/`,
    services: [],
    files: [
      {
        name: 'pay.json',
        team: 'payments',
        services: [{ ...service('billing'), owner: 'payments' }],
        toolsets: [],
      },
    ],
  });
});

it('refuses a file that names another team than --owner', async () => {
  await expect(readDesiredState(join(folder, 'pay.json'), 'hr')).rejects.toThrow(
    'of payments, not of hr',
  );
});

it('does not take a folder with no team file as a wish to remove everything', async () => {
  await expect(readDesiredState(newFolder())).rejects.toThrow('1 error');
});
