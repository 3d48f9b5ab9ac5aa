import { MEDIA_TYPES } from '@waypost/cards';
import {
  BACKUP_TYPE,
  CALL_PROTOCOLS,
  issuerAnswerSchema,
  jsonObjectSchema,
  restoredSchema,
  restoreQuerySchema,
} from '@waypost/model';
import { z } from 'zod';
import { PROXY_RULES } from '../../calls/proxy/proxy-rules';
import * as ard from '../../doors/ard/schemas';
import {
  serverItemSchema,
  serverListSchema,
  serverQuerySchema,
} from '../../doors/mcp-registry/schemas';
import { catalogQuerySchema } from '../../publishing/catalog';
import type { DocumentedRoute } from './documented-route';

/** Methods, then the paths that they share. The role is `anonymous` unless the details give one. */
type Row = [routes: string, summary: string, details?: Partial<DocumentedRoute>];

const ANY = 'GET POST PUT PATCH DELETE';
const JSON_TYPE = 'application/json';
const CATALOG = {
  query: catalogQuerySchema,
  ...document('application/ai-catalog+json', JSON_TYPE),
};
const AI_CARD = document(MEDIA_TYPES['ai-card']);
const MCP_CARD = document(MEDIA_TYPES.mcp);
const PLAIN_JSON = document(JSON_TYPE);
const TEXT = document('text/plain');
const JSON_RPC = {
  body: z.strictObject({
    jsonrpc: z.literal('2.0'),
    id: z.union([z.string(), z.int()]).optional(),
    method: z.string(),
    params: jsonObjectSchema.optional(),
  }),
};

function document(...gives: string[]): Partial<DocumentedRoute> {
  return { gives, statuses: [200, 304] };
}

/**
 * The routes that are not JSON operations of the API, by tag. Other standards define most of their
 * bodies.
 */
export const OTHER_ROUTES: Record<string, Row[]> = {
  Access: [
    [
      'GET /api/v1/sign-in/callback',
      "Pass the OIDC issuer's answer to the client that began the sign-in",
      { query: issuerAnswerSchema, statuses: [303] },
    ],
  ],
  Documents: [
    ['GET /.well-known/ai-catalog.json', 'The AI Catalog', CATALOG],
    ['GET /.well-known/ard.json', 'The same catalog, as an ARD manifest', CATALOG],
    ['GET /agents/{name}/ai-card.json /agents/{name}', "A service's Unified AI Card", AI_CARD],
    [
      'GET /agents/{name}/.well-known/agent-card.json /agents/{name}/.well-known/agent.json',
      "A service's A2A card",
      PLAIN_JSON,
    ],
    ['GET /agents/{name}/mcp/server-card', "A service's MCP Server Card", MCP_CARD],
    ['GET /agents/{name}/openapi.json', "A service's OpenAPI document", PLAIN_JSON],
    ['GET /agents/{name}/SKILL.md', "A service's Agent Skill", document('text/markdown')],
    ['GET /.well-known/agent-skills/index.json', 'The public Agent Skills', PLAIN_JSON],
    [
      'GET /.well-known/did.json',
      'The signing keys, as a DID document',
      document('application/did+json'),
    ],
    [
      'GET /.well-known/jwks.json',
      'The signing keys, as a JWK set',
      document('application/jwk-set+json'),
    ],
    [
      'GET /.well-known/oauth-protected-resource/{path}',
      "A protected service's RFC 9728 metadata",
      PLAIN_JSON,
    ],
    [
      'GET /.well-known/api-catalog',
      'The RFC 9727 API catalog',
      document('application/linkset+json'),
    ],
    ['GET /.well-known/security.txt', 'The security contact', TEXT],
    ['GET /.well-known/ucp', 'The UCP profile', PLAIN_JSON],
    ['GET /llms.txt', 'The domain, for language models', TEXT],
    ['GET /robots.txt', 'Crawl rules, with the Agentmap', TEXT],
    ['GET /openapi.json', 'This document', PLAIN_JSON],
  ],
  Proxy: CALL_PROTOCOLS.map((protocol) => [
    `${ANY} /agents/{name}/${protocol} /agents/{name}/${protocol}/{path}`,
    PROXY_RULES[protocol].summary,
  ]),
  'MCP and A2A': [
    ['POST /mcp', "Waypost's own MCP server", JSON_RPC],
    [
      'GET /mcp',
      'How to connect, for a browser; other clients get a 405',
      { gives: ['text/html'] },
    ],
    ['POST /a2a', "Waypost's own search agent", JSON_RPC],
    ['GET /agents/waypost/ai-card.json /agents/waypost', "Waypost's own Unified AI Card", AI_CARD],
    [
      'GET /.well-known/agent-card.json /.well-known/agent.json /a2a/.well-known/agent-card.json',
      "The search agent's card",
      PLAIN_JSON,
    ],
    [
      'GET /agents/waypost/.well-known/agent-card.json /agents/waypost/.well-known/agent.json',
      "The search agent's card",
      PLAIN_JSON,
    ],
    ['GET /mcp/server-card /agents/waypost/mcp/server-card', "The MCP server's card", MCP_CARD],
    [
      'GET /.well-known/mcp/server-card /.well-known/mcp-server-card',
      "The MCP server's card",
      MCP_CARD,
    ],
    [
      'GET /.well-known/mcp/server-card.json /.well-known/mcp/server-cards.json /.well-known/mcp.json',
      "The MCP server's card, in its older shape",
      PLAIN_JSON,
    ],
  ],
  Toolsets: [
    ['POST /toolsets/{name}/mcp', "A toolset's MCP server", JSON_RPC],
    [
      'GET /toolsets/{name}/mcp',
      'The stream on which a session hears of changes',
      { gives: ['text/event-stream'] },
    ],
    ['DELETE /toolsets/{name}/mcp', 'End a session', { statuses: [204] }],
    ['GET /toolsets/{name}/ai-card.json /toolsets/{name}', "A toolset's Unified AI Card", AI_CARD],
    ['GET /toolsets/{name}/mcp/server-card', "A toolset's MCP Server Card", MCP_CARD],
  ],
  Delegation: [
    ['POST /delegate', 'An A2A agent that passes each task to the right agent', JSON_RPC],
    [
      'GET /delegate/.well-known/agent-card.json /delegate/.well-known/agent.json',
      'Its A2A card',
      PLAIN_JSON,
    ],
    ['GET /delegate/ai-card.json /delegate', 'Its Unified AI Card', AI_CARD],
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
    [
      'GET /ard/agents/{identifier}',
      'Read an entry',
      {
        params: z.object({ identifier: z.string().regex(/^urn:air?:[\w.-]+:./) }),
        response: ard.entrySchema,
      },
    ],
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
    ['GET /metrics', 'Prometheus metrics', { role: 'admin', gives: ['text/plain'] }],
    ['GET /api/v1/backup', 'Download a backup', { role: 'admin', gives: [BACKUP_TYPE] }],
    [
      'POST /api/v1/restore',
      'Restore a backup',
      { role: 'admin', takes: BACKUP_TYPE, query: restoreQuerySchema, response: restoredSchema },
    ],
  ],
};
