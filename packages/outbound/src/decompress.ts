import { pipeline } from 'node:stream';
import type { Transform } from 'node:stream';
import {
  constants,
  createBrotliDecompress,
  createGunzip,
  createInflate,
  createInflateRaw,
} from 'node:zlib';
import { OutboundError } from './network-failure';

type Chunks = AsyncIterable<Buffer> | Iterable<Buffer>;
type NewDecoder = (firstByte: number, mayEndEarly: boolean) => Transform;

export interface BodyRules {
  maxBytes: number;
  /** Servers end a stream of events without closing its compression, and `fetch` allows that. */
  mayEndEarly: boolean;
}

const zlibOptions = (mayEndEarly: boolean): object =>
  mayEndEarly ? { finishFlush: constants.Z_SYNC_FLUSH } : {};
const gunzip: NewDecoder = (_, mayEndEarly) => createGunzip(zlibOptions(mayEndEarly));

const DECODERS = new Map<string, NewDecoder>([
  [
    'br',
    (_, mayEndEarly) =>
      createBrotliDecompress(mayEndEarly ? { finishFlush: constants.BROTLI_OPERATION_FLUSH } : {}),
  ],
  ['gzip', gunzip],
  ['x-gzip', gunzip],
  // Some servers leave out the zlib wrapper, whose first byte names method 8.
  [
    'deflate',
    (firstByte, mayEndEarly) =>
      ((firstByte & 0x0f) === 8 ? createInflate : createInflateRaw)(zlibOptions(mayEndEarly)),
  ],
]);
const MAX_CODINGS = 2;

export function tooLarge(maxBytes: number): OutboundError {
  const message = `The answer is larger than ${maxBytes} bytes (limits.documentBytes)`;
  return new OutboundError('too-large', message);
}

/** A body's plain bytes, as they arrive. The limit holds before and after each of its codings. */
export function decompressed(
  body: Chunks,
  encoding: string | undefined,
  { maxBytes, mayEndEarly }: BodyRules,
): AsyncGenerator<Buffer, void> {
  // Other words here, such as `identity` or a misplaced `utf-8`, leave the bytes as they are.
  const decoders = (encoding ?? '')
    .split(',')
    .flatMap((coding) => DECODERS.get(coding.trim().toLowerCase()) ?? []);
  let chunks = capped(body, maxBytes);
  for (const newDecoder of decoders.toReversed().slice(0, MAX_CODINGS))
    chunks = capped(decoded(chunks, newDecoder, mayEndEarly), maxBytes);
  return chunks;
}

async function* capped(chunks: Chunks, maxBytes: number): AsyncGenerator<Buffer, void> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    if (chunk.length > 0) yield chunk;
  }
}

async function* decoded(
  chunks: AsyncGenerator<Buffer, void>,
  newDecoder: NewDecoder,
  mayEndEarly: boolean,
): AsyncGenerator<Buffer, void> {
  const { value: first } = await chunks.next();
  if (!first) return;
  let inputFailed = false;
  async function* input(head: Buffer): AsyncGenerator<Buffer> {
    yield head;
    for (;;) {
      const { value } = await chunks.next().catch((error: unknown) => {
        inputFailed = true;
        throw error;
      });
      if (!value) return;
      yield value;
    }
  }
  try {
    // An error of the pipeline also ends its last stream, and is thrown from there.
    yield* pipeline(input(first), newDecoder(first[0]!, mayEndEarly), () => {});
  } catch (cause) {
    if (inputFailed) throw cause;
    const message = 'The body is not compressed in the way that Content-Encoding says';
    throw new OutboundError('bad-encoding', message, { cause });
  }
}
