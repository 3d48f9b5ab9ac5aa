import { API_PREFIX, operations } from '@waypost/model';
import type { FastifyRequest } from 'fastify';
import { forbidden } from '../http/http-error';
import type { HttpError } from '../http/http-error';

const OPEN_ROUTES = new Set(
  [operations.plan, operations.validate, operations.getSession].map(
    ({ method, path }) => `${method} ${API_PREFIX}${path}`,
  ),
);

/** Whether a token that is limited to plan may make this request. */
export function isOpenToPlanToken({ method, routeOptions }: FastifyRequest): boolean {
  return OPEN_ROUTES.has(`${method} ${routeOptions.url}`);
}

export function onlyForPlan(): HttpError {
  return forbidden('This token is limited to plan, and can do nothing else');
}
