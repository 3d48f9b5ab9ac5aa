import { jsonObjectSchema, restoredSchema, restoreQuerySchema } from '@waypost/model';
import type { Caller, Operation } from '@waypost/model';
import { z } from 'zod';
import * as ard from '../ard/schemas';
import { serverItemSchema, serverListSchema, serverQuerySchema } from '../mcp-registry/schemas';
import { catalogQuerySchema } from '../publishing/catalog';

interface Details extends Pick<Operation, 'query' | 'body' | 'response'> {
  /** Default: anonymous. */
  role?: Caller['role'];
}

/** Methods, then the paths that they share. */
type Row = [routes: string, summary: string, details?: Details];

const ANY = 'GET POST PUT PATCH DELETE';
const CATALOG = { query: catalogQuerySchema };
const JSON_RPC = {
  body: z.looseObject({
    jsonrpc: z.literal('2.0'),
    method: z.string(),
    params: jsonObjectSchema.optional(),
  }),
};

/** The routes that are not JSON operations of the API, by tag. Other standards define most of their bodies. */
export const OTHER_ROUTES: Record<string, Row[]> = {
  Documents: [
    ['GET /.well-known/ai-catalog.json', 'The AI Catalog', CATALOG],
    ['GET /.well-known/ard.json', 'The same catalog, as an ARD manifest', CATALOG],
    ['GET /agents/{name}/ai-card.json /agents/{name}', "A service's Unified AI Card"],
    [
      'GET /agents/{name}/.well-known/agent-card.json /agents/{name}/.well-known/agent.json',
      "A service's A2A card",
    ],
    ['GET /agents/{name}/mcp/server-card', "A service's MCP Server Card"],
    ['GET /.well-known/did.json', 'The signing keys, as a DID document'],
    ['GET /.well-known/jwks.json', 'The signing keys, as a JWK set'],
    ['GET /.well-known/oauth-protected-resource/{path}', "A protected service's RFC 9728 metadata"],
    ['GET /.well-known/api-catalog', 'The RFC 9727 API catalog'],
    ['GET /.well-known/security.txt', 'The security contact'],
    ['GET /.well-known/ucp', 'The UCP profile'],
    ['GET /llms.txt', 'The domain, for language models'],
    ['GET /robots.txt', 'Crawl rules, with the Agentmap'],
    ['GET /openapi.json', 'This document'],
  ],
  Proxy: [
    [`${ANY} /agents/{name}/a2a /agents/{name}/a2a/{path}`, 'A proxied A2A agent'],
    [`${ANY} /agents/{name}/mcp /agents/{name}/mcp/{path}`, 'A proxied MCP server'],
  ],
  'MCP and A2A': [
    ['POST /mcp', "Waypost's own MCP server", JSON_RPC],
    ['GET /mcp', 'How to connect, for a browser'],
    ['POST /a2a', "Waypost's own search agent", JSON_RPC],
    ['GET /agents/waypost/ai-card.json /agents/waypost', "Waypost's own Unified AI Card"],
    [
      'GET /.well-known/agent-card.json /.well-known/agent.json /a2a/.well-known/agent-card.json',
      "The search agent's card",
    ],
    [
      'GET /agents/waypost/.well-known/agent-card.json /agents/waypost/.well-known/agent.json',
      "The search agent's card",
    ],
    ['GET /mcp/server-card /agents/waypost/mcp/server-card', "The MCP server's card"],
    ['GET /.well-known/mcp/server-card /.well-known/mcp-server-card', "The MCP server's card"],
    [
      'GET /.well-known/mcp/server-card.json /.well-known/mcp/server-cards.json /.well-known/mcp.json',
      "The MCP server's card, in its older shape",
    ],
  ],
  ARD: [
    ['GET /ard', 'Describe the registry'],
    [
      'POST /ard/search',
      'Search entries',
      { body: ard.searchRequestSchema, response: ard.searchResponseSchema },
    ],
    [
      'POST /ard/explore',
      'Count entries by facet',
      { body: ard.exploreRequestSchema, response: ard.exploreResponseSchema },
    ],
    [
      'GET /ard/agents',
      'List entries',
      { query: ard.listQuerySchema, response: ard.listResponseSchema },
    ],
    ['GET /ard/agents/{identifier}', 'Read an entry', { response: ard.entrySchema }],
  ],
  'MCP Registry': [
    [
      'GET /v0.1/servers',
      'List MCP servers',
      { query: serverQuerySchema, response: serverListSchema },
    ],
    [
      'GET /v0.1/servers/{name}/versions /v0.1/servers/{namespace}/{name}/versions',
      "List a server's versions",
      { response: serverListSchema },
    ],
    [
      'GET /v0.1/servers/{name}/versions/{version} /v0.1/servers/{namespace}/{name}/versions/{version}',
      'Read a version of a server',
      { response: serverItemSchema },
    ],
  ],
  Pages: [
    ['GET /', 'The front page'],
    ['GET /console /console/{path} /console/assets/{name}', 'The console'],
  ],
  Operations: [
    ['GET /healthz', 'Whether the process is alive'],
    ['GET /readyz', 'Whether it should be sent requests'],
    ['GET /metrics', 'Prometheus metrics', { role: 'admin' }],
    ['GET /api/v1/backup', 'Download a backup, as gzip', { role: 'admin' }],
    [
      'POST /api/v1/restore',
      'Restore the backup that is the body',
      { role: 'admin', query: restoreQuerySchema, response: restoredSchema },
    ],
  ],
};
