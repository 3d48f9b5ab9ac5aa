import { STATUS_CODES } from 'node:http';
import type { ProblemDetails } from '@waypost/model';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { HttpError } from './http-error';

export const PROBLEM_TYPE = 'application/problem+json';

export type ErrorFormat = (httpError: HttpError) => { status: number; body: unknown };

type ErrorListener = (request: FastifyRequest, httpError: HttpError) => void;

/** Errors are RFC 9457 problem details, except under a path whose protocol has a body of its own. */
export class ErrorFormats {
  private readonly formats = new Map<string, ErrorFormat>();
  private readonly listeners: ErrorListener[] = [];

  /** Covers the path itself, such as `/ard`, and all below it. */
  register(path: string, format: ErrorFormat): void {
    this.formats.set(path, format);
  }

  onSent(listener: ErrorListener): void {
    this.listeners.push(listener);
  }

  send(reply: FastifyReply, httpError: HttpError): void {
    for (const listener of this.listeners) listener(reply.request, httpError);
    const [path] = reply.request.url.split('?');
    const format = [...this.formats].find(([prefix]) => `${path}/`.startsWith(`${prefix}/`))?.[1];
    const { status, body } = format?.(httpError) ?? {
      status: httpError.status,
      body: problemDetails(httpError, reply.request.id),
    };
    void reply
      .code(status)
      .headers({
        'content-type': format ? 'application/json' : PROBLEM_TYPE,
        'cache-control': 'no-store',
        'access-control-allow-origin': '*',
        ...httpError.details.headers,
      })
      .send(Buffer.from(JSON.stringify(body)));
  }
}

export function problemDetails(
  { status, code, message, details }: HttpError,
  requestId?: string,
): ProblemDetails {
  return {
    type: 'about:blank',
    title: STATUS_CODES[status] ?? 'Error',
    status,
    code,
    detail: message,
    errors: details.errors,
    // A hidden service's 404 must equal a missing one's, byte for byte.
    requestId: status >= 500 ? requestId : undefined,
  };
}
