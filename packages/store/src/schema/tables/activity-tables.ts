import type {
  Caller,
  ChangeKind,
  WebhookKind,
  Decision,
  Difference,
  Publication,
  Ranking,
  Role,
  RouteRequest,
} from '@waypost/model';
import type { FailingPart, Role as ProcessRole } from '@waypost/runtime';
import type { Generated } from 'kysely';
import type { Json, NullableJson, Shared } from './columns';

export interface ActivityTables {
  migrations: { number: number; applied_at: Generated<Date> };
  /** `head` is the last sequence number given out; changes up to `pruned` are gone. A restore starts a new `epoch`. */
  log: {
    only_row: Generated<boolean>;
    head: number;
    pruned: number;
    epoch: Generated<string>;
    /** The epoch whose feed cursors are plain numbers. */
    untagged_epoch: Generated<string>;
  };
  changes: Shared & {
    sequence: number;
    at: Generated<Date>;
    kind: ChangeKind;
    service_id: string;
    identifier: string;
    revision: number;
    actor: string;
    differences: Json<Difference[]>;
    for_owner: NullableJson<ForOwner>;
  };
  /** `backlog` is work taken from the log and not yet done, such as texts to embed. */
  followers: {
    id: string;
    role: 'gateway' | 'matcher';
    cursor: number;
    settings_version: number;
    backlog: number;
    /** The last change whose work is wholly done. Null from the first release. */
    done_through: number | null;
    /** The last change of a lesson that is wholly in effect. Null for those that follow none. */
    lesson_cursor: Generated<number | null>;
    ranking: Ranking | null;
    seen_at: Date;
  };
  processes: {
    name: string;
    roles: Json<ProcessRole[]>;
    failing: Json<FailingPart[]>;
    seen_at: Date;
  };
  leases: { name: string; holder: string; until: Date };
  own_publications: { inputs: string; publication: Json<Publication>; created_at: Generated<Date> };
  webhooks: {
    /** Without one, it hears of every service. */
    owner: string | null;
    team_due_at: Generated<Date>;
    id: string;
    url: string;
    description: string | null;
    /** Null for every kind. */
    kinds: NullableJson<WebhookKind[]>;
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
    /**
     * Changes that were pruned before they were delivered, and of which the receiver has been told.
     */
    missed_changes: Generated<number>;
    /** Set until the receiver has been told of a restore. */
    restored_at: Date | null;
    /** Whether to tell it without waiting for a change. */
    notice_due: Generated<boolean>;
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
    /** Null from the first release. */
    caller_id: string | null;
    caller_name: string;
    request: Json<RouteRequest>;
    decision: Json<Decision>;
  };
  stats: { name: string; minute: Date; count: number; sum: number; max: number };
}

/** What only webhooks are told of a change, and the feed is not. */
export interface ForOwner {
  /** Why a probe found the service unhealthy. */
  cause?: string;
  /** The active lessons whose answer went with this change: how many, and the first ids. Never their words. */
  lostNeeds?: { count: number; lessons: string[]; capabilities: string[] };
}
