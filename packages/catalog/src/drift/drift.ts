import { HOSTED_PROTOCOLS, isJsonObject } from '@waypost/model';
import type { Difference, Drift, HostedProtocol, Readings, Upstreams } from '@waypost/model';
import { boundDifferences, MAX_DRIFT_BYTES } from './bound-differences';

/** What one crawl of a hosted service leaves for the next. */
export type HostedMemory = {
  /** The readings that its cards are made from. These members are stored in `sources.memory`. */
  accepted: Readings;
  /** Where each was read. */
  addresses: Upstreams;
  /** The digest of a difference, or of a rollback, that has been seen once. */
  unconfirmed?: string;
  /** A risky reading that waits for approval. */
  awaiting?: { digest: string; since: string; readings: Readings };
};

export interface Observation {
  /** The interfaces that the declaration has read live. */
  addresses: Upstreams;
  /** Those that answered in full. */
  read: Readings;
  /** Accept a difference without waiting for a second read. */
  forced: boolean;
  /** Risky differences need approval. */
  review: boolean;
  approvedDigest?: string;
  now: string;
  /** The differences that callers would see. */
  compare(before: Readings, after: Readings): Difference[];
  /** SHA-256 in hex. Its digests are stored, and approvals name them. */
  hash(text: string): string;
}

/**
 * Decides which readings are published. Replicas differ during a rollout, so a difference counts
 * only once two reads in a row show it.
 */
export function resolveDrift(
  memory: HostedMemory | undefined,
  seen: Observation,
): { memory: HostedMemory; drift?: Drift } {
  const digestOf = (value: Readings | Difference[]): string => seen.hash(canonicalText(value));
  const approved = memory?.awaiting !== undefined && memory.awaiting.digest === seen.approvedDigest;
  const awaiting = approved ? undefined : memory?.awaiting;
  const before = (approved ? memory.awaiting?.readings : memory?.accepted) ?? {};
  const { accepted, addresses } = adoptDeclared(before, memory?.addresses ?? {}, seen);

  // An interface that did not answer is taken to be as it was last seen.
  const latest = declaredOnly({ ...accepted, ...awaiting?.readings, ...seen.read }, seen);
  const outcome = (changes: Partial<HostedMemory>): { memory: HostedMemory; drift?: Drift } => {
    const next = { accepted, addresses, ...changes };
    if (!next.awaiting) return { memory: next };
    const all = seen.compare(accepted, next.awaiting.readings);
    const differences = boundDifferences(all, MAX_DRIFT_BYTES);
    return {
      memory: next,
      drift: { digest: next.awaiting.digest, since: next.awaiting.since, differences },
    };
  };

  const unchanged = digestOf(latest) === digestOf(accepted);
  if (unchanged && !awaiting) return outcome({});
  const risks = unchanged ? [] : seen.compare(accepted, latest).filter(({ risky }) => risky);
  // Only the risky differences are compared. Otherwise a timestamp in a card would keep two reads
  // from ever agreeing.
  const digest = digestOf(risks.length > 0 ? risks : latest);
  const confirmed = seen.forced || digest === memory?.unconfirmed || digest === awaiting?.digest;
  if (!confirmed) return outcome({ unconfirmed: digest, awaiting });
  if (unchanged) return outcome({});
  if (!seen.review || risks.length === 0) return outcome({ accepted: latest });
  return outcome({
    awaiting:
      digest === awaiting?.digest ? awaiting : { digest, since: seen.now, readings: latest },
  });
}

/** A first read, or one at an address that the owner has just declared, is no drift. */
function adoptDeclared(
  before: Readings,
  readAt: Upstreams,
  seen: Observation,
): Pick<HostedMemory, 'accepted' | 'addresses'> {
  const accepted = declaredOnly(before, seen);
  const addresses = declaredOnly(readAt, seen);
  for (const protocol of HOSTED_PROTOCOLS) {
    if (!seen.read[protocol] || addresses[protocol] === seen.addresses[protocol]) continue;
    accepted[protocol] = seen.read[protocol];
    addresses[protocol] = seen.addresses[protocol];
  }
  return { accepted, addresses };
}

function declaredOnly<T extends Partial<Record<HostedProtocol, unknown>>>(
  byProtocol: T,
  { addresses }: Observation,
): T {
  return Object.fromEntries(
    Object.entries(byProtocol).filter(([protocol]) => protocol in addresses),
  ) as T;
}

/** Servers list their tools in any order, and some sign their card anew for each request. */
function canonicalText(value: unknown, key = ''): string {
  if (Array.isArray(value))
    return `[${value
      .map((item) => canonicalText(item))
      .toSorted()
      .join()}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const members = Object.entries(value)
    .filter(([name, member]) => member !== undefined && !(key === 'card' && name === 'signatures'))
    .map(([name, member]) => `${JSON.stringify(name)}:${canonicalText(member, name)}`);
  return `{${members.toSorted().join()}}`;
}
