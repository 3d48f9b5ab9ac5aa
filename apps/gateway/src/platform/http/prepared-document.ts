import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';
import Negotiator from 'negotiator';

export interface DocumentOptions {
  contentType: string;
  /** For what depends on who asks: no shared cache may keep it. */
  private?: boolean;
  /** In lower case. They replace the defaults of the same name. */
  headers?: Record<string, string>;
}

const OPEN_TO_ALL = {
  'access-control-allow-origin': '*',
  'access-control-allow-methods': 'GET, HEAD, OPTIONS',
  'access-control-allow-headers': 'Content-Type, If-None-Match, Authorization, A2A-Version, *',
  'access-control-expose-headers': 'ETag, Link',
};

const SMALLEST_COMPRESSED_BYTES = 256;

// Both run in libuv's pool. Brotli's default level, 11, takes seconds on a large catalog.
const COMPRESSORS = {
  br: (body: Buffer) =>
    promisify(brotliCompress)(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } }),
  gzip: (body: Buffer) => promisify(gzip)(body),
};
type Encoding = keyof typeof COMPRESSORS | 'identity';

/** Of those that a client weighs equally, the first is chosen. */
const COMPRESSIONS: Encoding[] = ['br', 'gzip'];

interface Variant {
  /** Flat names and values, the cheapest shape for `writeHead`. */
  headers: string[];
  body: Buffer;
}

/** Bytes that are sent many times, with their headers and compressed variants made once. */
export class PreparedDocument {
  readonly etag: string;
  private readonly contentType: string;
  private readonly commonHeaders: string[];
  private readonly plain: Variant;
  private readonly variants: Partial<Record<Encoding, Variant | Promise<Variant>>> = {};

  constructor(content: string | Buffer, options: DocumentOptions) {
    const body = typeof content === 'string' ? Buffer.from(content) : content;
    // Weak, since every encoding of one content shares it.
    this.etag = `W/"${createHash('sha256').update(body).digest('base64url').slice(0, 27)}"`;
    this.contentType = options.contentType;
    this.commonHeaders = Object.entries({
      etag: this.etag,
      'cache-control': options.private ? 'private, no-cache' : 'public, max-age=60',
      vary: 'Accept-Encoding',
      'x-content-type-options': 'nosniff',
      ...OPEN_TO_ALL,
      ...options.headers,
    }).flat();
    this.plain = this.variantOf(body, []);
  }

  /** Answers from a controller that takes `@Res() reply`. */
  send(reply: FastifyReply): void {
    reply.hijack();
    this.write(reply.request.raw, reply.raw);
  }

  /** Answers a GET or a HEAD, and gives the status. */
  write(request: IncomingMessage, response: ServerResponse): 200 | 304 {
    if (this.matchesEtag(request.headers['if-none-match'])) {
      response.writeHead(304, this.commonHeaders).end();
      return 304;
    }
    const variant = this.variant(preferredEncoding(request.headers['accept-encoding']));
    // Node leaves the body out of an answer to HEAD.
    if ('then' in variant) {
      void variant.then(({ headers, body }) => response.writeHead(200, headers).end(body));
    } else {
      response.writeHead(200, variant.headers).end(variant.body);
    }
    return 200;
  }

  private matchesEtag(ifNoneMatch: string | undefined): boolean {
    if (ifNoneMatch === undefined) return false;
    return (
      ifNoneMatch === this.etag || ifNoneMatch === '*' || ifNoneMatch.includes(this.etag.slice(2))
    );
  }

  private variant(encoding: Encoding): Variant | Promise<Variant> {
    if (encoding === 'identity' || this.plain.body.length < SMALLEST_COMPRESSED_BYTES)
      return this.plain;
    return (this.variants[encoding] ??= COMPRESSORS[encoding](this.plain.body).then(
      (body) => (this.variants[encoding] = this.variantOf(body, ['content-encoding', encoding])),
      () => this.plain,
    ));
  }

  private variantOf(body: Buffer, headers: string[]): Variant {
    const content = ['content-type', this.contentType, 'content-length', String(body.length)];
    return { body, headers: [...content, ...headers, ...this.commonHeaders] };
  }
}

/** A browser asks before it sends `If-None-Match` or a token to another origin. */
export function answerPreflight(reply: FastifyReply): void {
  void reply
    .code(204)
    .headers({ ...OPEN_TO_ALL, 'access-control-max-age': '86400' })
    .send();
}

/** Clients send few different headers, so each is parsed once. */
const preferences = new Map<string, Encoding>();

export function preferredEncoding(acceptEncoding: string | undefined): Encoding {
  if (acceptEncoding === undefined) return 'identity';
  const known = preferences.get(acceptEncoding);
  if (known) return known;

  const negotiator = new Negotiator({ headers: { 'accept-encoding': acceptEncoding } });
  const encoding = negotiator.encoding(COMPRESSIONS, { preferred: COMPRESSIONS }) ?? 'identity';

  if (preferences.size >= 100) preferences.clear();
  preferences.set(acceptEncoding, encoding);
  return encoding;
}
