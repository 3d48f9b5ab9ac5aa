import type { Problem, Validation } from '@waypost/model';
import { compact } from './json/objects';
import { readDocument, readInline } from './read/read-document';
import type { ReadOptions } from './read/read-document';

import type { CardReading, CatalogReading } from './read/reading';
import { checkDigest } from './trust/digest';

const MAX_PROBLEMS = 1000;

/** What a document is, what Waypost reads from it, and what is wrong with it. Nothing is fetched. */
export function reportDocument(
  bytes: Uint8Array,
  options: ReadOptions & { strict?: boolean } = {},
): Validation {
  const report = reportLeniently(bytes, options);
  return options.strict ? strictly(report) : report;
}

/** For a publisher's CI, where every departure from the current standard is an error. */
export function strictly(report: Validation): Validation {
  return {
    ...report,
    problems: report.problems.map((problem) => ({ ...problem, severity: 'error' })),
  };
}

function reportLeniently(bytes: Uint8Array, options: ReadOptions): Validation {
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
}: CardReading): Pick<Validation, 'name' | 'endpoints' | 'capabilities'> {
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
