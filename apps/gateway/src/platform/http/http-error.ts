import type { ProblemDetails } from '@waypost/model';

const MAX_FAULT_CHARACTERS = 2000;

export interface HttpErrorDetails {
  errors?: ProblemDetails['errors'];
  headers?: Record<string, string>;
}

/** Thrown to end a request with an error answer. Its message is shown to the caller. */
export class HttpError extends Error {
  override readonly name = 'HttpError';

  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly details: HttpErrorDetails = {},
  ) {
    super(message);
  }
}

/** Names no id, so that a hidden thing and a missing one get the same answer. */
export function notFound(what: string): HttpError {
  return new HttpError(404, 'not-found', `There is no such ${what}`);
}

export function unauthenticated(message: string): HttpError {
  return new HttpError(401, 'unauthenticated', message, {
    headers: { 'www-authenticate': 'Bearer realm="waypost"' },
  });
}

export function forbidden(message: string): HttpError {
  return new HttpError(403, 'forbidden', message);
}

export function invalidInput(errors: NonNullable<ProblemDetails['errors']>): HttpError {
  // A path or a message can repeat the input, such as every unknown key.
  const shown = errors
    .slice(0, 100)
    .map((error) => ({ ...error, path: cut(error.path), message: cut(error.message) }));
  const first = shown
    .slice(0, 3)
    .map(({ path, message }) => (path ? `${path}: ${message}` : message));
  return new HttpError(400, 'invalid-input', first.join('; '), { errors: shown });
}

function cut(text: string): string {
  return text.length > MAX_FAULT_CHARACTERS ? `${text.slice(0, MAX_FAULT_CHARACTERS)}…` : text;
}

export function incompleteBody(): HttpError {
  return new HttpError(400, 'incomplete-body', 'The body ended early');
}

export function tryLater(status: 429 | 503, code: string, message: string, afterMs = 0): HttpError {
  const seconds = Math.max(1, Math.ceil(afterMs / 1000));
  return new HttpError(status, code, message, { headers: { 'retry-after': String(seconds) } });
}

export function storeUnavailable(): HttpError {
  return tryLater(503, 'store-unavailable', 'The store does not answer; try again shortly');
}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw notFound(what);
  return value;
}
