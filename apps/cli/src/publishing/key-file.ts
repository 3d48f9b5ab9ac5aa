import { open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { generateSigningKey, rotateSigningKeys } from '@waypost/cards';
import type { SigningKeys } from '@waypost/model';
import { errorCode, Findings, readFailure, readSigningKeys } from '@waypost/runtime';
import { CommandError } from '../exit';
import { commandLine } from '../invocation';
import { requireFile } from '../users-files';

function keyFileText(keys: SigningKeys): string {
  return `${JSON.stringify({ keys }, undefined, 2)}\n`;
}

export async function readKeys(file: string): Promise<SigningKeys> {
  requireFile(file, `Make it: ${commandLine('keys', 'create', file)}`);
  const findings = new Findings(file);
  const keys = await readSigningKeys(file, findings);
  const [problem] = findings.problems;
  if (problem) throw new CommandError(problem.message.replace('signing.keyFile: ', ''));
  return keys;
}

/** It never writes over a file: a key that is lost cannot be made again. */
export async function createKeyFile(file: string): Promise<SigningKeys> {
  const keys = [await generateSigningKey()];
  try {
    await writeFile(file, keyFileText(keys), { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw new CommandError(`${readFailure(error)}: ${file}`);
    const hint = `To put a new key before its keys: ${commandLine('keys', 'rotate', file)}`;
    throw new CommandError(`${file} exists, and was left as it is`, { hint });
  }
  return keys;
}

/** The file is replaced in one step, so a server that watches it never reads half of it. */
export async function rotateKeyFile(file: string, keep: number): Promise<SigningKeys> {
  const keys = await rotateSigningKeys(await readKeys(file), keep);
  const target = await realpath(file);
  const { mode, uid, gid } = await stat(target);
  const draft = `${target}.${process.pid}.new`;
  const handle = await open(draft, 'wx', 0o600);
  try {
    await handle.writeFile(keyFileText(keys));
    // The server may run as another user, and must still be able to read it.
    if (process.getuid?.() === 0) await handle.chown(uid, gid);
    await handle.chmod(mode & 0o660);
    await handle.sync();
    await handle.close();
    await rename(draft, target);
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
  return keys;
}
