import { identifierKey } from '@waypost/model';
import type { SearchRequest, ServiceConditions } from '@waypost/model';
import type { Entry } from '../indexing/identity';
import type { IndexedService } from '../indexing/text-index';
import type { View } from '../indexing/view';
import { oncePer } from '../once';
import { entryFilter } from './entry-paths';
import { listFilter } from './listing';

/** Gives those of a service's entries that a request asks for. */
export type Select = (service: IndexedService) => Entry[];

const NONE: Entry[] = [];

type Test = (service: IndexedService) => boolean;
type Wanted = Required<ServiceConditions>;

const TESTS: { [Key in keyof Wanted]: (wanted: Wanted[Key]) => Test } = {
  identifier(wanted) {
    const key = identifierKey(wanted);
    return (service) => service.key === key;
  },
  source:
    (wanted) =>
    ({ record }) =>
      record.sourceId === wanted,
  owner:
    (wanted) =>
    ({ record }) =>
      record.owner === wanted,
  trust:
    (wanted) =>
    ({ record }) =>
      record.trust === wanted,
  health:
    (wanted) =>
    ({ record }) =>
      record.health === wanted,
  maturity:
    (wanted) =>
    ({ record }) =>
      record.maturity === wanted,
  visibility:
    (wanted) =>
    ({ record }) =>
      record.visibility === wanted,
  hosted:
    (wanted) =>
    ({ record }) =>
      record.hosted === wanted,
  drift:
    (wanted) =>
    ({ record }) =>
      (record.drift !== undefined) === wanted,
  quarantined:
    (wanted) =>
    ({ record }) =>
      (record.quarantine !== undefined) === wanted,
  tag:
    (wanted) =>
    ({ record }) =>
      record.tags.includes(wanted),
  protocol:
    (wanted) =>
    ({ record }) =>
      record.interfaces.some(({ protocol }) => protocol === wanted),
};

function testFor<Key extends keyof Wanted>(key: Key, wanted: Wanted[Key] | undefined): Test[] {
  return wanted === undefined ? [] : [TESTS[key](wanted)];
}

/** Only what is asked for is read, since this is tried on every service that matches. */
function serviceFilter(where: ServiceConditions): Test {
  const tests = (Object.keys(TESTS) as (keyof Wanted)[]).flatMap((key) => testFor(key, where[key]));
  return (service) => tests.every((test) => test(service));
}

/** A service's entries that pass the filter, unless a later version of it passes too. */
export function selection(request: SearchRequest, view: View): Select {
  const { filter = {}, listing = {}, per, where } = request;
  const passesFilter = entryFilter(filter, request.context);
  const passesListing = listFilter(listing);
  const meets = where && serviceFilter(where);
  const { displayName, createdAfter, updatedAfter } = listing;
  const readsEntries =
    per === 'entry' ||
    Object.keys(filter).length > 0 ||
    (displayName ?? createdAfter ?? updatedAfter) !== undefined;
  const passing: Select = ({ record, entries }) => {
    if (!readsEntries) return entries;
    const passed = entries.filter((entry) => {
      if (per === 'entry' && !entry.isArd) return false;
      const listed = { record, entry };
      return passesFilter(listed) && passesListing(listed);
    });
    // A list that is dropped at once costs far less than one that is kept for each service.
    return passed.length === entries.length ? entries : passed;
  };
  // A quarantined or set-aside version holds its place, whatever it would pass.
  const firstPassing = oncePer((versions: IndexedService[]) =>
    versions.find((each) => each.record.quarantine || each.setAside || passing(each).length > 0),
  );
  const takesAll = listing.allVersions || Object.hasOwn(filter, 'version');

  return (service) => {
    if (meets && !meets(service)) return NONE;
    const versions = takesAll ? undefined : view.superseded.get(service);
    const givesWay = versions && (listing.currentOnly || firstPassing(versions) !== service);
    return givesWay ? NONE : passing(service);
  };
}
