export const MCP_CARD_SCHEMA =
  'https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json';

export const MCP_NAME = /^[a-zA-Z0-9.-]+\/[\w.-]+$/;
export const MCP_TEXT_LENGTH = 100;
