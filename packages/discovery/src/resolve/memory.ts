import { digestOf } from '@waypost/cards';
import { isLargerThan, problemSchema } from '@waypost/model';
import type { JsonObject, Problem } from '@waypost/model';
import { z } from 'zod';
import type { ChangeCheck } from '../documents/crawl';
import { fetchRequestSchema } from '../documents/fetch-request';
import type { FetchRequest } from '../documents/fetch-request';

/** An address at which an earlier crawl found one of the source's first documents. */
export interface KnownRoot {
  request: FetchRequest;
  catalog: boolean;
  /** When it stopped giving a document, while other roots still did. */
  lostAt?: number;
}

/**
 * What the last committed crawl knew, as it is stored: add members, but rename none. One that does
 * not fit only costs a crawl from the start. Times are in milliseconds since the epoch.
 */
const storedMemorySchema = z.object({
  /** The release and the settings that it was read with. Under others it may read differently. */
  conditions: z.string(),
  confirmedAt: z.number(),
  /** `knownRoots`. Here and in `checks`, a `request` is stored as `want`. */
  ways: z.array(
    z.object({ want: fetchRequestSchema, catalog: z.boolean(), lostAt: z.number().optional() }),
  ),
  /** When to search for other roots. */
  searchAt: z.number(),
  /** The catalogs that robots.txt named. */
  announced: z.array(z.string()),
  /** While all these stay as they are, nothing has changed. Those of the roots come first. */
  checks: z.array(z.object({ want: fetchRequestSchema, state: z.string() })),
  /** When every document is read again, even if all checks pass. */
  rereadAt: z.number(),
  /** The hosts of the documents that need no check, in case one is blocked. */
  hosts: z.array(z.string()),
  problems: z.array(problemSchema),
  /** Set for a registry that can be asked for what changed. */
  registry: z.object({ since: z.string(), changes: z.string().optional() }).optional(),
});
type StoredMemory = z.infer<typeof storedMemorySchema>;

export interface CrawlMemory extends Omit<StoredMemory, 'ways' | 'checks'> {
  knownRoots: KnownRoot[];
  checks: ChangeCheck[];
}

/** Twenty thousand checks of usual addresses take about 5 MiB. */
const MAX_MEMORY_BYTES = 8 * 1024 * 1024;

export function parseMemory(stored: JsonObject | undefined): CrawlMemory | undefined {
  const parsed = stored && storedMemorySchema.safeParse(stored).data;
  if (!parsed) return undefined;
  const { ways, checks, ...rest } = parsed;
  return {
    ...rest,
    knownRoots: ways.map(({ want, ...root }) => ({ request: want, ...root })),
    checks: checks.map(({ want, state }) => ({ request: want, state })),
  };
}

export function serializeMemory({ knownRoots, checks, ...rest }: CrawlMemory): StoredMemory {
  return {
    ...rest,
    ways: knownRoots.map(({ request, ...root }) => ({ want: request, ...root })),
    checks: checks.map(serializeCheck),
  };
}

function serializeCheck({ request, state }: ChangeCheck): StoredMemory['checks'][number] {
  return { want: request, state };
}

/** It is stored as `registry.changes`, so it is taken over the stored form. */
export function digestOfChecks(checks: (ChangeCheck | undefined)[]): string {
  return digestOf(JSON.stringify(checks.map((check) => check && serializeCheck(check))));
}

/** Drops the checks of a memory that is too large. The next crawl then reads every document again. */
export function withinSizeLimit(stored: StoredMemory): StoredMemory {
  if (!isLargerThan(stored, MAX_MEMORY_BYTES)) return stored;
  return { ...stored, checks: [], hosts: [], rereadAt: 0 };
}

/** The next crawl starts at the known roots, and reads every document again. */
export function withForcedReread(stored: JsonObject): JsonObject {
  return { ...stored, rereadAt: 0, registry: undefined };
}

/** Adds problems that a crawl which finds nothing changed will report again. */
export function withProblems(stored: JsonObject, problems: Problem[]): JsonObject {
  return { ...stored, problems: [...problems, ...(stored.problems as Problem[])] };
}
