import { capabilityKey } from '@waypost/model';
import type { Capability, Problem, Readings } from '@waypost/model';
import type { HostedMemory } from './drift';

/** The warning for a part of an MCP server's answers that could not be read. Its path names the part. */
export const UNREAD_LIST = 'list-unread';

/**
 * Fills each list that an MCP server failed to give from the last reading at the same address, so
 * that the failure removes nothing and is no drift.
 */
export function withUnreadLists(
  read: Readings,
  { url, problems }: { url: string | undefined; problems: Problem[] },
  remembered: HostedMemory | undefined,
): Readings {
  const unread = new Set(problems.flatMap(({ code, path }) => (code === UNREAD_LIST ? path : [])));
  const before = remembered?.awaiting?.readings.mcp ?? remembered?.accepted.mcp;
  const [now, known] = [read.mcp?.interfaces[0], before?.interfaces[0]];
  if (unread.size === 0 || remembered?.addresses.mcp !== url) return read;
  if (!read.mcp || !now || !before || !known) return read;

  const listed = new Set(now.capabilities.map(capabilityKey));
  const kept = known.capabilities.filter(
    (capability) => unread.has(listOf(capability)) && !listed.has(capabilityKey(capability)),
  );
  const iface = { ...now, capabilities: [...now.capabilities, ...kept] };
  // The server's card is one of its resources.
  const lostCard = known.card && (unread.has('/resources') || unread.has('/card'));
  if (!lostCard) return { ...read, mcp: { ...read.mcp, interfaces: [iface] } };
  const { description, tags } = before;
  const interfaces = [{ ...iface, auth: known.auth, card: known.card }];
  return { ...read, mcp: { ...before, ...read.mcp, description, tags, interfaces } };
}

function listOf({ kind, id }: Capability): string {
  return kind === 'resource' && id?.includes('{') ? '/resourceTemplates' : `/${kind}s`;
}
