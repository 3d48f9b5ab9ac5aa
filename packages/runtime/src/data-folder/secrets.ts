import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import type { Environment } from '../environment';
import { readIfPresent, writePrivately } from './files';

const ADMIN_TOKEN_FILE = 'admin-token';
const SECRET_KEY_FILE = 'secret-key';

export interface Secrets {
  adminToken: string;
  secretKey: string;
}

/** Each comes from the environment, or else is made once and kept. Lock the folder first. */
export async function embeddedSecrets(environment: Environment): Promise<Secrets> {
  const { dataDir, adminToken, secretKey } = environment;
  return {
    adminToken: adminToken ?? (await readOrCreateSecret(join(dataDir, ADMIN_TOKEN_FILE))),
    secretKey: secretKey ?? (await readOrCreateSecret(join(dataDir, SECRET_KEY_FILE))),
  };
}

async function readOrCreateSecret(path: string): Promise<string> {
  const stored = await readIfPresent(path);
  if (stored) return stored;
  const secret = randomBytes(32).toString('hex');
  await writePrivately(path, secret);
  return secret;
}
