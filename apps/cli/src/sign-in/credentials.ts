import { createHash } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { isAbsolute, join } from 'node:path';
import type { KeptSignIn } from '@waypost/client';
import { MINUTE_MS } from '@waypost/model';
import {
  errorCode,
  FolderLockedError,
  lockFolder,
  readIfPresent,
  writePrivately,
} from '@waypost/runtime';
import { z } from 'zod';
import { CommandError } from '../exit';
import { commandLine } from '../invocation';

/** Longer than a renewal may take. */
const LOCK_WAIT_MS = MINUTE_MS;

const fileSchema = z.object({
  server: z.string(),
  token: z.string().regex(/^[ -~]+$/),
  session: z.string(),
  expiresAt: z.number(),
  renewAt: z.number().optional(),
});

/** The sign-in that this user has for one server. Each server has a folder, and so a lock, of its own. */
export class Credentials {
  readonly file: string;
  private readonly folder: string;

  constructor(
    readonly baseUrl: string,
    env: NodeJS.ProcessEnv,
  ) {
    const name = createHash('sha256').update(baseUrl).digest('hex').slice(0, 16);
    this.folder = join(configFolder(env), 'waypost', name);
    this.file = join(this.folder, 'credentials.json');
  }

  async read(): Promise<KeptSignIn | undefined> {
    // A user with no home of their own, as in a container, has never signed in.
    const text = await readIfPresent(this.file).catch((error: unknown) => {
      if (['EACCES', 'ENOTDIR'].includes(errorCode(error) ?? '')) return undefined;
      throw error;
    });
    if (text === undefined) return undefined;
    const kept = parseFile(text);
    if (kept?.server === this.baseUrl) return kept;
    throw new CommandError(`${this.file} is not a sign-in to ${this.baseUrl}`, {
      hint: `Replace it with "${commandLine('login')}", or remove it with "${commandLine('logout')}".`,
    });
  }

  write(kept: KeptSignIn): Promise<void> {
    return writePrivately(this.file, JSON.stringify({ ...kept, server: this.baseUrl }));
  }

  remove(): Promise<void> {
    return rm(this.file, { force: true });
  }

  /** Every write happens in here, so that parallel commands use each refresh token once. */
  async locked<T>(work: () => Promise<T>): Promise<T> {
    const unlock = await this.lock(Date.now() + LOCK_WAIT_MS);
    try {
      return await work();
    } finally {
      await unlock();
    }
  }

  private async lock(deadline: number): Promise<() => Promise<void>> {
    for (;;) {
      try {
        return await lockFolder(this.folder);
      } catch (cause) {
        if (!(cause instanceof FolderLockedError)) {
          throw new CommandError(`${this.folder} cannot be written (${errorCode(cause)})`, {
            cause,
            hint: 'Set XDG_CONFIG_HOME to a folder of your own.',
          });
        }
        if (Date.now() > deadline)
          throw new CommandError(`Another command has kept ${this.file} locked for a minute`);
      }
    }
  }
}

function configFolder({ XDG_CONFIG_HOME, APPDATA }: NodeJS.ProcessEnv): string {
  if (XDG_CONFIG_HOME && isAbsolute(XDG_CONFIG_HOME)) return XDG_CONFIG_HOME;
  return process.platform === 'win32' && APPDATA ? APPDATA : join(homedir(), '.config');
}

function parseFile(text: string): z.infer<typeof fileSchema> | undefined {
  try {
    return fileSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
