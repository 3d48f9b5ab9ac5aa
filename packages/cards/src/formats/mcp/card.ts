import type { Service } from '@waypost/model';
import { MCP_CARD_SCHEMA } from '../../conventions';
import type { Field } from '../../read/field';
import { isNotice } from '../../read/other-formats';
import type { Format } from '../../read/reading';
import { knownTransport, mentionedEndpoint, remoteFields } from './remotes';
import { checkServer, readServer } from './server';

const STANDARD = 'The MCP Server Card';

/** Whether it has a mark that only a draft of the MCP Server Card has. */
export function isStandardMcpCard(root: Field): boolean {
  const schema = root.peek('$schema');
  return (
    root.has('remotes', 'serverInfo') ||
    (typeof schema === 'string' &&
      /modelcontextprotocol|server-card/.test(schema) &&
      root.has('name'))
  );
}

/** MCP Server Cards in their final and older shapes, and the home-made `mcp.json` forms. */
export const mcpCard: Format = {
  recognizes(root, promised) {
    const remotes = remoteFields(root);
    const addressed = remotes.some(({ address }) => address.present);
    if (!addressed && [root, root.get('serverInfo')].some(isNotice)) return false;
    if (isStandardMcpCard(root)) return true;
    // Home-made shapes prove too little to be believed where another format belongs.
    if (promised !== undefined && promised !== 'mcp' && promised !== 'mcp-registry') return false;
    if (listedServers(root).length > 0) return true;
    if (promised === 'mcp' && addressed) return true;
    if (!root.has('name', 'displayName') && !root.get('server').has('name')) return false;
    if (typeof root.peek('tools') === 'object' || root.has('packages', 'mcpVersion')) return true;
    if (root.get('capabilities').has('tools', 'resources', 'prompts')) return true;
    if (promised !== undefined) return root.has('transport', 'transports', 'tools');
    // A site's manifest that only mentions its MCP server is no card.
    if (mentionedEndpoint(root)) return false;
    const typed = remotes.some(({ type, key }) => knownTransport(type.text() ?? key ?? ''));
    return addressed ? typed || speaksOfMcp(root) : typed && root.has('transport', 'transports');
  },

  read(root) {
    const servers = listedServers(root);
    if (servers.length > 0) {
      const message = 'No standard has a list of servers. Publish a card for each, in a catalog.';
      root.get('servers', 'mcpServers').warn('older-format', message);
      return { kind: 'mcp', services: readListed(root, servers) };
    }
    const service = readServer(root);
    checkCard(root, service);
    return { kind: 'mcp', services: [service] };
  },
};

function speaksOfMcp(root: Field): boolean {
  const texts = ['schemaVersion', 'protocol', 'type', 'name', 'url', 'endpoint']
    .map((name) => root.peek(name))
    .filter((text) => typeof text === 'string');
  return root.has('servers', 'endpoint', 'capabilities') && /mcp/i.test(texts.join(' '));
}

/** Items that are cards, or have a name and an address. A client's launch commands have no address. */
function listedServers(root: Field): Field[] {
  if (isStandardMcpCard(root) || root.has('tools')) return [];
  return root
    .get('servers', 'mcpServers')
    .itemsOrMembers('name', 'url')
    .filter(
      (item) =>
        item.has('serverInfo') ||
        ((item.has('name') || (item.isObject && typeof item.key === 'string')) &&
          remoteFields(item).some(({ address }) => address.present)),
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
    // The list's own name and description then speak of its one server.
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
