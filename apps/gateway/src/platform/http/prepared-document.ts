import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { FastifyReply } from 'fastify';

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

interface Form {
  /** Flat names and values, the cheapest shape for `writeHead`. */
  headers: string[];
  body: Buffer;
}

/** Bytes that are sent many times, with their headers and compressed forms made once. */
export class PreparedDocument {
  readonly etag: string;
  private readonly contentType: string;
  private readonly commonHeaders: string[];
  private readonly plain: Form;
  private readonly forms: Partial<Record<Encoding, Form | Promise<Form>>> = {};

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
    this.plain = this.formOf(body, []);
  }

  /** Answers from a controller that takes `@Res() reply`. */
  send(reply: FastifyReply): void {
    reply.hijack();
    this.write(reply.request.raw, reply.raw);
  }

  /** Answers a GET or a HEAD, and gives the status. */
  write(request: IncomingMessage, response: ServerResponse): 200 | 304 {
    if (this.isKnownTo(request.headers['if-none-match'])) {
      response.writeHead(304, this.commonHeaders).end();
      return 304;
    }
    const form = this.form(preferredEncoding(request.headers['accept-encoding']));
    // Node leaves the body out of an answer to HEAD.
    if ('then' in form) {
      void form.then(({ headers, body }) => response.writeHead(200, headers).end(body));
    } else {
      response.writeHead(200, form.headers).end(form.body);
    }
    return 200;
  }

  private isKnownTo(ifNoneMatch: string | undefined): boolean {
    if (ifNoneMatch === undefined) return false;
    return (
      ifNoneMatch === this.etag || ifNoneMatch === '*' || ifNoneMatch.includes(this.etag.slice(2))
    );
  }

  private form(encoding: Encoding): Form | Promise<Form> {
    if (encoding === 'identity' || this.plain.body.length < SMALLEST_COMPRESSED_BYTES)
      return this.plain;
    return (this.forms[encoding] ??= COMPRESSORS[encoding](this.plain.body).then(
      (body) => (this.forms[encoding] = this.formOf(body, ['content-encoding', encoding])),
      () => this.plain,
    ));
  }

  private formOf(body: Buffer, headers: string[]): Form {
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

  const weights = new Map<string, number>();
  for (const item of acceptEncoding.toLowerCase().split(',')) {
    const [name = '', weight = '1'] = item.split(/;\s*q=/);
    weights.set(name.trim(), Number(weight) || 0);
  }
  const weightOf = (name: Encoding): number => weights.get(name) ?? weights.get('*') ?? 0;
  const best = weightOf('br') >= weightOf('gzip') ? 'br' : 'gzip';
  const encoding = weightOf(best) > 0 ? best : 'identity';

  if (preferences.size >= 100) preferences.clear();
  preferences.set(acceptEncoding, encoding);
  return encoding;
}
