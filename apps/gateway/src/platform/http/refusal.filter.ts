import { Catch, HttpException } from '@nestjs/common';
import type { ArgumentsHost, ExceptionFilter } from '@nestjs/common';
import { MatcherUnavailableError } from '@waypost/model';
import { errorCode } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { BadCursorError, DatabaseUnavailableError } from '@waypost/store';
import type { FastifyReply } from 'fastify';
import type { ErrorFormats } from './error-formats';
import { invalidInput, notFound, Refusal, storeUnavailable, tryLater } from './refusal';

/** By SQLSTATE, or by the system's code. */
const UNWRITABLE = new Map([
  ['53100', "The store's disk is full"],
  ['25006', 'The store is read-only'],
  ['ENOSPC', "The gateway's disk is full"],
]);

/** Turns whatever was thrown, by a handler, a hook or the framework, into an error answer. */
@Catch()
export class RefusalFilter implements ExceptionFilter {
  constructor(
    private readonly formats: ErrorFormats,
    private readonly logger: Logger,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.answer(error, host.switchToHttp().getResponse<FastifyReply>());
  }

  answer(error: unknown, reply: FastifyReply): void {
    const refusal = refusalFor(error, this.logger, reply.request.id);
    if (reply.sent || reply.raw.headersSent) reply.raw.destroy();
    else this.formats.send(reply, refusal);
  }
}

/** What to tell the caller of an error. One that nobody expected is logged, and told as a 500. */
export function refusalFor(err: unknown, logger: Logger, requestId?: string): Refusal {
  const unwritable = UNWRITABLE.get(errorCode(err) ?? '');
  if (unwritable) {
    logger.error({ err, requestId }, unwritable);
    return tryLater(503, 'store-unavailable', unwritable);
  }
  const refusal = expectedRefusal(err);
  if (!refusal) logger.error({ err, requestId }, 'A request failed');
  return refusal ?? new Refusal(500, 'internal', 'Waypost failed; its log has the cause');
}

function expectedRefusal(error: unknown): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof DatabaseUnavailableError) return storeUnavailable();
  if (error instanceof MatcherUnavailableError)
    return tryLater(503, 'matcher-unavailable', error.message);
  if (error instanceof BadCursorError)
    return invalidInput([{ path: '/cursor', message: error.message }]);
  if (!(error instanceof Error)) return undefined;

  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number }).statusCode;
  if (status === 404) return notFound('route');
  return status && status >= 400 && status < 500
    ? new Refusal(status, 'bad-request', error.message)
    : undefined;
}
