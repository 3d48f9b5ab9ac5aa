import type { Service } from '@waypost/model';
import type { Field } from '../../fields/field';
import type { Format } from '../../fields/reading';
import { isStandardMcpCard } from '../recognize';
import { MCP_CARD_SCHEMA } from './constants';
import { isHostConfiguration, isNoServerNotice } from './lookalikes';
import { knownTransport, mentionedEndpoint, remoteFields } from './read-remotes';
import { checkServer, readServer } from './read-server';
import { MCP_CARD_RULES } from './rules';

const STANDARD = 'The MCP Server Card';

/** MCP Server Cards in their final and older shapes, and the nonstandard `mcp.json` forms. */
export const mcpCard: Format = {
  pathPattern: /(?:server-cards?|(?:^|\/)mcp)(?:\.json)?$|\.well-known\/mcp/,
  hint: 'An MCP Server Card has "name", "version" and "remotes".',
  trustsEntryType: true,
  rules: MCP_CARD_RULES,

  recognizes(root, expectedKind) {
    if (isNoServerNotice(root) || isHostConfiguration(root)) return false;
    const remotes = remoteFields(root);
    const addressed = remotes.some(({ address }) => address.present);
    if (isStandardMcpCard(root)) return true;
    // Nonstandard shapes are too ambiguous to accept where another format is expected.
    if (expectedKind !== undefined && expectedKind !== 'mcp' && expectedKind !== 'mcp-registry')
      return false;
    if (listedServers(root).length > 0) return true;
    if (expectedKind === 'mcp' && addressed) return true;
    if (!root.has('name', 'displayName') && !root.get('server').has('name')) return false;
    if (typeof root.peek('tools') === 'object' || root.has('packages', 'mcpVersion')) return true;
    if (root.get('capabilities').has('tools', 'resources', 'prompts')) return true;
    if (expectedKind !== undefined) return root.has('transport', 'transports', 'tools');
    // A site's manifest that only mentions its MCP server is no card.
    if (mentionedEndpoint(root)) return false;
    const typed = remotes.some(({ type, key }) => knownTransport(type.text() ?? key ?? ''));
    return addressed ? typed || mentionsMcp(root) : typed && root.has('transport', 'transports');
  },

  read(root) {
    const servers = listedServers(root);
    if (servers.length > 0) {
      const message = 'No standard has a list of servers. Publish a card for each, in a catalog.';
      root.get('servers', 'mcpServers').warn('older-format', message);
      for (const item of listItems(root).filter((one) => !isListedServer(one)))
        item.warn('missing-endpoint', 'This server was left out. Give it a "name" and a "url".');
      return { kind: 'mcp', services: readListed(root, servers) };
    }
    const service = readServer(root);
    checkCard(root, service);
    return { kind: 'mcp', services: [service] };
  },
};

function mentionsMcp(root: Field): boolean {
  const texts = ['schemaVersion', 'protocol', 'type', 'name', 'url', 'endpoint']
    .map((name) => root.peek(name))
    .filter((text) => typeof text === 'string');
  return root.has('servers', 'endpoint', 'capabilities') && /mcp/i.test(texts.join(' '));
}

function listedServers(root: Field): Field[] {
  if (isStandardMcpCard(root) || root.has('tools')) return [];
  return listItems(root).filter(isListedServer);
}

function listItems(root: Field): Field[] {
  return root.get('servers', 'mcpServers').itemsOrMembers('name', 'url');
}

/** An item that is a card, or has a name and an address. */
function isListedServer(item: Field): boolean {
  return (
    item.has('serverInfo') ||
    ((item.has('name') || (item.isObject && typeof item.key === 'string')) &&
      remoteFields(item).some(({ address }) => address.present))
  );
}

function readListed(root: Field, servers: Field[]): Service[] {
  return servers.map((item) => {
    const service = readServer(item);
    const name = item.has('name', 'serverInfo') ? service.name : String(item.key);
    if (servers.length > 1) {
      return {
        ...service,
        name,
        identifier: `${root.context.url ?? ''}#${encodeURIComponent(name)}`,
      };
    }
    // The list's own name and description then describe its one server.
    const description = service.description ?? root.get('description').text();
    return {
      ...service,
      name: root.get('name').text() ?? name,
      ...(description && { description }),
    };
  });
}

function checkCard(root: Field, { interfaces: [iface] }: Service): void {
  if (root.has('serverInfo')) {
    const message = 'This is from an earlier draft. Put "name" and "version" at the root.';
    root.get('serverInfo').warn('older-format', message);
  }
  root.expect(STANDARD, '$schema');
  const schema = root.get('$schema');
  if (schema.present && schema.value !== MCP_CARD_SCHEMA) {
    schema.warn('schema-url', `"$schema" should be ${MCP_CARD_SCHEMA}.`);
  }
  checkServer(root, STANDARD);

  if (root.has('remotes')) return;
  const remotes = root.get('remotes');
  if (iface?.endpoint !== undefined) {
    remotes.warn('older-format', 'Clients look for the address in "remotes". List it there.');
  } else if (remoteFields(root).every(({ address }) => !address.present)) {
    remotes.warn('missing-endpoint', 'The card names no server to call. List it in "remotes".');
  }
}
