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

function serviceFilter(where: ServiceConditions): (service: IndexedService) => boolean {
  const identifier = where.identifier && identifierKey(where.identifier);
  const is = <T>(wanted: T | undefined, has: T): boolean => wanted === undefined || wanted === has;
  return ({ key, record }) =>
    is(identifier, key) &&
    is(where.source, record.sourceId) &&
    is(where.owner, record.owner) &&
    is(where.trust, record.trust) &&
    is(where.health, record.health) &&
    is(where.maturity, record.maturity) &&
    is(where.visibility, record.visibility) &&
    is(where.hosted, record.hosted) &&
    is(where.drift, record.drift !== undefined) &&
    is(where.quarantined, record.quarantine !== undefined) &&
    (where.tag === undefined || record.tags.includes(where.tag)) &&
    (where.protocol === undefined ||
      record.interfaces.some(({ protocol }) => protocol === where.protocol));
}

/** A service's entries that pass the filter, unless a later version of it passes too. */
export function selection(request: SearchRequest, view: View): Select {
  const { filter = {}, listing = {}, per, where } = request;
  const passesFilter = entryFilter(filter, request.context);
  const passesListing = listFilter(listing);
  const meets = where && serviceFilter(where);
  const passing: Select = ({ record, entries }) => {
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
