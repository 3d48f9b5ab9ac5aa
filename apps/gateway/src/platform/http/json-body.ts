import type { Readable } from 'node:stream';
import { decodeText, parseJson } from '@waypost/cards';
import type { Limits } from '@waypost/model';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { BodyParseQueue } from './body-parse-queue';
import { BodyReader } from './body-reader';
import { HttpError } from './http-error';

const bodies = new WeakMap<FastifyRequest, Buffer>();

/** A request's valid JSON as it was sent, for values that must be passed on exactly. */
export function bodyTextOf(request: FastifyRequest): string {
  return decodeText(bodies.get(request) ?? Buffer.alloc(0)).text;
}

/**
 * Reads every body as JSON, whatever its stated type, since `curl -d` calls it a form. The limits
 * are settings, so they are read anew for each request.
 */
export function parseJsonBodies(fastify: FastifyInstance, currentLimits: () => Limits): void {
  const reader = new BodyReader();
  const parseQueue = new BodyParseQueue();
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('*', async (request: FastifyRequest, stream: Readable) => {
    const { rawBody, largeBody } = request.routeOptions.config.access ?? {};
    if (rawBody) return undefined;
    const limits = currentLimits();
    const limit = largeBody ? 'applyBytes' : 'requestBytes';
    const bytes = await reader.read(stream, limits[limit], request.callerKey);
    if (!bytes) {
      const message = `The body is larger than limits.${limit}, ${limits[limit]} bytes`;
      throw new HttpError(413, 'too-large', message);
    }
    if (bytes.length === 0) return undefined;
    await parseQueue.wait(bytes.length, request.callerKey);
    const parsed = parseJson(bytes, { ...limits, documentBytes: limits[limit] });
    bodies.set(request, bytes);
    if ('json' in parsed) return parsed.json;
    throw new HttpError(400, 'invalid-json', parsed.problems[0]?.message ?? 'The body is not JSON');
  });
}
