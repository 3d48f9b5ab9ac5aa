import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT } from './checkout';
import { eventually } from './eventually';
import { freePort, reserve } from './free-port';
import { Child } from './servers/child';

const moduleUrl = (path) => JSON.stringify(pathToFileURL(join(__dirname, path)));

it('gives a port out once, and leaves it free for its server', async () => {
  const port = await freePort();
  expect(await reserve(port)).toBe(false);
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  await once(server.close(), 'close');
});

it('ends the servers and removes the folders of a test that is killed', async () => {
  const port = await freePort();
  const server = `require('http').createServer((_, r) => r.end()).listen(${port}, '127.0.0.1')`;
  const script = `const { Child } = await import(${moduleUrl('servers/child.ts')});
    const { createTempFolder } = await import(${moduleUrl('temp-folder.ts')});
    new Child(process.execPath, ['-e', process.argv[1]]);
    console.log('folder', createTempFolder().path);`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script, server];
  const isServing = () => fetch(`http://127.0.0.1:${port}`).then(Boolean, () => false);
  const doomed = new Child(process.execPath, args, { cwd: CHECKOUT });
  await doomed.started(() => doomed.output.includes('folder') && isServing());
  const [, folder] = /folder (.*)/.exec(doomed.output);
  expect(existsSync(folder)).toBe(true);

  await doomed.end('SIGKILL');
  await eventually(async () => !existsSync(folder) && !(await isServing()));
});
