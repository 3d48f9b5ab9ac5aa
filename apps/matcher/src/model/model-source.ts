import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import { ModelError } from '@waypost/matching';

export const DEFAULT_MODEL = 'Xenova/all-MiniLM-L6-v2';

const HUB_NAME = /^[a-z0-9][\w.-]*\/[a-z0-9][\w.-]*$/i;

export interface HubModel {
  kind: 'hub';
  name: string;
  /** The hub's base URL, without a last slash. */
  endpoint: string;
  token?: string;
  /** Where it is kept. The folder appears only once it is whole. */
  folder: string;
}

export type ModelSource =
  | { kind: 'off' }
  | { kind: 'folder'; name: string; folder: string }
  | HubModel;

function cacheFolder(env: NodeJS.ProcessEnv): string {
  if (env.XDG_CACHE_HOME) return resolve(env.XDG_CACHE_HOME);
  if (process.platform === 'darwin') return join(homedir(), 'Library', 'Caches');
  return (process.platform === 'win32' && env.LOCALAPPDATA) || join(homedir(), '.cache');
}

/** Reads the value of `WAYPOST_MODEL`. What looks like a hub name is a folder if that folder exists. */
export function modelSource(name = DEFAULT_MODEL, env = process.env): ModelSource {
  if (name.toLowerCase() === 'off') return { kind: 'off' };
  if (isAbsolute(name) || /^[.~]/.test(name) || existsSync(name)) {
    return { kind: 'folder', name, folder: resolve(name.replace(/^~(?=$|[\\/])/, homedir())) };
  }
  if (!HUB_NAME.test(name)) {
    throw new ModelError(
      `"${name}" is not a folder, a Hugging Face name such as ${DEFAULT_MODEL}, or off`,
    );
  }
  return {
    kind: 'hub',
    name,
    endpoint: (env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, ''),
    token: env.HF_TOKEN || undefined,
    folder: join(cacheFolder(env), 'waypost', 'models', name),
  };
}
