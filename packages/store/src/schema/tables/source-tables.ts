import type { QuarantineScope } from '@waypost/catalog';
import type {
  Hosting,
  JsonObject,
  MarkProvider,
  NamedBy,
  Problem,
  Provider,
  ServiceAccess,
  ServiceDeclaration,
  ServiceRecord,
  SourceDeclaration,
} from '@waypost/model';
import type { Generated } from 'kysely';
import type { DefaultJson, Json, NullableJson, Owned, Shared } from './columns';

interface SourcesTable extends Owned {
  id: string;
  hosted: boolean;
  /** A hosted service's name, or an external source's URL. */
  address: string;
  /** With its secrets masked. */
  declaration: Json<ServiceDeclaration | SourceDeclaration>;
  /** The whole declaration, encrypted, when it has secrets. */
  sealed: string | null;
  /** As declared. The `share` that is in force is the service's own column. */
  access: NullableJson<ServiceAccess>;
  contact: NullableJson<string>;
  named_by: NamedBy;
  managed_by: Provider;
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
  /** What one crawl leaves for the next: validators, entry points, last good readings. */
  memory: NullableJson<JsonObject>;
  /** The digest of the drift that was approved, until a crawl publishes it. */
  approved_drift: string | null;
  hold_since: Date | null;
  hold_until: Date | null;
  /** How many services it had when the hold began. */
  hold_total: number | null;
  /** A hosted service's URLs, apart from its declaration so that all can be read quickly. */
  declared_urls: NullableJson<string[]>;
  /** The endpoints of its last publication. */
  dialled_urls: NullableJson<string[]>;
  /** The value of the counter `log.claims` when its owner, visibility or upstreams last changed. */
  claims_version: Generated<number>;
  /** The size of its declaration. */
  bytes: number | null;
  /** The team's file that declares it. */
  team_file: string | null;
  /** Whether an admin or the operator's file, and not its team, last declared it. */
  by_admin: Generated<boolean>;
  /** Its file no longer names it, or its workload is gone, and its removal waits to be confirmed. */
  removal_held: Generated<boolean>;
  /** The Kubernetes Service or the compose service whose marks declare it. */
  workload: string | null;
  /** When its workload went, while its removal is held. */
  missing_since: Date | null;
  ttl: string | null;
  expires_at: Date | null;
}

export interface SourceTables {
  settings: {
    only_row: Generated<boolean>;
    version: number;
    value: Json<unknown>;
    /** As JSON, the settings that the first release does not know. */
    newer: string | null;
    signing_keys: string | null;
    /** The files that `serve` has applied, encrypted since their digests cover secrets. */
    applied_files: string | null;
  };
  sources: SourcesTable;
  bad_marks: {
    provider: MarkProvider;
    workload: string;
    owner: string | null;
    problems: Json<Problem[]>;
    since: Generated<Date>;
  };
  /** `inputs` is the digest of all that the publication was rendered from. */
  hostings: { service_id: string; inputs: string; hosting: Json<Hosting> };
  /** What a removed service recovers if it is listed again. */
  tombstones: Shared & {
    service_id: string;
    source_id: string;
    identifier: string;
    revision: number;
    quarantine: NullableJson<NonNullable<ServiceRecord['quarantine']>>;
    quarantine_terms: NullableJson<QuarantineScope>;
    pinned_revision: number | null;
    created_at: Date;
    removed_at: Generated<Date>;
  };
}
