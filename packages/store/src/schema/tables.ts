import type {
  Caller,
  ChangeKind,
  Decision,
  Difference,
  Drift,
  Health,
  Hosting,
  JsonObject,
  ManagedBy,
  NamedBy,
  OwnTrust,
  Problem,
  Publication,
  Ranking,
  Role,
  RouteRequest,
  Service,
  ServiceDeclaration,
  ServiceRecord,
  SourceDeclaration,
  Trace,
  Visibility,
} from '@waypost/model';
import type { ColumnType, Generated, Kysely, Selectable } from 'kysely';

/** Read parsed, and written as text. */
type Json<T> = ColumnType<T, string, string>;
type DefaultJson<T> = ColumnType<T, string | undefined, string>;
type NullableJson<T> = ColumnType<T | null, string | null | undefined, string | null>;

interface Owned {
  owner: string | null;
  visibility: Visibility;
}

interface SourcesTable extends Owned {
  id: string;
  hosted: boolean;
  /** A hosted service's name, or an external source's URL. */
  address: string;
  /** With its secrets masked. */
  declaration: Json<ServiceDeclaration | SourceDeclaration>;
  /** The whole declaration, encrypted, when it has secrets. */
  sealed: string | null;
  named_by: NamedBy;
  managed_by: ManagedBy;
  /** Who asked for what the next crawl will change. */
  actor: string | null;
  /** Null when its services are not probed. */
  probe_every_ms: number | null;
  registry: Generated<boolean>;
  created_at: Generated<Date>;
  due_at: Generated<Date>;
  /** The next crawl to start goes past every cache. */
  refresh_asked: Generated<boolean>;
  /** The token that a crawl's commit must present. */
  claim: string | null;
  lease_until: Date | null;
  /** Set from a crawl's start to its commit, across yields and takeovers. */
  started_at: Date | null;
  forced: Generated<boolean>;
  /** Workers that began this crawl and went silent, plus the one now at it. */
  takeovers: Generated<number>;
  progress: number | null;
  crawls: Generated<number>;
  failures: Generated<number>;
  crawled_at: Date | null;
  verified_at: Date | null;
  problems: DefaultJson<Problem[]>;
  /** How many of its listed services the blocks left out of its last reading. */
  blocked: Generated<number>;
  /** What one crawl leaves for the next: validators, ways in, last good readings. */
  memory: NullableJson<JsonObject>;
  /** The digest of the drift that was approved, until a crawl publishes it. */
  approved_drift: string | null;
  hold_since: Date | null;
  hold_until: Date | null;
  /** How many services it had when the hold began. */
  hold_total: number | null;
}

export interface ServiceFacets {
  protocol: string[];
  tag: string[];
  maturity: string[];
  /** Every hostname that it claims, was read from or is called at. Blocks match these. */
  domain: string[];
}

interface ServicesTable extends Owned {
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
  health: Generated<Health>;
  interface_health: DefaultJson<ServiceRecord['interfaceHealth']>;
  revision: number;
  pinned_revision: number | null;
  quarantine: NullableJson<NonNullable<ServiceRecord['quarantine']>>;
  drift: NullableJson<Drift>;
  created_at: Date;
  changed_at: Date;
}

export interface Tables {
  migrations: { number: number; applied_at: Generated<Date> };
  settings: {
    only_row: Generated<boolean>;
    version: number;
    value: Json<unknown>;
    signing_keys: string | null;
  };
  sources: SourcesTable;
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
  services: ServicesTable;
  /** `inputs` is the digest of all that the publication was rendered from. */
  hostings: { service_id: string; inputs: string; hosting: Json<Hosting> };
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
  revisions: Owned & {
    service_id: string;
    revision: number;
    content: Json<Service>;
    trust: OwnTrust;
    changed_at: Date;
  };
  /** What a removed service takes up again if it returns. */
  tombstones: Owned & {
    service_id: string;
    source_id: string;
    identifier: string;
    revision: number;
    quarantine: ServicesTable['quarantine'];
    created_at: Date;
    removed_at: Generated<Date>;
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
  /** `head` is the last sequence number given out; changes up to `pruned` are gone. A restore starts a new `epoch`. */
  log: { only_row: Generated<boolean>; head: number; pruned: number; epoch: Generated<string> };
  changes: Owned & {
    sequence: number;
    at: Generated<Date>;
    kind: ChangeKind;
    service_id: string;
    identifier: string;
    revision: number;
    actor: string;
    differences: Json<Difference[]>;
  };
  /** `backlog` is work taken from the log and not yet done, such as texts to embed. */
  followers: {
    id: string;
    role: 'gateway' | 'matcher';
    cursor: number;
    settings_version: number;
    backlog: number;
    ranking: Ranking | null;
    seen_at: Date;
  };
  embeddings: { model: string; text_hash: string; vector: Uint8Array; created_at: Generated<Date> };
  leases: { name: string; holder: string; until: Date };
  own_publications: { inputs: string; publication: Json<Publication>; created_at: Generated<Date> };
  webhooks: {
    id: string;
    url: string;
    description: string | null;
    /** Null for every kind. */
    kinds: NullableJson<ChangeKind[]>;
    sealed: string;
    actor: string;
    created_at: Generated<Date>;
    /** The last change that was delivered or passed over. */
    cursor: number;
    /** While claimed, the end of the lease. */
    due_at: Generated<Date>;
    claim: string | null;
    failures: Generated<number>;
    last_error: string | null;
    delivered_at: Date | null;
  };
  tokens: {
    id: string;
    hash: string;
    name: string;
    role: Role;
    teams: Json<string[]>;
    actor: string;
    created_at: Generated<Date>;
    expires_at: Date;
    revoked_at: Date | null;
  };
  decisions: {
    id: string;
    at: Generated<Date>;
    caller: Json<Caller>;
    caller_name: string;
    request: Json<RouteRequest>;
    decision: Json<Decision>;
  };
  stats: { name: string; minute: Date; count: number; sum: number; max: number };
}

/** The database, or a transaction on it. */
export type Db = Kysely<Tables>;
export type Row<Table extends keyof Tables> = Selectable<Tables[Table]>;
