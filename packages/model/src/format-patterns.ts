import { z } from 'zod';

let known: Set<string> | undefined;

/** Whether a pattern is the one that zod writes beside a JSON Schema format, and so adds no rule. */
export function spellsFormat(format: unknown, pattern: unknown): boolean {
  known ??= new Set(
    [
      z.email(),
      z.uuid(),
      z.guid(),
      z.ipv4(),
      z.ipv6(),
      z.iso.date(),
      z.iso.datetime(),
      z.iso.datetime({ offset: true }),
      z.iso.duration(),
    ].map((schema) => {
      const written = z.toJSONSchema(schema);
      return `${written.format} ${written.pattern}`;
    }),
  );
  return (
    typeof format === 'string' && typeof pattern === 'string' && known.has(`${format} ${pattern}`)
  );
}
