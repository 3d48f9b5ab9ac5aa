import { isLargerThan, problemSchema } from '@waypost/model';
import type { JsonObject, Problem } from '@waypost/model';
import { z } from 'zod';
import { wantSchema } from '../documents/want';

const waySchema = z.object({
  want: wantSchema,
  catalog: z.boolean(),
  /** When it stopped giving a document, while other ways still did. */
  lostAt: z.number().optional(),
});
export type Way = z.infer<typeof waySchema>;

/**
 * What the last committed crawl knew. This is a stored format; one that does not fit only costs
 * a crawl from the start. Times are in milliseconds since the epoch.
 */
const memorySchema = z.object({
  /** The release and the settings that it was read with. Under others it may read differently. */
  conditions: z.string(),
  confirmedAt: z.number(),
  /** The ways in that worked, and when to look for others. */
  ways: z.array(waySchema),
  searchAt: z.number(),
  /** The catalogs that robots.txt named. */
  announced: z.array(z.string()),
  /** While all these stay as they are, nothing has changed. The ways come first. */
  checks: z.array(z.object({ want: wantSchema, state: z.string() })),
  /** When the checks stop being enough. */
  rereadAt: z.number(),
  /** The hosts of the documents that need no check, in case one is blocked. */
  hosts: z.array(z.string()),
  problems: z.array(problemSchema),
  /** Set for a registry that can be asked for what changed. */
  registry: z.object({ since: z.string(), changes: z.string().optional() }).optional(),
});
export type Memory = z.infer<typeof memorySchema>;

export function recall(stored: JsonObject | undefined): Memory | undefined {
  return stored && memorySchema.safeParse(stored).data;
}

/** A memory that leads straight to the documents, and has them all read again. */
export function onlyWays(stored: JsonObject): JsonObject {
  return { ...stored, rereadAt: 0, registry: undefined };
}

/** Adds problems that a crawl which finds nothing changed will report again. */
export function withProblems(stored: JsonObject, problems: Problem[]): JsonObject {
  return { ...stored, problems: [...problems, ...(stored.problems as Problem[])] };
}

/** Twenty thousand checks of usual addresses take about 5 MiB. */
const MAX_MEMORY_BYTES = 8 * 1024 * 1024;

/** Without its checks, a memory has the next crawl read every document again, from the cache where it can. */
export function bounded(memory: Memory): Memory {
  if (!isLargerThan(memory, MAX_MEMORY_BYTES)) return memory;
  return { ...memory, checks: [], hosts: [], rereadAt: 0 };
}
