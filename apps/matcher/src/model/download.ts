import { createHash } from 'node:crypto';
import type { Hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ModelError } from '@waypost/matching';
import { failureOf } from '@waypost/outbound';
import type { GuardedClient, Outbound } from '@waypost/outbound';
import { listHubFiles } from './hub-files';
import type { HubFile } from './hub-files';
import type { HubModel } from './model-source';

const SILENCE_MS = 60_000;

export interface DownloadOptions {
  outbound: Outbound;
  /** Takes the place of a copy that is there, once the new one is whole. */
  replace?: boolean;
  signal?: AbortSignal;
  onProgress(receivedBytes: number, totalBytes: number): void;
}

function hashFor({ checksum, size }: HubFile): Hash {
  return checksum.kind === 'git'
    ? createHash('sha1').update(`blob ${size}\0`)
    : createHash('sha256');
}

/** A slow line may take as long as it likes, so long as bytes keep coming. */
async function* verifiedBytes(
  client: GuardedClient,
  url: string,
  file: HubFile,
  signal?: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(new Error('the download stalled')), SILENCE_MS);
  const hash = hashFor(file);
  try {
    const response = await client.fetchWith({ maxBytes: file.size + 1024 })(url, {
      signal: signal ? AbortSignal.any([signal, stalled.signal]) : stalled.signal,
    });
    if (!response.ok) {
      await response.body?.cancel();
      throw new ModelError(`${url} answered HTTP ${response.status}`);
    }
    for await (const chunk of response.body ?? []) {
      timer.refresh();
      hash.update(chunk);
      yield chunk;
    }
  } catch (error) {
    throw error instanceof ModelError
      ? error
      : new ModelError(`Cannot download ${url}: ${failureOf(error).message}`);
  } finally {
    clearTimeout(timer);
  }
  if (hash.digest('hex') !== file.checksum.hex)
    throw new ModelError(`${url} does not match its checksum`);
}

/** The model's folder appears whole or not at all, so several processes may download at once. */
export async function downloadModel(model: HubModel, options: DownloadOptions): Promise<void> {
  const headers = model.token ? { authorization: `Bearer ${model.token}` } : undefined;
  const client = options.outbound.clientFor({ namedBy: 'operator', url: model.endpoint, headers });
  const { revision, files } = await listHubFiles(model, client, options.signal);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  let received = 0;
  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      options.onProgress((received += chunk.length), total);
      yield chunk;
    }
  }

  await mkdir(dirname(model.folder), { recursive: true });
  const staging = await mkdtemp(`${model.folder}.partial-`);
  try {
    for (const file of files) {
      const url = `${model.endpoint}/${model.name}/resolve/${revision}/${file.path}`;
      const path = join(staging, file.path);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, counted(verifiedBytes(client, url, file, options.signal)));
    }
    // An image may be built by one user and run by another.
    await chmod(staging, 0o755);
    if (options.replace) await rm(model.folder, { recursive: true, force: true });
    await rename(staging, model.folder).catch((error: unknown) => {
      if (!existsSync(model.folder)) throw error;
    });
  } finally {
    await rm(staging, { recursive: true, force: true });
  }
}
