import { UNREAD_LIST } from '@waypost/catalog';
import type { Interface, JsonObject, Problem, Service } from '@waypost/model';
import { Field } from '../../fields/field';
import { Findings } from '../../json/findings';
import { compact, unique } from '../../json/objects';
import { DEFAULT_LIMITS } from '../../json/parse';
import { JsonSanitizer } from '../../json/sanitize';
import { readServer } from './read-server';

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
  /** The members above that the server failed to give. They are empty, or from an earlier reading. */
  unread?: { part: string; method: string; cause: string }[];
}

export function serviceFromMcpServer(answers: McpServerAnswers): {
  service: Service;
  problems: Problem[];
} {
  const { endpoint, transport, protocolVersions, unread = [], ...contents } = answers;
  const findings = new Findings();
  for (const { part, method, cause } of unread) {
    const message = `${method} failed, so what it last gave stays, and the rest is up to date. ${cause}`;
    findings.add('warning', UNREAD_LIST, `/${part}`, message);
  }
  const sanitizer = new JsonSanitizer(findings, DEFAULT_LIMITS.documentDepth);
  const { card, ...clean } = sanitizer.clean(contents) as JsonObject;
  if (sanitizer.tooDeep) {
    findings.add('warning', 'too-deep', '', 'A schema is nested too deep, and was cut short.');
  }
  const remotes = [
    { type: transport, url: endpoint, protocolVersions: sanitizer.clean(protocolVersions) },
  ];
  const root = Field.root({ ...clean, remotes }, { url: endpoint });
  const live = readServer(root);
  const cardField = Field.root(card, { url: endpoint });
  const fromCard = cardField.isObject ? readServer(cardField) : undefined;

  const interfaces = live.interfaces.map((iface) =>
    compact({
      ...iface,
      auth: fromCard?.interfaces[0]?.auth ?? iface.auth,
      cardUrl: undefined,
      card: cardField.object(),
    }),
  );
  const service = compact({
    ...fromCard,
    ...live,
    description:
      root.get('serverInfo').get('description').text() ?? fromCard?.description ?? live.description,
    tags: fromCard?.tags ?? [],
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
