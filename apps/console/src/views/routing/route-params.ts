import { routeRequestSchema } from '@waypost/model';
import type { LessonState, RouteRequest, RouteRequestInput } from '@waypost/model';
import { splitList } from '../../lib/format';
import { withQuery } from '../../lib/paths';
import { paramsFrom, requirementsFrom } from '../../shared/requirements/requirement-params';

const DEFAULT_LIMIT = routeRequestSchema.shape.limit.parse(undefined);

/** Contains only what was chosen, so that the request copies as a short command. */
export function requestFrom(params: URLSearchParams): RouteRequestInput {
  const require = requirementsFrom(params);
  const exclude = splitList(params.get('exclude') ?? '');
  return {
    need: params.get('need')?.trim() ?? '',
    require: Object.keys(require).length > 0 ? require : undefined,
    exclude: exclude.length > 0 ? exclude : undefined,
    limit: Number(params.get('limit')) || undefined,
    per: params.get('per') === 'capability' ? 'capability' : undefined,
  };
}

export function playgroundPath({ need, require, exclude, limit, per }: RouteRequest): string {
  return withQuery('/routing', {
    need,
    ...paramsFrom(require),
    ...(exclude.length > 0 && { exclude: exclude.join(',') }),
    ...(limit !== DEFAULT_LIMIT && { limit: String(limit) }),
    ...(per === 'capability' && { per }),
  });
}

export function lessonsPath(state: LessonState): string {
  return withQuery('/routing/lessons', { state });
}
