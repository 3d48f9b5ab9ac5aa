export const MEDIA_TYPES = {
  catalog: 'application/ai-catalog+json',
  'ai-card': 'application/ai-card+json',
  a2a: 'application/a2a-agent-card+json',
  mcp: 'application/mcp-server-card+json',
  openapi: 'application/vnd.oai.openapi+json',
  skill: 'application/agent-skills+md',
  'mcp-registry': 'application/mcp-server+json',
  ucp: 'application/ucp+json',
} as const;

/** In a sibling entry's `extensions`: the identifier of its AI Card. */
export const AI_CARD_LINK = 'dev.waypost.aiCard';

/** In an AI Card's `extensions`: the service's short name, when the card's `name` is its title. */
export const SHORT_NAME = 'dev.waypost.name';
