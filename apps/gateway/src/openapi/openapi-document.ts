import type { JsonObject } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { describeOperations, errorResponses } from './describe-operations';
import { describeOtherRoutes } from './describe-other-routes';

export function openApiDocument(publicUrl: string): JsonObject {
  const { routes, components } = describeOperations();
  const paths: Record<string, JsonObject> = {};
  for (const { method, path, operation } of [...routes, ...describeOtherRoutes()]) {
    (paths[path] ??= {})[method.toLowerCase()] = operation;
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
      schemas: components,
      responses: errorResponses,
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
