import type { JsonObject } from '@waypost/model';
import { securityOf } from './describe-operations';
import type { DescribedRoute } from './describe-operations';

type Row = [methods: string, path: string, summary: string];

const CATALOG_PARAMETERS = [
  { name: 'inline', in: 'query', description: 'Embed every card', schema: { type: 'boolean' } },
  {
    name: 'format',
    in: 'query',
    description: "`services` is the first draft's shape",
    schema: { enum: ['entries', 'services'] },
  },
];

/** Routes whose bodies other standards define, by tag. */
const ROUTES: Record<string, Row[]> = {
  Documents: [
    ['GET', '/.well-known/ai-catalog.json', 'The AI Catalog'],
    ['GET', '/.well-known/ard.json', 'The same catalog, as an ARD manifest'],
    ['GET', '/agents/{name}', "A service's base URL; answers with its Unified AI Card"],
    ['GET', '/agents/{name}/ai-card.json', "A service's Unified AI Card"],
    ['GET', '/agents/{name}/.well-known/agent-card.json', "A service's A2A card"],
    ['GET', '/agents/{name}/.well-known/agent.json', "A service's A2A card, under its older name"],
    ['GET', '/agents/{name}/mcp/server-card', "A service's MCP Server Card"],
    ['GET', '/.well-known/did.json', 'The signing keys, as a DID document'],
    ['GET', '/.well-known/jwks.json', 'The signing keys, as a JWK set'],
    ['GET', '/openapi.json', 'This document'],
  ],
  Operations: [
    ['GET', '/healthz', 'Whether the process is alive'],
    ['GET', '/readyz', 'Whether it should be sent requests'],
    ['GET', '/metrics', 'Prometheus metrics'],
  ],
};

export function describeOtherRoutes(): DescribedRoute[] {
  return Object.entries(ROUTES).flatMap(([tag, rows]) =>
    rows.flatMap(([methods, path, summary]) =>
      methods.split(' ').map((method) => ({
        method,
        path,
        operation: { summary, tags: [tag], ...describe(path) },
      })),
    ),
  );
}

function describe(path: string): JsonObject {
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: { type: 'string', minLength: 1 },
  }));
  return {
    ...securityOf(path === '/metrics' ? 'admin' : 'anonymous'),
    parameters: /\/(?:ai-catalog|ard)\.json$/.test(path) ? CATALOG_PARAMETERS : inPath,
    responses: {
      200: { description: 'OK' },
      default: { description: 'Not modified, or an error' },
    },
  };
}
