import { publicLink, RESERVED_NAME, serviceUrls } from '@waypost/model';

const PATHS = {
  home: '/',
  catalog: '/.well-known/ai-catalog.json',
  ardManifest: '/.well-known/ard.json',
  apiCatalog: '/.well-known/api-catalog',
  llms: '/llms.txt',
  a2a: '/a2a',
  a2aCard: '/.well-known/agent-card.json',
  delegate: '/delegate',
  delegateCard: '/delegate/.well-known/agent-card.json',
  delegateAiCard: '/delegate/ai-card.json',
  mcp: '/mcp',
  mcpCard: '/mcp/server-card',
  ard: '/ard',
  mcpRegistry: '/v0.1/servers',
  api: '/api/v1',
  openapi: '/openapi.json',
  apiDocs: '/console/api',
  console: '/console/',
};

export type OwnUrls = Record<keyof typeof PATHS | 'aiCard', string>;

/** Where Waypost's own doors and documents lie. */
export function ownUrls(publicUrl: string): OwnUrls {
  const links = Object.entries(PATHS).map(([name, path]) => [name, publicLink(publicUrl, path)]);
  const { aiCard } = serviceUrls(publicUrl, RESERVED_NAME);
  return { ...(Object.fromEntries(links) as typeof PATHS), aiCard };
}
