import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';

/**
 * Runs a shell command, with `argument` as `$1`, if this process ends before it calls the function
 * that it is given. No hook runs in a test that is killed, but the system then closes the pipe that
 * the shell is reading.
 */
export function ifAbandoned(command: string, argument: string): () => void {
  const shell = spawn('/bin/sh', ['-c', `read -r _ || { ${command}; }`, 'sh', argument], {
    // Out of reach of the Ctrl-C that ends the tests.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Where there is no shell, the tests' own hooks are all that cleans up.
  shell.on('error', () => {}).unref();
  (shell.stdin as Socket).on('error', () => {}).unref();
  return () => void shell.stdin.end('\n');
}
