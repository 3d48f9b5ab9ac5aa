import { STATUS_CODES } from 'node:http';
import { problemDetailsSchema } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import type { z } from 'zod';
import type { DocumentedRoute } from './documented-route';
import { toJsonSchemas } from './json-schemas';
import { documentedRoutes, ERROR_RESPONSES } from './routes';

const ETAG = { ETag: { description: 'The version, for `If-Match`', schema: { type: 'string' } } };
const IF_MATCH = {
  name: 'If-Match',
  in: 'header',
  required: false,
  description: 'The `ETag` of the version that this write replaces',
  schema: { type: 'string' },
};

type Part = 'params' | 'query' | 'body' | 'response';

/** Every route, from the zod schemas that the gateway checks requests with. */
export function openApiDocument(publicUrl: string): JsonObject {
  const routes = documentedRoutes();
  const input = toJsonSchemas(partsOf(routes, ['params', 'query', 'body']), 'input');
  const output = toJsonSchemas(
    { ...partsOf(routes, ['response']), problem: problemDetailsSchema },
    'output',
  );
  const schemas = { ...input.schemas, ...output.schemas };

  const paths: Record<string, JsonObject> = {};
  for (const [index, route] of routes.entries()) {
    (paths[route.path] ??= {})[route.method.toLowerCase()] = describe(
      route,
      (part) => schemas[part + index],
    );
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Waypost',
      version: VERSION,
      description:
        'Publishes, crawls and routes to AI agents and MCP servers. `x-role` is the least role that a route takes.',
      license: { name: 'Apache-2.0', identifier: 'Apache-2.0' },
    },
    servers: [{ url: publicUrl.replace(/\/+$/, '') }],
    paths,
    components: {
      schemas: { ...input.components, ...output.components },
      responses: ERROR_RESPONSES,
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: 'The admin token, an API token or an OIDC JWT',
        },
      },
    },
  };
}

function partsOf(routes: DocumentedRoute[], parts: Part[]): Record<string, z.ZodType> {
  return Object.fromEntries(
    routes.flatMap((route, index) =>
      parts.flatMap((part) => (route[part] ? [[part + index, route[part]]] : [])),
    ),
  );
}

function describe(
  route: DocumentedRoute,
  schemaOf: (part: Part) => JsonObject | undefined,
): JsonObject {
  const {
    name,
    summary,
    tag,
    role,
    body,
    response,
    takes,
    gives,
    statuses = [200],
    errors,
    versioned,
  } = route;
  const json = (part: Part): JsonObject => ({ 'application/json': { schema: schemaOf(part) } });
  const content = response ? json('response') : gives && ofTypes(gives);
  const answers = statuses.map((status) => [
    status,
    {
      description: STATUS_CODES[status],
      headers: versioned ? ETAG : undefined,
      content: status === 304 ? undefined : content,
    },
  ]);
  return {
    operationId: name,
    summary,
    tags: [tag],
    security: role === 'anonymous' ? [{}, { bearer: [] }] : [{ bearer: [] }],
    'x-role': role,
    parameters: [
      ...parametersOf(schemaOf('params'), 'path'),
      ...parametersOf(schemaOf('query'), 'query'),
      ...(versioned && body ? [IF_MATCH] : []),
    ],
    requestBody: body
      ? { required: !body.safeParse(undefined).success, content: json('body') }
      : takes && { required: true, content: ofTypes([takes]) },
    responses: { ...Object.fromEntries(answers), ...errors },
  };
}

function ofTypes(mediaTypes: string[]): JsonObject {
  return Object.fromEntries(mediaTypes.map((type) => [type, {}]));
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
