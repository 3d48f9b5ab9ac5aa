import { hostedIdentifier, RESERVED_NAME } from '@waypost/model';
import type { Interface, Service, Settings } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { ownUrls } from '../../platform/public-urls';
import { A2A_VERSIONS } from '../a2a/json-rpc';
import { SKILLS } from '../a2a/skills';
import { MCP_VERSIONS } from '../mcp/revisions';
import { toolsOf } from '../mcp/tools';

const MODES = ['text/plain', 'application/json'];

/** Waypost's doors as one service, from the definitions that the doors themselves run on. */
export function ownService(settings: Settings): Service {
  const { name, domain, publicUrl, documentationUrl, logoUrl } = settings.host;
  const urls = ownUrls(publicUrl);
  const agent: Interface = {
    protocol: 'a2a',
    endpoint: urls.a2a,
    cardUrl: urls.a2aCard,
    transport: 'JSONRPC',
    protocolVersions: A2A_VERSIONS,
    auth: { schemes: [] },
    features: { streaming: false, pushNotifications: false },
    inputModes: MODES,
    outputModes: MODES,
    capabilities: SKILLS.map((skill) => ({ ...skill, kind: 'skill' })),
  };
  const server: Interface = {
    protocol: 'mcp',
    endpoint: urls.mcp,
    cardUrl: urls.mcpCard,
    transport: 'streamable-http',
    protocolVersions: MCP_VERSIONS,
    auth: { schemes: [] },
    features: {},
    capabilities: toolsOf(settings).map((tool) => ({ ...tool, kind: 'tool' })),
  };
  return {
    identifier: hostedIdentifier(domain, RESERVED_NAME),
    version: VERSION,
    name: RESERVED_NAME,
    title: `${name} service finder`,
    description: 'Finds the agent or MCP server for a need, and says how to connect to it.',
    tags: ['discovery', 'search', 'routing'],
    examples: [
      'find an agent for a task',
      'search the MCP servers',
      'how do I connect to a service',
    ],
    maturity: 'stable',
    publisher: { name, identifier: `did:web:${domain}`, url: urls.home },
    documentationUrl,
    logoUrl,
    cardUrl: urls.aiCard,
    interfaces: [agent, server],
    entries: [],
  };
}
