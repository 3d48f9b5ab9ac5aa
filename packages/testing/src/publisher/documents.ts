import { createHash } from 'node:crypto';
import type { JsonObject } from '@waypost/model';

/** A valid A2A card for 0.3 and 1.0 clients, with one skill that bears the agent's name. */
export function a2aCard(name: string, endpoint: string, more: JsonObject = {}): JsonObject {
  return {
    name,
    description: `The ${name} agent`,
    version: '1.0.0',
    supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
      url: endpoint,
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
    url: endpoint,
    preferredTransport: 'JSONRPC',
    protocolVersion: '0.3.0',
    capabilities: { streaming: true },
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: [{ id: name, name, description: `Does the work of ${name}`, tags: [name] }],
    ...more,
  };
}

/** A valid MCP Server Card, which lists no tools. */
export function mcpCard(name: string, endpoint: string, more: JsonObject = {}): JsonObject {
  return {
    $schema: 'https://static.modelcontextprotocol.io/schemas/v1/server-card.schema.json',
    name: `com.example/${name}`,
    version: '1.0.0',
    description: `The ${name} server`,
    remotes: [{ type: 'streamable-http', url: endpoint }],
    ...more,
  };
}

const ENTRY_TYPES = {
  a2a: 'application/a2a-agent-card+json',
  mcp: 'application/mcp-server-card+json',
  catalog: 'application/ai-catalog+json',
};

/** `more` gives its `url` or `data`. */
export function catalogEntry(
  domain: string,
  name: string,
  type: keyof typeof ENTRY_TYPES,
  more: JsonObject,
): JsonObject {
  return {
    identifier: `urn:air:${domain}:${name}`,
    displayName: name,
    type: ENTRY_TYPES[type],
    ...more,
  };
}

export function catalogOf(entries: JsonObject[]): JsonObject {
  return { specVersion: '0.9', host: { displayName: 'Example' }, entries };
}

/** The digest of a document as a publisher serves it. */
export function digestOfServed(document: JsonObject): string {
  return `sha256:${createHash('sha256').update(JSON.stringify(document)).digest('hex')}`;
}
