import { problemDetailsSchema, SECOND_MS } from '@waypost/model';
import type { ProblemDetails } from '@waypost/model';

/** A request that did not succeed. Its status is 0 when no answer came. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: string;
  readonly errors: NonNullable<ProblemDetails['errors']>;
  /** How long the server asked the caller to wait. */
  readonly retryAfterMs?: number;

  constructor(
    problem: Pick<ProblemDetails, 'status' | 'code' | 'detail' | 'errors'>,
    options?: ErrorOptions & { retryAfterMs?: number },
  ) {
    super(problem.detail, options);
    this.status = problem.status;
    this.code = problem.code;
    this.errors = problem.errors ?? [];
    this.retryAfterMs = options?.retryAfterMs;
  }
}

export async function errorFrom(response: Response): Promise<ApiError> {
  const problem = problemDetailsSchema.safeParse(await response.json().catch(() => undefined));
  if (!problem.success) return unexpectedAnswer(response);
  const retryAfterMs = Number(response.headers.get('retry-after')) * SECOND_MS || undefined;
  return new ApiError(problem.data, { retryAfterMs });
}

/** An ingress or some other server answered in Waypost's place. */
export function unexpectedAnswer({ status, url }: Response): ApiError {
  return new ApiError({
    status,
    code: 'unexpected-answer',
    detail: `${url} answered ${status}, but not as Waypost does`,
  });
}
