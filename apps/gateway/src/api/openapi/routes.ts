import { STATUS_CODES } from 'node:http';
import { API_PREFIX, operations } from '@waypost/model';
import type { JsonObject, Operation } from '@waypost/model';
import { z } from 'zod';
import type { DocumentedRoute } from './documented-route';
import { OTHER_ROUTES } from './other-routes';

const ERRORS = {
  400: 'The input is invalid; `errors` gives the path of each error',
  401: 'No valid token',
  403: "The caller's role or teams do not allow it",
  404: 'It does not exist, or the caller may not see it',
  409: 'It conflicts with what is stored, or the file manages it',
  410: 'The cursor has expired: later changes were pruned, or a backup was restored',
  412: 'The declaration has changed since the version that `If-Match` names',
  413: 'The body is too large',
  429: 'Too many requests; see Retry-After',
  502: 'The service that was called gave no result',
  503: 'The store, the matcher or the issuer is unavailable or overloaded; see Retry-After',
};

const TAGS = {
  Routing: /^\/(?:route|decisions)/,
  Services: /^\/(?:services|declarations|preview|usage)/,
  Sources: /^\/(?:source|block)/,
  GitOps: /^\/(?:plan|apply)/,
  Changes: /^\/(?:changes|webhooks)/,
  Access: /^\/(?:me|tokens|sign-|audit)/,
  Checks: /^\/(?:inspect|validate)/,
};

const PROBLEM = {
  'application/problem+json': { schema: { $ref: '#/components/schemas/ProblemDetails' } },
};

export const ERROR_RESPONSES = Object.fromEntries(
  Object.entries(ERRORS).map(([status, description]) => [
    responseName(status),
    { description, content: PROBLEM },
  ]),
);

export function documentedRoutes(): DocumentedRoute[] {
  return [...apiRoutes(), ...otherRoutes()];
}

function apiRoutes(): DocumentedRoute[] {
  return Object.entries<Operation>(operations).map(([name, operation]) => ({
    ...operation,
    name,
    path: API_PREFIX + operation.path,
    tag: Object.entries(TAGS).find(([, paths]) => paths.test(operation.path))?.[0] ?? 'Operations',
    errors: errorsOf(operation),
    versioned: name === 'getDeclaration' || name === 'declareService',
  }));
}

function errorsOf({ method, path, role, params, query }: Operation): JsonObject {
  const writes = method !== 'GET';
  const possible: Record<keyof typeof ERRORS, boolean> = {
    400: writes || params !== undefined || query !== undefined,
    401: true,
    403: writes || role === 'owner' || role === 'admin',
    404: params !== undefined || path === operations.giveFeedback.path,
    409: (writes && (role === 'owner' || role === 'admin')) || path === operations.tryTool.path,
    410: path === operations.listChanges.path,
    412: method === 'PUT' && path === operations.declareService.path,
    413: writes,
    429: true,
    502: path === operations.tryTool.path || path === operations.tryMessage.path,
    503: true,
  };
  const statuses = Object.entries(possible).filter(([, can]) => can);
  return Object.fromEntries(
    statuses.map(([status]) => [
      status,
      { $ref: `#/components/responses/${responseName(status)}` },
    ]),
  );
}

function responseName(status: string): string {
  return STATUS_CODES[status]?.replaceAll(' ', '') ?? status;
}

function otherRoutes(): DocumentedRoute[] {
  const errors = { default: { description: 'Any other answer that its standard allows' } };
  return Object.entries(OTHER_ROUTES).flatMap(([tag, rows]) =>
    rows.flatMap(([routes, summary, details]) => {
      const words = routes.split(' ');
      const paths = words.filter((word) => word.startsWith('/'));
      const methods = words.filter((word) => !word.startsWith('/')) as Operation['method'][];
      return paths.flatMap((path) =>
        methods.map((method) => ({
          method,
          path,
          summary,
          tag,
          errors,
          role: 'anonymous' as const,
          params: paramsOf(path),
          ...details,
        })),
      );
    }),
  );
}

function paramsOf(path: string): z.ZodObject {
  return z.object(
    Object.fromEntries(
      [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => [name, z.string().min(1)]),
    ),
  );
}
