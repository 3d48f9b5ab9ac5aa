import { basename, delimiter, dirname, relative } from 'node:path';
import { shellWord } from '@waypost/model';

interface Start {
  env: NodeJS.ProcessEnv;
  script: string;
  cwd: string;
}

export function isCheckoutScript({
  npm_package_name,
  npm_lifecycle_event,
}: NodeJS.ProcessEnv): boolean {
  return npm_package_name === 'waypost' && ['waypost', 'start'].includes(npm_lifecycle_event ?? '');
}

/** npm runs a script in the package's folder, but paths are typed relative to the user's. */
export function enterUsersFolder(): void {
  const { env } = process;
  if (isCheckoutScript(env) && env.INIT_CWD) process.chdir(env.INIT_CWD);
}

/** npm hands a signal to the shell that it started, which may end without passing it on. */
export function stopWithNpm(): void {
  if (!isCheckoutScript(process.env)) return;
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 250).unref();
}

/** What to type to start Waypost again in the same way. */
export function startedAs({ env, script, cwd }: Start): string {
  if (isCheckoutScript(env)) return 'npm run waypost --';
  const isLink = basename(script) === 'waypost';
  if (isLink && env.npm_command === 'exec') return 'npx waypost';
  if (isLink && env.PATH?.split(delimiter).includes(dirname(script))) return 'waypost';
  const nearby = relative(cwd, script);
  const path = nearby.startsWith('..') ? script : `./${nearby}`;
  return isLink ? quote(path) : `node ${quote(path)}`;
}

/** The words are the user's own or Waypost's, so they may go in double quotes. */
export function quote(word: string): string {
  return shellWord(word, { trusted: true });
}

/** A command for the user to paste: `commandLine('route', need)`. */
export function commandLine(...words: string[]): string {
  const start = { env: process.env, script: process.argv[1] ?? 'waypost', cwd: process.cwd() };
  return [startedAs(start), ...words.map(quote)].join(' ');
}

/** The closing section of a command's help: `.addHelpText('after', examples(['route', 'x']))`. */
export function examples(...commands: string[][]): () => string {
  return () => ['\nExamples:', ...commands.map((words) => `  ${commandLine(...words)}`)].join('\n');
}
