// Documents that have an MCP card's members, and are no card.
import { normalizeName } from '../../fields/field';
import type { Field } from '../../fields/field';
import { saysUnavailable } from '../../fields/identity';
import { isStandardMcpCard } from '../recognize';
import { knownTransport, remoteFields } from './read-remotes';

const ONLY_TEXT = /^(?:documentation|docs?|manifest|metadata|discovery|informational|static)only$/;
const NO_TRANSPORT = /^(?:none|documentation|docs|static(?:files?|json|site)?)$/;
const NOT_RUNNING = /^(?:noserver|notimplemented|unimplemented|placeholder|planned|comingsoon)$/;

/** Whether it says that no server runs. An address in such a notice is a page to read. */
export function isNoServerNotice(root: Field): boolean {
  const remotes = remoteFields(root);
  const parts = [root, root.get('serverInfo')];
  if (parts.some((part) => says(part.get('status'), NOT_RUNNING))) return true;
  const isCallable = remotes.some(
    ({ address, type, key }) => address.present && knownTransport(type.text() ?? key ?? ''),
  );
  if (!isCallable && parts.some(saysUnavailable)) return true;
  return (
    remotes.length > 0 &&
    remotes.every(({ type }) => says(type, NO_TRANSPORT)) &&
    !root.has('packages')
  );
}

function says({ value }: Field, words: RegExp): boolean {
  const word = typeof value === 'string' ? normalizeName(value) : '';
  return ONLY_TEXT.test(word) || words.test(word);
}

/**
 * Whether it is the file in which Claude, Cursor or VS Code keeps its servers. Some sites list
 * their own in that form, so one that is published or named, and has only addresses, is not.
 */
export function isHostConfiguration(root: Field): boolean {
  if (isStandardMcpCard(root) || root.has('tools')) return false;
  if (root.get('mcp').get('servers').isObject && !root.has('name')) return true;
  const servers = root.get('mcpServers', 'servers');
  const entries = servers.isObject ? servers.members().filter(({ isObject }) => isObject) : [];
  if (entries.length === 0 || entries.some((entry) => entry.has('serverInfo'))) return false;
  if (root.has('inputs', 'projects') || entries.some((entry) => entry.has('command'))) return true;
  return root.context.url === undefined && !root.has('name');
}
