import type { DecisionMade } from '@waypost/store';

const KIB = 1024;
/** Together about 256 KiB, beside the need, which has its own limit. */
const MAX_BYTES = { exclude: 32 * KIB, require: 16 * KIB, results: 208 * KIB };

/** Shortens the lists of a decision that is too large to store, and marks it `truncated`. */
export function truncateDecision(made: DecisionMade): { made: DecisionMade; bytes: number } {
  let bytes = bytesOf([made.caller, made.request.need]);
  let truncated = false;

  /** Gives a function that takes from lists until `room` is used up. */
  function within(room: number): <T>(items: T[]) => T[] {
    return (items) => {
      let count = 0;
      for (const item of items) {
        const size = bytesOf(item) + 1;
        if (size > room) break;
        room -= size;
        bytes += size;
        count++;
      }
      truncated ||= count < items.length;
      return items.slice(0, count);
    };
  }

  const request = {
    ...made.request,
    exclude: within(MAX_BYTES.exclude)(made.request.exclude),
    require: Object.fromEntries(within(MAX_BYTES.require)(Object.entries(made.request.require))),
  };
  const fitting = within(MAX_BYTES.results);
  const { candidates, rejected, near } = made.decision;
  const isWhole = bytesOf(candidates) <= MAX_BYTES.results;
  // Which services were chosen matters more than their schemas and descriptions.
  const chosen = isWhole
    ? candidates
    : candidates.map((candidate) => ({
        ...candidate,
        description: undefined,
        call: { ...candidate.call, inputSchema: undefined, packages: undefined },
      }));
  const lists = { candidates: fitting(chosen), rejected: fitting(rejected), near: fitting(near) };
  const decision = {
    ...made.decision,
    ...lists,
    ...((truncated || !isWhole) && { truncated: true }),
  };
  return { made: { ...made, request, decision }, bytes };
}

function bytesOf(value: unknown): number {
  return Buffer.byteLength(JSON.stringify(value));
}
