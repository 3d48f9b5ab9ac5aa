import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '../checkout';
import { Child } from '../servers/child';

export interface CommandOptions {
  /** Added to `isolatedEnv()`. */
  env?: NodeJS.ProcessEnv;
  cwd?: string;
  /** The built checkout whose command runs. Default: this one. */
  checkout?: string;
  /** Standard input. */
  input?: string | Uint8Array;
}

export interface CommandResult {
  /** Null if a signal ended it. */
  status: number | null;
  stdout: string;
  stderr: string;
}

const RUN_LIMIT_MS = 120_000;

function builtCommand(checkout = CHECKOUT): string {
  const path = join(checkout, 'dist', 'waypost.js');
  if (!existsSync(path)) throw new Error('The command is not built. Run "npm run build" first.');
  return path;
}

/** This process's environment, without the settings of Waypost, npm and any proxy. */
export function isolatedEnv(env: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(WAYPOST_|npm_|FORCE_COLOR$|(https?|all|no)_proxy$)/i.test(name),
  );
  return { ...Object.fromEntries(inherited), WAYPOST_MODEL: 'off', ...env };
}

/** Runs the built command to its end. */
export function runWaypost(
  args: string[],
  { env, cwd, checkout, input }: CommandOptions = {},
): Promise<CommandResult> {
  return new Promise((resolve) => {
    const options = { env: isolatedEnv(env), cwd, maxBuffer: Infinity, timeout: RUN_LIMIT_MS };
    const child = execFile(
      process.execPath,
      [builtCommand(checkout), ...args],
      options,
      (_, stdout, stderr) => resolve({ status: child.exitCode, stdout, stderr }),
    );
    // The command may end without reading it.
    child.stdin?.on('error', () => {}).end(input);
  });
}

/** Starts the built command, and leaves it running. */
export function spawnWaypost(args: string[], { env, cwd, checkout }: CommandOptions = {}): Child {
  return new Child(process.execPath, [builtCommand(checkout), ...args], {
    env: isolatedEnv(env),
    cwd,
  });
}
