import type { RouteRequest } from './decision';
import type { SearchRequest } from './matcher';

/** A page or a decision takes no further item past this size. It always contains the first. */
export const MAX_ANSWER_BYTES = 4 * 1024 * 1024;

const MAX_EXCLUDE_CHARACTERS = 100_000;
const MAX_REQUIRE_CHARACTERS = 16_000;
const MAX_METADATA_PAIRS = 100;
const MAX_FILTER_PATHS = 32;
const MAX_FILTER_CHARACTERS = 200_000;
const MAX_PATH_DOTS = 16;
const MAX_CONTEXT_CHARACTERS = 64_000;
const MAX_CONTEXT_DEPTH = 16;

export interface LimitViolation {
  /** A JSON Pointer into the request. */
  path: string;
  message: string;
}

function over(path: string, size: number, most: number, unit: string): LimitViolation[] {
  return size > most ? [{ path, message: `The limit is ${most} ${unit}; this has ${size}` }] : [];
}

function jsonLength(value: unknown): number {
  return JSON.stringify(value)?.length ?? 0;
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((member) => isDeeperThan(member, depth - 1));
}

/** The limits that a route's published schema does not state. */
export function routeLimitViolations({ exclude, require }: RouteRequest): LimitViolation[] {
  const pairs = Object.keys(require.metadata ?? {}).length;
  return [
    ...over('/exclude', jsonLength(exclude), MAX_EXCLUDE_CHARACTERS, 'characters in all'),
    ...over('/require', jsonLength(require), MAX_REQUIRE_CHARACTERS, 'characters in all'),
    ...over('/require/metadata', pairs, MAX_METADATA_PAIRS, 'pairs'),
  ];
}

/** The limits that a search's published schemas do not state. */
export function searchLimitViolations({
  filter = {},
  context,
  facets = [],
}: SearchRequest): LimitViolation[] {
  const paths = Object.keys(filter);
  const mostDots = (all: string[]): number =>
    all.reduce((most, path) => Math.max(most, path.split('.').length - 1), 0);
  return [
    ...over('/filter', paths.length, MAX_FILTER_PATHS, 'paths'),
    ...over('/filter', jsonLength(filter), MAX_FILTER_CHARACTERS, 'characters in all'),
    ...over('/filter', mostDots(paths), MAX_PATH_DOTS, 'dots in a path'),
    ...over('/facets', mostDots(facets.map(({ field }) => field)), MAX_PATH_DOTS, 'dots in a path'),
    ...(isDeeperThan(context, MAX_CONTEXT_DEPTH)
      ? [{ path: '/@context', message: `The limit is ${MAX_CONTEXT_DEPTH} levels of nesting` }]
      : over('/@context', jsonLength(context), MAX_CONTEXT_CHARACTERS, 'characters')),
  ];
}

/** Maps the first items, as many as fit in `bytes` of JSON. `make` is not called for the rest. */
export function takeWithinBytes<T, U>(
  items: Iterable<T>,
  make: (item: T) => U,
  bytes = MAX_ANSWER_BYTES,
): U[] {
  const made: U[] = [];
  let room = bytes;
  for (const item of items) {
    const next = make(item);
    room -= jsonLength(next);
    if (room < 0 && made.length > 0) break;
    made.push(next);
  }
  return made;
}
