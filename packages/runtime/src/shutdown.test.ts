import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { CHECKOUT, Child, eventually } from '@waypost/testing';

const moduleUrl = (path) => JSON.stringify(pathToFileURL(join(__dirname, path)));

function run(body) {
  const script = `const { closeOnSignal, logCrashes } = await import(${moduleUrl('shutdown.ts')});
    const { createLogger } = await import(${moduleUrl('logging/logger.ts')});
    const logger = createLogger({ secrets: ['hunter2-hunter2'] });
    setInterval(() => {}, 1000);
    ${body}`;
  const args = ['--import', 'tsx', '--input-type=module', '-e', script];
  return new Child(process.execPath, args, { cwd: CHECKOUT });
}

it('logs a crash as one line of JSON, without its secrets', async () => {
  const child = run(`logCrashes(logger); Promise.reject(new Error('Bad key hunter2-hunter2'));`);
  expect(await child.exited).toBe(1);
  expect(JSON.parse(child.output)).toMatchObject({
    level: 'fatal',
    err: { message: 'Bad key [redacted]' },
  });
});

it('gives up a stuck drain on a later signal', async () => {
  const child = run(`closeOnSignal(() => new Promise(() => {}), logger); logger.info('Up');`);
  await child.started(() => child.output.includes('Up'));
  await eventually(() => {
    child.signal('SIGINT');
    return !child.running;
  });
  expect([await child.exited, child.output]).toEqual([
    1,
    expect.stringMatching(/Stopping.*second SIGINT/s),
  ]);
});
