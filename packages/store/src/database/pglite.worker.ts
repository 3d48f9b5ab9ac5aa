import { existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { PGlite } from '@electric-sql/pglite';
import { emitFromThread, serveThread, transferring } from '@waypost/runtime/thread';
import { extract } from 'tar';
import { fatalErrorIn, mayBeFatal } from './pglite-failure';

const READY_FOR_QUERY = 'Z'.charCodeAt(0);

/** PGlite touches all of its buffers at once, and the system caches the files as well. */
const START_PARAMS = [...PGlite.defaultStartParams, '-c', 'shared_buffers=32MB'];

/** The build makes it, since that takes seconds and 600 MB. The source runs without it. */
const EMPTY_DATABASE = fileURLToPath(new URL('./empty-database.tgz', import.meta.url));

// Optimizing PostgreSQL's code takes seconds of CPU and 50 MB, and speeds up only long scans.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');

let pglite: PGlite;
let fatalError: string | undefined;

/** Created in a draft folder and then renamed, so that a kill cannot leave a partial database. */
async function create(folder: string): Promise<void> {
  const draft = `${folder}.draft`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { mode: 0o700 });
  if (existsSync(EMPTY_DATABASE))
    extract({
      file: EMPTY_DATABASE,
      cwd: draft,
      sync: true,
      strict: true,
      preserveOwner: false,
      maxReadSize: 64 * 1024,
    });
  else await (await PGlite.create(draft, { startParams: START_PARAMS })).close();
  await rename(draft, folder);
}

/** After an error PGlite says twice that it is ready, which would end the next query early. */
function withOneReady(reply: Buffer): Uint8Array<ArrayBuffer> {
  const kept = new Uint8Array(reply.length);
  let length = 0;
  for (let start = 0, end = 0; start < reply.length; start = end) {
    end = start + 1 + reply.readUInt32BE(start + 1);
    if (reply[start] !== READY_FOR_QUERY || end === reply.length) {
      length += reply.copy(kept, length, start, end);
    }
  }
  return kept.subarray(0, length);
}

const api = {
  async open(folder: string): Promise<void> {
    if (!existsSync(folder)) await create(folder);
    pglite = await PGlite.create(folder, { startParams: START_PARAMS });
    // The flags are the whole process's. Later modules, such as the HTTP parser, are optimized as usual.
    setFlagsFromString('--wasm-dynamic-tiering');
  },

  /** Takes one request in PostgreSQL's wire protocol, and gives the whole reply. */
  async exchange(request: Uint8Array): Promise<Uint8Array> {
    if (fatalError) throw new Error(fatalError);
    const parts: Buffer[] = [];
    await pglite.execProtocolRawStream(request, {
      onRawData(data) {
        const part = Buffer.from(data);
        parts.push(part);
        if (fatalError || !mayBeFatal(part)) return;
        fatalError = fatalErrorIn(Buffer.concat(parts));
        // Told at once, since this call may be the one that never returns.
        if (fatalError) emitFromThread(fatalError);
      },
    });
    if (fatalError) throw new Error(fatalError);
    const reply = withOneReady(Buffer.concat(parts));
    return transferring(reply, [reply.buffer]);
  },

  close: (): Promise<void> => pglite.close(),
};
export type PgliteThread = typeof api;

serveThread(api);
