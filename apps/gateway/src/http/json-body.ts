import type { IncomingMessage } from 'node:http';
import { parseJson } from '@waypost/cards';
import type { Limits } from '@waypost/model';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from './refusal';

const MOST_DROPPED_BYTES = 32 * 1024 * 1024;

/**
 * Reads every body as JSON, whatever its stated type, since `curl -d` calls it a form. The limits
 * are settings, so they are read anew for each request.
 */
export function parseJsonBodies(fastify: FastifyInstance, currentLimits: () => Limits): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', async (request: FastifyRequest, stream: IncomingMessage) => {
    if (request.routeOptions.config.access?.rawBody) return undefined;
    const limits = currentLimits();
    const limit = request.routeOptions.config.access?.largeBody ? 'applyBytes' : 'requestBytes';
    const bytes = await readUpTo(stream, limits[limit]);
    if (!bytes) {
      throw new Refusal(
        413,
        'too-large',
        `The body is larger than limits.${limit}, ${limits[limit]} bytes`,
      );
    }
    if (bytes.length === 0) return undefined;
    const parsed = parseJson(bytes, { ...limits, documentBytes: limits[limit] });
    if ('json' in parsed) return parsed.json;
    throw new Refusal(400, 'invalid-json', parsed.problems[0]?.message ?? 'The body is not JSON');
  });
}

/** Past the limit, the rest is read and dropped: a client that is cut off never sees the 413. */
function readUpTo(stream: IncomingMessage, maxBytes: number): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    stream.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else chunks.length = 0;
      if (size > maxBytes + MOST_DROPPED_BYTES) resolve(undefined);
    });
    stream.on('end', () => resolve(size <= maxBytes ? Buffer.concat(chunks) : undefined));
    stream.on('error', () => reject(new Refusal(400, 'incomplete-body', 'The body ended early')));
  });
}
