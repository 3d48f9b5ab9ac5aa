import { isInsecure } from '@waypost/model';
import type { Problem, Validation } from '@waypost/model';
import { UNNAMED } from '../fields/identity';
import type { CardReading, CatalogEntry, CatalogReading } from '../fields/reading';
import { quote } from '../json/findings';
import { compact } from '../json/objects';
import { checkDigest } from '../signing/digest';
import { otherViolations } from './conformance';
import { readDocument, readInline } from './read-document';
import type { ReadOptions } from './read-document';

const MAX_PROBLEMS = 1000;

/** What a document is, what Waypost reads from it, and what is wrong with it. Nothing is fetched. */
export function reportDocument(
  bytes: Uint8Array,
  options: ReadOptions & { strict?: boolean } = {},
): Validation {
  const report = reportLeniently(bytes, options);
  return options.strict ? strictly(report) : report;
}

/** For a publisher's CI, where every violation of the current standard is an error. */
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
  const all = [...checkSpecVersion(reading, options.fileName), ...problemsOf(reading)];
  return compact({
    readable: true,
    kind: 'ofSkills' in reading ? 'skill-index' : kind,
    ...(kind === 'catalog'
      ? { name: reading.name, endpoints: [], capabilities: [], entries: reading.listed }
      : summarize(reading)),
    problems: all.length > MAX_PROBLEMS ? errorsFirst(all).slice(0, MAX_PROBLEMS) : all,
  });
}

/** An ARD manifest has the same shape and needs no version, so only the file's name tells. */
function checkSpecVersion({ kind, json }: CatalogReading | CardReading, fileName = ''): Problem[] {
  if (kind !== 'catalog' || 'specVersion' in json || !/ai-catalog\.json$/i.test(fileName))
    return [];
  const message = 'AI Catalog requires "specVersion". Add it, as "0.9".';
  return [{ severity: 'warning', code: 'missing-field', path: '/specVersion', message }];
}

function summarize({
  services,
  endpoints,
}: CardReading): Pick<Validation, 'name' | 'endpoints' | 'capabilities'> {
  const [only, ...others] = services;
  const capabilities = services
    .flatMap(({ interfaces }) => interfaces.flatMap((iface) => iface.capabilities))
    .filter(({ kind }) => kind !== 'prompt' && kind !== 'resource')
    .map(({ name }) => name);
  const name = others.length === 0 && only?.name !== UNNAMED ? only?.name : undefined;
  return { name, endpoints, capabilities };
}

function problemsOf(reading: CatalogReading | CardReading, within?: string): Problem[] {
  const inline = reading.kind === 'catalog' ? reading.entries.flatMap(inlineProblems) : [];
  const violations = 'ofSkills' in reading ? [] : otherViolations(reading, within);
  return [...reading.problems, ...violations, ...insecureProblems(reading, within), ...inline];
}

/** `inspect` rejects a service that can be called only in this way. */
function insecureProblems(reading: CatalogReading | CardReading, path = ''): Problem[] {
  if (reading.kind === 'catalog') return [];
  return reading.endpoints.filter(isInsecure).map((endpoint) => ({
    severity: 'warning',
    code: 'insecure-interface',
    path,
    message: `${quote(endpoint)} is plain HTTP, so calls and credentials would travel in the clear. Use HTTPS.`,
  }));
}

function inlineProblems(entry: CatalogEntry): Problem[] {
  const { problems } = checkDigest(entry);
  if (entry.data === undefined || entry.target === 'other' || entry.target === 'document')
    return problems;
  const reading = readInline(entry);
  if (reading.kind !== null) return [...problems, ...problemsOf(reading, `${entry.path}/data`)];
  // The entry's own text still gives a service.
  const warnings = reading.problems.map((one): Problem => ({ ...one, severity: 'warning' }));
  return [...problems, ...warnings];
}

function errorsFirst(problems: Problem[]): Problem[] {
  return problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
}
