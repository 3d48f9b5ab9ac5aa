import { createHash } from 'node:crypto';

/** Hosts add a prefix of their own, and some then allow 60 characters. */
const MAX_LENGTH = 40;
const HASH_LENGTH = 6;
const MIN_SERVICE_LENGTH = 10;

/**
 * A tool's name in a toolset, which depends on nothing but these two. No service's name has a "_",
 * so the tools of two services never get the same one.
 */
export function toolsetName(service: string, tool: string): string {
  const plain = tool.replace(/[^\w-]/gu, '_');
  if (service.length + 1 + plain.length <= MAX_LENGTH && /^[!-~]+$/.test(tool))
    return `${service}_${plain}`;
  const hash = createHash('sha256').update(`${service}/${tool}`).digest('hex');
  const room = MAX_LENGTH - HASH_LENGTH - 1;
  const prefix = service.slice(0, Math.max(MIN_SERVICE_LENGTH, room - 1 - plain.length));
  return `${`${prefix}_${plain}`.slice(0, room)}_${hash.slice(0, HASH_LENGTH)}`;
}
