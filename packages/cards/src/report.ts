import { z } from 'zod';
import { problemSchema } from '@waypost/model';
import type { Problem } from '@waypost/model';
import { compact } from './json/objects';
import { readDocument, readInline } from './read/read-document';
import type { ReadOptions } from './read/read-document';
import { CARD_KINDS } from './read/reading';
import type { CardReading, CatalogReading } from './read/reading';
import { checkDigest } from './trust/digest';

export const documentReportSchema = z
  .object({
    readable: z.boolean(),
    kind: z.enum(['catalog', ...CARD_KINDS, 'config']).nullable(),
    name: z.string().optional(),
    /** The http(s) addresses to call, as written. */
    endpoints: z.array(z.string()),
    /** The names of its skills, tools or UCP capabilities. */
    capabilities: z.array(z.string()),
    /** A catalog's top-level items, faulty ones included. */
    entries: z.number().optional(),
    problems: z.array(problemSchema),
  })
  .meta({ id: 'DocumentReport' });
export type DocumentReport = z.infer<typeof documentReportSchema>;

const MAX_PROBLEMS = 1000;

/** What a document is, what Waypost reads from it, and what is wrong with it. Nothing is fetched. */
export function reportDocument(bytes: Uint8Array, options: ReadOptions = {}): DocumentReport {
  const reading = readDocument(bytes, options);
  const { kind, problems } = reading;
  if (kind === null) return { readable: false, kind, endpoints: [], capabilities: [], problems };
  if (kind !== 'catalog') return { readable: true, kind, ...summarize(reading), problems };
  const all = withInlineProblems(reading);
  return compact({
    readable: true,
    kind,
    name: reading.name,
    endpoints: [],
    capabilities: [],
    entries: reading.listed,
    problems: all.length > MAX_PROBLEMS ? errorsFirst(all).slice(0, MAX_PROBLEMS) : all,
  });
}

function summarize({
  services,
  endpoints,
}: CardReading): Pick<DocumentReport, 'name' | 'endpoints' | 'capabilities'> {
  const [only, ...others] = services;
  const capabilities = services
    .flatMap(({ interfaces }) => interfaces.flatMap((face) => face.capabilities))
    .filter(({ kind }) => kind !== 'prompt' && kind !== 'resource')
    .map(({ name }) => name);
  return compact({ name: others.length === 0 ? only?.name : undefined, endpoints, capabilities });
}

function withInlineProblems({ entries, problems }: CatalogReading): Problem[] {
  const inline = entries
    .filter(({ data }) => data !== undefined)
    .flatMap((entry) => {
      const { problems: digestProblems } = checkDigest(entry);
      if (entry.target === 'other') return digestProblems;
      const reading = readInline(entry);
      const own = reading.kind === 'catalog' ? withInlineProblems(reading) : reading.problems;
      // The entry's own text still gives a service.
      const readPast = own.map((one): Problem => ({ ...one, severity: 'warning' }));
      return [...digestProblems, ...(reading.kind === null ? readPast : own)];
    });
  return [...problems, ...inline];
}

function errorsFirst(problems: Problem[]): Problem[] {
  return problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
}
