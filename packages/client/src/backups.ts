import { API_PREFIX, BACKUP_PATH, BACKUP_TYPE, RESTORE_PATH } from '@waypost/model';
import type { Restored } from '@waypost/model';
import { unexpectedAnswer } from './api-error';
import { send } from './client';
import type { ClientOptions } from './client';

export async function downloadBackup(client: ClientOptions): Promise<ReadableStream<Uint8Array>> {
  const response = await send(client, API_PREFIX + BACKUP_PATH, {});
  if (!response.body || response.headers.get('content-type') !== BACKUP_TYPE)
    throw unexpectedAnswer(response);
  return response.body;
}

export async function restoreBackup(
  client: ClientOptions,
  backup: Blob,
  { replace }: { replace: boolean },
): Promise<Restored> {
  const request = { method: 'POST', headers: { 'content-type': BACKUP_TYPE }, body: backup };
  const response = await send(client, `${API_PREFIX}${RESTORE_PATH}?replace=${replace}`, request);
  return (await response.json()) as Restored;
}
