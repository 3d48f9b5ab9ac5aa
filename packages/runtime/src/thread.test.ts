import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { useTempFolders } from '@waypost/testing';
import { startThread } from './thread';

const newFolder = useTempFolders();

function startSample(options) {
  const folder = newFolder();
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(
    join(folder, 'sample.worker.ts'),
    `import { emitFromThread, serveThread } from ${JSON.stringify(pathToFileURL(join(__dirname, 'thread.ts')))};
    serveThread({
      double: async (n: number) => (emitFromThread('doubling'), n * 2),
      fail: () => { throw Object.assign(new RangeError('Too big'), { code: 'E_BIG' }); },
      crash: () => process.exit(3),
    });`,
  );
  return startThread<any, any>('sample', pathToFileURL(join(folder, 'caller.ts')).href, options);
}

it('carries results, errors and events, and rejects every call after a crash', async () => {
  const [onEvent, onCrash] = [jest.fn(), jest.fn()];
  const thread = startSample({ onEvent, onCrash });
  const call: any = thread.call;
  expect(await Promise.all([call.double(1), call.double(2)])).toEqual([2, 4]);
  expect(onEvent).toHaveBeenCalledWith('doubling');
  await expect(call.fail()).rejects.toMatchObject({
    name: 'RangeError',
    message: 'Too big',
    code: 'E_BIG',
  });

  await expect(call.crash()).rejects.toThrow('The sample thread stopped');
  await expect(call.double(1)).rejects.toThrow('The sample thread stopped');
  await thread.close();
  expect(onCrash).toHaveBeenCalledTimes(1);
});
