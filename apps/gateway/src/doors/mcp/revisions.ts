import { membersOf, objectText } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

export const MCP_VERSIONS = ['2026-07-28', '2025-11-25', '2025-06-18', '2025-03-26'];

const SERVER_INFO = 'io.modelcontextprotocol/serverInfo';

/**
 * A result with the members that its caller's revision adds to every result, in place of those that
 * the service's revision added. Only revision 2026-07-28 has any, and gets `serverInfo`.
 */
export function inRevision(result: string, serverInfo?: JsonObject): string {
  const members = membersOf(result);
  const meta = membersOf(members.get('_meta') ?? '{}');
  if (meta.delete(SERVER_INFO)) members.delete('_meta');
  if (serverInfo) meta.set(SERVER_INFO, JSON.stringify(serverInfo));
  if (meta.size > 0) members.set('_meta', objectText(meta));
  const asksForInput = members.get('resultType') === '"input_required"';
  if (!asksForInput) members.delete('resultType');
  if (!asksForInput && serverInfo) members.set('resultType', '"complete"');
  if (!asksForInput && !members.has('content')) members.set('content', '[]');
  return objectText(members);
}
