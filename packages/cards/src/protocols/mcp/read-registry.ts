import { isJsonObject } from '@waypost/model';
import type { Service } from '@waypost/model';
import { readDate } from '../../fields/dates';
import type { Field } from '../../fields/field';
import type { CardContent, Format, RegistryPage } from '../../fields/reading';
import { compact } from '../../json/objects';
import { checkServer, readServer } from './read-server';
import { SERVER_JSON_RULES } from './rules';

const OFFICIAL = 'io.modelcontextprotocol.registry/official';

/** `server.json`, alone or as the MCP Registry API wraps it: one item, or a page of the list. */
export const mcpRegistry: Format = {
  pathPattern: /(?:^|\/)server\.json$/,
  hint: 'A server.json has "name", "version", and "remotes" or "packages".',
  rules: SERVER_JSON_RULES,

  recognizes(root, expectedKind) {
    if (isPage(root) || (root.get('server').has('name') && root.has('_meta'))) return true;
    if (!root.has('name') || root.has('serverInfo', 'skills') || expectedKind === 'mcp')
      return false;
    const schema = root.peek('$schema');
    const namesSchema = typeof schema === 'string' && /\/server\.(?:schema\.)?json$/.test(schema);
    const looksLikeServerJson = namesSchema || root.has('packages', 'versionDetail');
    if (expectedKind === 'mcp-registry')
      return looksLikeServerJson || root.has('remotes', 'repository');
    // Early cards had packages too, but only a card lists what the server can do.
    return looksLikeServerJson && !root.has('tools', 'capabilities');
  },

  read(root) {
    if (isPage(root)) return readPage(root);
    const server = root.get('server').isObject && !root.has('name') ? root.get('server') : root;
    checkServer(server, 'server.json');
    return { kind: 'mcp-registry', services: [readItem(root, server)] };
  },
};

function isPage(root: Field): boolean {
  const servers = root.peek('servers');
  if (!Array.isArray(servers)) return false;
  const metadata = root.get('metadata');
  if (metadata.has('count', 'nextCursor')) return true;
  if (servers.length === 0) return !root.has('name');
  return servers.some((item) => isJsonObject(item) && isJsonObject(item.server));
}

function readPage(root: Field): CardContent {
  const nextCursor = root.get('metadata').get('nextCursor').text();
  const page: RegistryPage = compact({ nextCursor, withdrawn: [], unreadIdentifiers: [] });
  const services: Service[] = [];
  for (const item of root.get('servers').items()) {
    // The API's first version did not wrap its items.
    const server = item.has('server') ? item.get('server') : item;
    const identifier = server.get('name').text();
    if (identifier === undefined) {
      item.fail('invalid-entry', 'This server was left out. Give it a "name".');
    } else if (statusOf(item, server) === 'deleted') {
      page.withdrawn.push(compact({ identifier, version: versionOf(server) }));
    } else {
      services.push(withoutCardUrl({ ...readItem(item, server), identifier }));
    }
  }
  return { kind: 'mcp-registry', services, page };
}

function readItem(item: Field, server: Field): Service {
  return readServer(server, {
    version: versionOf(server),
    isLatest: isLatestOf(item, server),
    maturity: statusOf(item, server) === 'deprecated' ? 'deprecated' : undefined,
    updatedAt: readDate(item.get('_meta').get(OFFICIAL).get('updatedAt', 'publishedAt')),
  });
}

function versionOf(server: Field): string | undefined {
  return server.get('version').text() ?? server.get('versionDetail').get('version').text();
}

/** The API's first version had this flag in `versionDetail`. */
function isLatestOf(item: Field, server: Field): boolean | undefined {
  return [item.get('_meta').get(OFFICIAL), server.get('versionDetail')]
    .map((parent) => parent.get('isLatest').value)
    .find((mark) => typeof mark === 'boolean');
}

function statusOf(item: Field, server: Field): string | undefined {
  const status = item.get('_meta').get(OFFICIAL).get('status');
  return (status.present ? status : server.get('status')).text()?.toLowerCase();
}

/** A page's address has a cursor, so it may later list other servers. */
function withoutCardUrl(service: Service): Service {
  const interfaces = service.interfaces.map((iface) => compact({ ...iface, cardUrl: undefined }));
  return compact({ ...service, cardUrl: undefined, interfaces });
}
