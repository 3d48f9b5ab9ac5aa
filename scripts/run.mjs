// Behind `npm start`, `npm test`, `npm run build` and `npm run bench`.
// It runs before anything is installed, so it is plain JavaScript and imports only Node.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { delimiter, dirname } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));
const { packageManager } = JSON.parse(readFileSync(`${root}package.json`, 'utf8'));
const [task, ...args] = process.argv.slice(2);

const JEST = ['--experimental-vm-modules', '--no-warnings', 'node_modules/jest/bin/jest.js'];
/** What Node runs once the build is done. */
const AFTER_BUILD = {
  build: undefined,
  prepare: undefined,
  start: ['dist/waypost.js', 'demo'],
  test: JEST,
  faults: [...JEST, '--runInBand', '--verbose', 'e2e/faults'],
  upgrade: [
    ...JEST,
    '--runInBand',
    '--verbose',
    '--testMatch',
    '**/e2e/releases/upgrade/*.check.ts',
  ],
  bench: ['--import', 'tsx', 'bench/src/main.ts'],
};

// npm hands a signal to the shell that it started, which may end without passing it on.
const shell = process.ppid;
const watch = setInterval(() => {
  if (process.ppid === shell) return;
  clearInterval(watch);
  process.kill(process.pid, 'SIGTERM');
}, 250).unref();

/** Ends this process too, with the same status, if the command fails. Gives what was piped from it. */
async function run(command, words, options = {}) {
  const child = spawn(command, words, { cwd: root, stdio: 'inherit', ...options });
  const output = child.stdout && text(child.stdout);
  const passOn = (signal) => child.kill(signal);
  process.on('SIGINT', passOn).on('SIGTERM', passOn);
  const status = await new Promise((resolve, reject) => {
    child
      .on('error', reject)
      .on('exit', (code, signal) => resolve(code ?? 128 + constants.signals[signal]));
  });
  process.off('SIGINT', passOn).off('SIGTERM', passOn);
  if (status !== 0) process.exit(status);
  return output;
}

/** Installs the dependencies and builds. Standard output is kept for the command's own data. */
async function build() {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1', TURBO_NO_UPDATE_NOTIFIER: '1' };
  // `npm install -g` would hand these down, and npx would then install globally.
  delete env.npm_config_global;
  delete env.npm_config_prefix;
  const pnpm = (words, stdout) =>
    run('npx', ['--yes', '--loglevel=error', packageManager, ...words], {
      env,
      stdio: ['ignore', stdout, 2],
      shell: process.platform === 'win32',
    });
  await pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false'], 2);

  // Where npm blocks install scripts, the `pnpm` that npx puts on the PATH is a placeholder that
  // only a shell can run, and turbo starts it without one. So turbo gets pnpm's own binary.
  const binary = (await pnpm(['exec', 'node', '-p', 'process.env.npm_execpath'], 'pipe')).trim();
  await run(binary, ['exec', 'turbo', 'run', 'build', '--output-logs=errors-only'], {
    env: { ...env, PATH: dirname(binary) + delimiter + process.env.PATH },
    stdio: ['ignore', 2, 2],
  });
}

if (!Object.hasOwn(AFTER_BUILD, task))
  throw new Error(`Expected one of: ${Object.keys(AFTER_BUILD).join(', ')}`);

// pnpm runs `prepare` at the end of the very install that this script starts.
if (task === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm')) process.exit(0);

await build();
if (AFTER_BUILD[task]) await run(process.execPath, [...AFTER_BUILD[task], ...args]);
