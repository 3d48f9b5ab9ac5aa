import type { QuarantineScope, ServiceFacets } from '@waypost/catalog';
import type {
  Drift,
  Health,
  JsonObject,
  OwnTrust,
  Service,
  ServiceRecord,
  Trace,
} from '@waypost/model';
import type { Generated } from 'kysely';
import type { DefaultJson, Json, NullableJson, Shared } from './columns';

interface ServicesTable extends Shared {
  id: string;
  source_id: string;
  hosted: boolean;
  identifier: string;
  identifier_key: string;
  version: string | null;
  /** Orders lists, hosted first and then by name, and serves as their cursor. */
  position: string;
  content: Json<Service>;
  /** Of `content` and `trust`. */
  digest: string;
  facets: Json<ServiceFacets>;
  via: Json<string[]>;
  partial: boolean;
  trust: OwnTrust;
  routable: boolean;
  /** When it was last confirmed, once a good crawl has failed to confirm it. */
  stale_since: Date | null;
  /** No longer listed, and kept by its source's hold. */
  held: Generated<boolean>;
  /** While held: the last crawl could not tell whether it has returned, so the hold does not expire. */
  hold_unconfirmed: Generated<boolean>;
  health: Generated<Health>;
  interface_health: DefaultJson<ServiceRecord['interfaceHealth']>;
  revision: number;
  pinned_revision: number | null;
  quarantine: NullableJson<NonNullable<ServiceRecord['quarantine']>>;
  quarantine_terms: NullableJson<QuarantineScope>;
  drift: NullableJson<Drift>;
  created_at: Date;
  changed_at: Date;
}

export interface ServiceTables {
  services: ServicesTable;
  /** `key` is the hash of `url`. */
  documents: {
    source_id: string;
    key: string;
    url: string;
    meta: Json<JsonObject>;
    body: Uint8Array;
  };
  /** A ring: each crawl overwrites the oldest slot. */
  traces: { source_id: string; slot: number; crawl: number; trace: Json<Trace> };
  /** `suspects` are the interfaces whose last probe failed. */
  probes: {
    service_id: string;
    hosted: boolean;
    due_at: Generated<Date>;
    claim: string | null;
    suspects: DefaultJson<string[]>;
    probed_at: Date | null;
  };
  /** Content that has been replaced or removed. */
  revisions: Shared & {
    service_id: string;
    revision: number;
    content: Json<Service>;
    trust: OwnTrust;
    changed_at: Date;
  };
  /** `source_ids` lost services to the block, and are read again when it is lifted. */
  blocks: {
    id: string;
    kind: 'identifier' | 'domain';
    value: string;
    reason: string | null;
    actor: string;
    source_ids: Json<string[]>;
    created_at: Generated<Date>;
  };
  embeddings: { model: string; text_hash: string; vector: Uint8Array; created_at: Generated<Date> };
}
