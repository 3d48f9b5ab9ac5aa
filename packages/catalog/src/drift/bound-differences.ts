import type { Difference } from '@waypost/model';
import { jsonBytes } from '@waypost/model';

/** The most that the differences in one row of the change log take. */
export const MAX_CHANGE_BYTES = 32 * 1024;
/** The same for a change that awaits review, which somebody has to read. */
export const MAX_DRIFT_BYTES = 512 * 1024;

/** What `before`, `after` and `truncated` take besides their values. */
const MEMBER_BYTES = 40;
/** JSON spends up to this much on one UTF-16 unit. */
const BYTES_PER_UNIT = 6;
const MIN_EXCERPT = 16;
const SUMMARY_BYTES = 4096;
const MAX_SUMMARIES = 8;
const MAX_PROTOCOL = 40;

/**
 * Fits a list into `maxBytes` of JSON. Long values go first, then all but one difference for each
 * capability, and last the end of the list. What a risky difference touched stays covered by one.
 */
export function boundDifferences(differences: Difference[], maxBytes: number): Difference[] {
  if (jsonBytes(differences) <= maxBytes) return differences;
  const places = differences.map(withoutValues);
  const room = maxBytes - jsonBytes(places) - MEMBER_BYTES * places.length;
  if (room >= 0) return withShortValues(differences, room);
  const distinct = oneForEachPlace(places);
  return jsonBytes(distinct) <= maxBytes ? distinct : withSummary(distinct, maxBytes);
}

function withoutValues({ before: _before, after: _after, ...place }: Difference): Difference {
  return { ...place, truncated: true };
}

/** The smallest go first, and leave what they do not need of their share to the larger. */
function withShortValues(differences: Difference[], room: number): Difference[] {
  const fitted = [...differences];
  const bySize = differences
    .map((difference, index) => ({ difference, index, bytes: valueBytes(difference) }))
    .toSorted((a, b) => a.bytes - b.bytes);
  for (const [done, { difference, index, bytes }] of bySize.entries()) {
    const share = Math.floor(room / (bySize.length - done));
    if (bytes > share) fitted[index] = withExcerpts(difference, share);
    room -= Math.min(bytes, share);
  }
  return fitted;
}

function valueBytes({ before, after }: Difference): number {
  return jsonBytes(before) + jsonBytes(after);
}

/**
 * Texts are shown from shortly before they first differ, since a change may lie at the end of a
 * long one.
 */
function withExcerpts(difference: Difference, bytes: number): Difference {
  const { before, after } = difference;
  const length = Math.floor(bytes / 2 / BYTES_PER_UNIT) - 2;
  const start = Math.max(0, commonLength(before, after) - Math.floor(length / 4));
  const excerpt = (value: unknown): string | undefined => {
    if (typeof value !== 'string' || length < MIN_EXCERPT) return undefined;
    const end = start + length;
    return `${start > 0 ? '…' : ''}${value.slice(start, end).toWellFormed()}${end < value.length ? '…' : ''}`;
  };
  return { ...difference, before: excerpt(before), after: excerpt(after), truncated: true };
}

function commonLength(a: unknown, b: unknown): number {
  if (typeof a !== 'string' || typeof b !== 'string') return 0;
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

function oneForEachPlace(differences: Difference[]): Difference[] {
  const kept = new Map<string, Difference>();
  for (const difference of differences) {
    const { protocol, capability, field, risky } = difference;
    const place = JSON.stringify([protocol, capability, capability === undefined && field]);
    const known = kept.get(place);
    if (!known || (risky && !known.risky)) kept.set(place, difference);
  }
  return [...kept.values()];
}

/** A risky difference that names no capability stands for all those of its interface. */
function withSummary(differences: Difference[], maxBytes: number): Difference[] {
  const rank = ({ protocol, risky }: Difference): number =>
    protocol === undefined ? 0 : risky ? 1 : 2;
  const kept: Difference[] = [];
  const riskyByProtocol = new Map<string | undefined, boolean>();
  let room = maxBytes - SUMMARY_BYTES;
  for (const difference of differences.toSorted((a, b) => rank(a) - rank(b))) {
    const bytes = jsonBytes(difference) + 1;
    if (bytes <= room) {
      kept.push(difference);
      room -= bytes;
      continue;
    }
    const { protocol = '', risky } = difference;
    const fits = protocol.length <= MAX_PROTOCOL && riskyByProtocol.size < MAX_SUMMARIES;
    const key = fits || riskyByProtocol.has(protocol) ? difference.protocol : undefined;
    riskyByProtocol.set(key, risky || riskyByProtocol.get(key) === true);
  }
  const summaries = [...riskyByProtocol].map(([protocol, risky]): Difference => ({
    kind: 'changed',
    risky,
    protocol,
    field: 'capabilities',
    truncated: true,
  }));
  return [...kept, ...summaries];
}
