const ERROR_RESPONSE = 'E'.charCodeAt(0);

/** A quick look, before the whole reply is read. */
export function mayBeFatal(part: Buffer): boolean {
  return part.includes('\0VPANIC\0') || part.includes('\0VFATAL\0');
}

/**
 * The message of a PANIC or FATAL among wire messages. PostgreSQL would end there, but PGlite goes
 * on with broken state, and its next query never returns.
 */
export function fatalErrorIn(reply: Buffer): string | undefined {
  for (let start = 0, end = 0; start + 5 <= reply.length; start = end) {
    end = start + 1 + reply.readUInt32BE(start + 1);
    if (reply[start] !== ERROR_RESPONSE) continue;
    const fields = reply.toString('utf8', start + 5, end).split('\0');
    if (fields.includes('VPANIC') || fields.includes('VFATAL'))
      return fields.find((field) => field.startsWith('M'))?.slice(1) ?? 'A fatal error';
  }
  return undefined;
}
