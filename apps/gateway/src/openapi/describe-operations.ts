import { STATUS_CODES } from 'node:http';
import { API_PREFIX, operations, problemDetailsSchema } from '@waypost/model';
import type { Caller, JsonObject, Operation } from '@waypost/model';
import type { z } from 'zod';
import { toJsonSchemas } from './json-schemas';

export interface DescribedRoute {
  method: string;
  path: string;
  operation: JsonObject;
}

const ERRORS = {
  400: 'The input is at fault; `errors` names each place',
  401: 'No valid token',
  403: "The caller's role or teams do not allow it",
  404: 'It does not exist, or the caller may not see it',
  409: 'It conflicts with what is stored, or the file manages it',
  410: 'The log has been pruned past the cursor',
  413: 'The body is too large',
  429: 'Too many requests; see Retry-After',
  503: 'A part that it needs is away or overloaded; see Retry-After',
};

const PROBLEM = {
  'application/problem+json': { schema: { $ref: '#/components/schemas/ProblemDetails' } },
};

export const errorResponses = Object.fromEntries(
  Object.entries(ERRORS).map(([status, description]) => [
    `Error${status}`,
    { description, content: PROBLEM },
  ]),
);

function errorsOf(statuses: (number | false)[]): JsonObject {
  const given = statuses.filter((status) => status !== false);
  return Object.fromEntries(
    given.map((status) => [status, { $ref: `#/components/responses/Error${status}` }]),
  );
}

export function securityOf(role: Caller['role']): JsonObject {
  return {
    security: role === 'anonymous' ? [{}, { bearer: [] }] : [{ bearer: [] }],
    'x-role': role,
  };
}

/** Every route under `/api/v1`, from the zod schemas that the gateway checks requests with. */
export function describeOperations(): { routes: DescribedRoute[]; components: JsonObject } {
  const input = toJsonSchemas(partsOf(['params', 'query', 'body']), 'input');
  const output = toJsonSchemas(
    { ...partsOf(['response']), problem: problemDetailsSchema },
    'output',
  );
  const schemas = { ...input.schemas, ...output.schemas };
  const routes = Object.entries<Operation>(operations).map(([name, operation]) => ({
    method: operation.method,
    path: API_PREFIX + operation.path,
    operation: describe(name, operation, (part) => schemas[`${name}.${part}`]),
  }));
  return { routes, components: { ...input.components, ...output.components } };
}

type Part = 'params' | 'query' | 'body' | 'response';

function partsOf(parts: Part[]): Record<string, z.ZodType> {
  return Object.fromEntries(
    Object.entries<Operation>(operations).flatMap(([name, operation]) =>
      parts.flatMap((part) => (operation[part] ? [[`${name}.${part}`, operation[part]]] : [])),
    ),
  );
}

function describe(
  name: string,
  operation: Operation,
  schemaOf: (part: Part) => JsonObject | undefined,
): JsonObject {
  const {
    method,
    path,
    summary,
    role,
    params,
    query,
    body,
    response,
    statuses = [200],
  } = operation;
  const json = (part: Part): JsonObject => ({ 'application/json': { schema: schemaOf(part) } });
  const answers = statuses.map((status) => [
    status,
    { description: STATUS_CODES[status], content: response && json('response') },
  ]);
  const writes = method !== 'GET';
  return {
    operationId: name,
    summary,
    tags: [tagOf(path)],
    ...securityOf(role),
    parameters: [
      ...parametersOf(schemaOf('params'), 'path'),
      ...parametersOf(schemaOf('query'), 'query'),
    ],
    requestBody: body && { required: !body.safeParse(undefined).success, content: json('body') },
    responses: {
      ...Object.fromEntries(answers),
      ...errorsOf([
        (writes || params !== undefined || query !== undefined) && 400,
        401,
        (role === 'owner' || role === 'admin') && 403,
        params !== undefined && 404,
        writes && 409,
        name === 'listChanges' && 410,
        writes && 413,
        role === 'anonymous' && 429,
        503,
      ]),
    },
  };
}

function parametersOf(object: JsonObject | undefined, place: 'path' | 'query'): JsonObject[] {
  const { properties = {}, required = [] } = (object ?? {}) as {
    properties?: Record<string, JsonObject>;
    required?: string[];
  };
  return Object.entries(properties).map(([name, { description, ...schema }]) => ({
    name,
    in: place,
    required: required.includes(name),
    description,
    schema,
  }));
}

const TAGS = {
  Routing: /^\/(?:route|decisions)/,
  Services: /^\/(?:services|declarations|preview)/,
  Sources: /^\/(?:source|block)/,
  GitOps: /^\/(?:plan|apply)/,
  Changes: /^\/(?:changes|webhooks)/,
  Access: /^\/(?:me|tokens)/,
  Checks: /^\/(?:inspect|validate)/,
};

function tagOf(path: string): string {
  return Object.entries(TAGS).find(([, paths]) => paths.test(path))?.[0] ?? 'Operations';
}
