import { Catch, HttpException } from '@nestjs/common';
import type { ArgumentsHost, ExceptionFilter } from '@nestjs/common';
import { MatcherUnavailableError } from '@waypost/model';
import { errorCode } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { BadCursorError, DatabaseUnavailableError, UnfinishedUpgradeError } from '@waypost/store';
import type { FastifyReply } from 'fastify';
import type { ErrorFormats } from './error-formats';
import { HttpError, invalidInput, notFound, storeUnavailable, tryLater } from './http-error';

/** By SQLSTATE, or by the system's code. */
const UNWRITABLE = new Map([
  ['53100', "The store's disk is full"],
  ['25006', 'The store is read-only'],
  ['ENOSPC', "The gateway's disk is full"],
]);

/** Turns whatever was thrown, by a handler, a hook or the framework, into an error answer. */
@Catch()
export class HttpErrorFilter implements ExceptionFilter {
  constructor(
    private readonly formats: ErrorFormats,
    private readonly logger: Logger,
  ) {}

  catch(error: unknown, host: ArgumentsHost): void {
    this.answer(error, host.switchToHttp().getResponse<FastifyReply>());
  }

  answer(error: unknown, reply: FastifyReply): void {
    const httpError = toHttpError(error, this.logger, reply.request.id);
    if (reply.sent || reply.raw.headersSent) reply.raw.destroy();
    else this.formats.send(reply, httpError);
  }
}

/** What to tell the caller of an error. One that nobody expected is logged, and told as a 500. */
export function toHttpError(err: unknown, logger: Logger, requestId?: string): HttpError {
  const unwritable = UNWRITABLE.get(errorCode(err) ?? '');
  if (unwritable) {
    logger.error({ err, requestId }, unwritable);
    return tryLater(503, 'store-unavailable', unwritable);
  }
  const httpError = expectedError(err);
  if (!httpError) logger.error({ err, requestId }, 'A request failed');
  return httpError ?? new HttpError(500, 'internal', 'Waypost failed; its log has the cause');
}

function expectedError(error: unknown): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof DatabaseUnavailableError) return storeUnavailable();
  if (error instanceof MatcherUnavailableError)
    return tryLater(503, 'matcher-unavailable', error.message);
  if (error instanceof UnfinishedUpgradeError)
    return new HttpError(409, 'upgrade-unfinished', error.message);
  if (error instanceof BadCursorError)
    return invalidInput([{ path: '/cursor', message: error.message }]);
  if (!(error instanceof Error)) return undefined;

  const status =
    error instanceof HttpException
      ? error.getStatus()
      : (error as { statusCode?: number }).statusCode;
  if (status === 404) return notFound('route');
  return status && status >= 400 && status < 500
    ? new HttpError(status, 'bad-request', error.message)
    : undefined;
}
