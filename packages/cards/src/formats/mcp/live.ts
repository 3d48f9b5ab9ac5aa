import type { Interface, JsonObject, Problem, Service } from '@waypost/model';
import { compact, unique } from '../../json/objects';
import { Cleaner } from '../../json/storable';
import { DEFAULT_LIMITS } from '../../json/parse';
import { Field } from '../../read/field';
import { Findings } from '../../read/findings';
import { readServer } from './server';

/** What a running MCP server answered. The lists are whole, and as they came. */
export interface McpServerAnswers {
  endpoint: string;
  transport: string;
  protocolVersions: string[];
  serverInfo?: unknown;
  instructions?: string;
  tools?: unknown[];
  prompts?: unknown[];
  resources?: unknown[];
  resourceTemplates?: unknown[];
  /** Its `mcp://server-card.json` resource, parsed. Live answers outrank it. */
  card?: unknown;
}

export function serviceFromMcpServer(answers: McpServerAnswers): {
  service: Service;
  problems: Problem[];
} {
  const { endpoint, transport, protocolVersions, ...said } = answers;
  const findings = new Findings();
  const cleaner = new Cleaner(findings, DEFAULT_LIMITS.documentDepth);
  const { card, ...clean } = cleaner.clean(said) as JsonObject;
  if (cleaner.tooDeep) {
    findings.add('warning', 'too-deep', '', 'A schema is nested too deep, and was cut short.');
  }
  const remotes = [
    { type: transport, url: endpoint, protocolVersions: cleaner.clean(protocolVersions) },
  ];
  const root = Field.root({ ...clean, remotes }, { url: endpoint });
  const live = readServer(root);
  const carded = Field.root(card, { url: endpoint });
  const stated = carded.isObject ? readServer(carded) : undefined;

  const interfaces = live.interfaces.map((iface) =>
    compact({
      ...iface,
      auth: stated?.interfaces[0]?.auth ?? iface.auth,
      cardUrl: undefined,
      card: carded.object(),
    }),
  );
  const service = compact({
    ...stated,
    ...live,
    description:
      root.get('serverInfo').get('description').text() ?? stated?.description ?? live.description,
    tags: stated?.tags ?? [],
    cardUrl: undefined,
    interfaces,
  });
  const problems = [...findings.list(), ...root.context.findings.list()];
  return { service, problems: problems.map((problem) => ({ ...problem, url: endpoint })) };
}

/** An interface from a card, with what its server says of itself. */
export function withLiveReading(iface: Interface, live: Interface): Interface {
  return {
    ...iface,
    transport: live.transport ?? iface.transport,
    protocolVersions: unique([...live.protocolVersions, ...iface.protocolVersions]),
    auth: iface.auth.schemes.length > 0 ? iface.auth : live.auth,
    capabilities: live.capabilities.length > 0 ? live.capabilities : iface.capabilities,
  };
}
