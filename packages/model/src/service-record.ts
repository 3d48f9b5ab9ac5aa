import { z } from 'zod';
import { visibilitySchema } from './access';
import { accessSchema, reviewerSchema } from './declaration';
import { differenceSchema } from './difference';
import { healthRecordSchema, healthSchema } from './health';
import type { Health } from './health';
import { interfaceKey, serviceSchema } from './service';
import type { Capability, Interface, Service } from './service';
import { trustSchema } from './trust';

/** A risky change that waits for approval. */
export const driftSchema = z
  .object({
    /** Names what was read, so that an approval cannot pass a later change unseen. */
    digest: z.string(),
    since: z.string(),
    differences: z.array(differenceSchema),
    /** `admin` when the service's own team may not approve it. Only the API's answers have it. */
    reviewer: reviewerSchema.optional(),
  })
  .meta({ id: 'Drift' });
export type Drift = z.infer<typeof driftSchema>;

/** A service with what Waypost knows about it. A hosted one holds public addresses only. */
export const serviceRecordSchema = serviceSchema.extend({
  /** A hosted service's name. An external one's id has a `_`, which no name can. */
  id: z.string(),
  sourceId: z.string(),
  hosted: z.boolean(),
  owner: z.string().optional(),
  /** Shown to those signed in. */
  contact: z.string().optional(),
  visibility: visibilitySchema,
  /** As it is in force: a team that is new to `share` waits for the next crawl. Shown to those signed in. */
  access: accessSchema.optional(),
  trust: trustSchema,
  /** False when its source is searchable only. */
  routable: z.boolean(),
  health: healthSchema,
  /** By `interfaceKey`. */
  interfaceHealth: z.record(z.string(), healthRecordSchema),
  revision: z.number(),
  /** The revision that it is pinned to. */
  pinnedRevision: z.number().optional(),
  /** Set while it is out of the catalog, routing and the proxy. */
  quarantine: z
    .object({ since: z.string(), by: z.string(), reason: z.string().optional() })
    .optional(),
  drift: driftSchema.optional(),
  /** When Waypost first stored it. */
  createdAt: z.string(),
  /** When its content last changed here. */
  changedAt: z.string(),
  /** When a crawl last confirmed it. */
  verifiedAt: z.string().optional(),
  /** True when the last crawl could not confirm it, so this is its last good state. */
  stale: z.boolean(),
});
export type ServiceRecord = z.infer<typeof serviceRecordSchema>;

/** What Waypost knows about a service, apart from what the service says of itself. */
export type ServiceState = Omit<ServiceRecord, keyof Service>;

/** A record whose service is still JSON. Another thread gets text far more cheaply than objects. */
export type UnparsedRecord = ServiceState & { json: string };

export function recordOf({ id, ...state }: ServiceState, service: Service): ServiceRecord {
  return { id, ...service, entries: service.entries ?? [], ...state };
}

export function parseRecord({ json, ...state }: UnparsedRecord): ServiceRecord {
  return recordOf(state, JSON.parse(json) as Service);
}

export function healthOf(
  service: Pick<ServiceRecord, 'interfaceHealth'>,
  iface: Pick<Interface, 'protocol' | 'endpoint'>,
): Health {
  return service.interfaceHealth[interfaceKey(iface)]?.state ?? 'unknown';
}

/** Whether a change under review touches a capability, or without one the interface as a whole. */
export function awaitsReview(
  service: Pick<ServiceRecord, 'drift'>,
  iface: Pick<Interface, 'protocol'>,
  capability?: Pick<Capability, 'name'>,
): boolean {
  const touched = service.drift && riskyParts(service.drift).get(iface.protocol);
  return touched !== undefined && (touched.has(undefined) || touched.has(capability?.name));
}

type RiskyParts = Map<string | undefined, Set<string | undefined>>;
const knownRiskyParts = new WeakMap<Drift, RiskyParts>();

/** Capabilities by protocol. It is kept, since a route asks once for each capability. */
function riskyParts(drift: Drift): RiskyParts {
  let parts = knownRiskyParts.get(drift);
  if (parts) return parts;
  knownRiskyParts.set(drift, (parts = new Map()));
  for (const { risky, protocol, capability } of drift.differences) {
    if (risky)
      parts.set(protocol, (parts.get(protocol) ?? new Set<string | undefined>()).add(capability));
  }
  return parts;
}
