import { identifierKey, keepsOutOfRouting } from '@waypost/model';
import type { SearchRequest, ServiceConditions } from '@waypost/model';
import { passesAll, UNDECIDED } from '../indexing/columns';
import type { Columns, ColumnTest } from '../indexing/columns';
import type { Entry } from '../indexing/identity';
import type { IndexedService } from '../indexing/indexed-service';
import type { TextIndex } from '../indexing/text-index';
import type { View } from '../indexing/view';
import { memoizeWeak } from '../memoize';
import { pathFilters } from './entry-paths';
import { listFilter } from './listing';

/** Those of a service's entries that a request asks for. It takes a document in `serviceDocs`. */
export interface Selection {
  entries(whole: number): Entry[];
  /** How many they are. For most services this does not visit the record. */
  count(whole: number): number;
}

const NONE: Entry[] = [];

type Key = keyof ServiceConditions;

/** What a service has, of which a condition names one. */
const VALUES: Record<Key, (service: IndexedService) => string[]> = {
  identifier: ({ key }) => [key],
  source: ({ record }) => [record.sourceId],
  owner: ({ record }) => (record.owner === undefined ? [] : [record.owner]),
  trust: ({ record }) => [record.trust],
  health: ({ record }) => [record.health],
  unhealthy: ({ record }) => [String(keepsOutOfRouting(record.health))],
  maturity: ({ record }) => (record.maturity === undefined ? [] : [record.maturity]),
  visibility: ({ record }) => [record.visibility],
  hosted: ({ record }) => [String(record.hosted)],
  drift: ({ record }) => [String(record.drift !== undefined)],
  quarantined: ({ record }) => [String(record.quarantine !== undefined)],
  tag: ({ record }) => record.tags,
  protocol: ({ record }) => record.interfaces.map(({ protocol }) => protocol),
};

function serviceTests(where: ServiceConditions, columns: Columns): ColumnTest[] {
  return (Object.keys(VALUES) as Key[])
    .filter((key) => where[key] !== undefined)
    .map((key) => {
      const wanted = key === 'identifier' ? identifierKey(String(where[key])) : String(where[key]);
      return columns.test(
        `service ${key}`,
        (service) => [VALUES[key](service)],
        (value) => value === wanted,
      );
    });
}

function bitCount(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** A service's entries that pass the filter, unless a later version of it passes too. */
export function selectionOf(request: SearchRequest, view: View, text: TextIndex): Selection {
  const { filter = {}, listing = {}, per, where = {} } = request;
  const { columns, services } = text;
  const paths = pathFilters(filter, request.context);
  const passesListing = listFilter(listing);
  const conditions = serviceTests(where, columns);
  const { displayName, createdAfter, updatedAfter } = listing;
  const hasListFilter = (displayName ?? createdAfter ?? updatedAfter) !== undefined;
  const takesAll = listing.allVersions || Object.hasOwn(filter, 'version');

  const passing = ({ record, entries }: IndexedService): Entry[] =>
    entries.filter((entry) => {
      if (per === 'entry' && !entry.isArd) return false;
      const listed = { record, entry };
      return (
        paths.every(({ read, isWanted }) => read(listed).some(isWanted)) && passesListing(listed)
      );
    });
  // A quarantined or skipped version still hides the earlier ones, whether or not it passes the filter.
  const firstPassing = memoizeWeak((versions: IndexedService[]) =>
    versions.find((each) => each.record.quarantine || each.skipped || passing(each).length > 0),
  );
  const isHiddenByLaterVersion = (whole: number): boolean => {
    if (takesAll || !view.isSuperseded[whole]) return false;
    const service = services[whole]!;
    return listing.currentOnly || firstPassing(view.superseded.get(service)!) !== service;
  };

  const entryTests = [
    ...paths.map(({ field, read, isWanted }) =>
      columns.test(
        field,
        ({ record, entries }) => entries.map((entry) => read({ record, entry })),
        isWanted,
      ),
    ),
    columns.test(
      'entry kind',
      ({ entries }) => entries.map(({ isArd }) => [isArd ? 'ard' : 'other']),
      (kind) => per !== 'entry' || kind === 'ard',
    ),
  ];
  const countOf = (whole: number): number => {
    if (!passesAll(conditions, whole) || isHiddenByLaterVersion(whole)) return 0;
    let mask = UNDECIDED;
    for (let at = 0; at < entryTests.length && mask !== 0; at++) mask &= entryTests[at]!(whole);
    if (mask === 0) return 0;
    return mask === UNDECIDED || hasListFilter ? passing(services[whole]!).length : bitCount(mask);
  };
  // Each is one more than the count, and 0 until that is known.
  const counts = new Int32Array(services.length);
  const count = (whole: number): number => (counts[whole] ||= countOf(whole) + 1) - 1;
  return { count, entries: (whole) => (count(whole) === 0 ? NONE : passing(services[whole]!)) };
}
