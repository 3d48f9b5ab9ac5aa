import { problemDetailsSchema } from '@waypost/model';
import type { ProblemDetails } from '@waypost/model';

/** A request that did not succeed. Its status is 0 when no answer came. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: string;
  readonly errors: NonNullable<ProblemDetails['errors']>;

  constructor(
    problem: Pick<ProblemDetails, 'status' | 'code' | 'detail' | 'errors'>,
    options?: ErrorOptions,
  ) {
    super(problem.detail, options);
    this.status = problem.status;
    this.code = problem.code;
    this.errors = problem.errors ?? [];
  }
}

export async function errorFrom(response: Response): Promise<ApiError> {
  const problem = problemDetailsSchema.safeParse(await response.json().catch(() => undefined));
  return problem.success ? new ApiError(problem.data) : unexpectedAnswer(response);
}

/** An ingress or some other server answered in Waypost's place. */
export function unexpectedAnswer({ status, url }: Response): ApiError {
  return new ApiError({
    status,
    code: 'unexpected-answer',
    detail: `${url} answered ${status}, but not as Waypost does`,
  });
}
