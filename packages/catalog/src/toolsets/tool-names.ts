/** Hosts add a prefix of their own, and some then allow 60 characters. */
const MAX_LENGTH = 40;
const HASH_LENGTH = 6;
const MIN_SERVICE_LENGTH = 10;

/**
 * A tool's name in a toolset, which depends on nothing but these two. No service's name has a "_",
 * so two services' names do not run together. One that is cut, or is not ASCII, ends in a hash.
 */
export function toolsetName(service: string, tool: string): string {
  const plain = tool.replace(/[^\w-]/gu, '_');
  if (service.length + 1 + plain.length <= MAX_LENGTH && /^[!-~]+$/.test(tool))
    return `${service}_${plain}`;
  const room = MAX_LENGTH - HASH_LENGTH - 1;
  const prefix = service.slice(0, Math.max(MIN_SERVICE_LENGTH, room - 1 - plain.length));
  return `${`${prefix}_${plain}`.slice(0, room)}_${hashOf(`${service}/${tool}`)}`;
}

/** FNV-1a. Users keep these names, so it must never change. */
function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0').slice(0, HASH_LENGTH);
}
