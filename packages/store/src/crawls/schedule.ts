import { randomUUID } from 'node:crypto';
import type { ResolvedService } from '@waypost/catalog';
import type { JsonObject, NamedBy, SourceKind, SourceSpec } from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { SILENCE_MS } from '../log/followers';
import { among, fromNow } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { withTeamSecrets } from '../secrets/secret-values';
import { specOf } from '../sources/source-columns';
import { Batcher } from './batcher';
import { beginOne, beginUnlocked } from './begin';
import type { Beginning, BegunRow } from './begin';
import { claimIsCurrent } from './claims';
import type { CrawlClaim } from './claims';

/** Its declaration is undefined when its secrets cannot be decrypted. */
export type BegunCrawl = CrawlState & (SourceSpec | { kind: SourceKind; declaration: undefined });

interface CrawlState extends CrawlClaim {
  namedBy: NamedBy;
  /** Earlier than now when the crawl resumes. */
  startedAt: Date;
  forced: boolean;
  /** No crawl has read the source yet. */
  neverRead: boolean;
  /** How many workers stopped renewing this crawl's lease. */
  abandoned: number;
  failures: number;
  memory?: JsonObject;
  approvedDrift?: string;
  /** A hosted service with its team's secrets. It is for reading the service, and is never stored. */
  resolved?: ResolvedService;
  /** The crawl must use settings at least this new. */
  settingsVersion: number;
}

export const CLAIMABLE = sql<boolean>`due_at <= now() and (lease_until is null or lease_until < now())`;

/** For each crawler, so that one team's silent services leave workers for the others. */
const TEAM_CRAWLS_AT_ONCE = 10;

function dueExternal(limit: number): RawBuilder<unknown> {
  return sql`due as (
    select id from sources where not hosted and ${CLAIMABLE}
    order by due_at limit ${limit} for no key update skip locked
  )`;
}

/** Services without a team are the operator's, and have no such limit. */
function dueHosted(limit: number): RawBuilder<unknown> {
  return sql`share as (
    select ${TEAM_CRAWLS_AT_ONCE}::integer * greatest(count(*), 1) as most from processes
    where roles::jsonb @> '["crawler"]' and seen_at > ${fromNow(-SILENCE_MS)}
  ), claimed as (
    select owner, count(*) as crawls from sources
    where hosted and owner is not null and lease_until >= now() group by owner
  ), first as (
    select id, owner, due_at from sources
    where hosted and ${CLAIMABLE}
      and (owner is null or owner not in (select owner from claimed, share where crawls >= most))
    order by due_at limit ${limit} for no key update skip locked
  ), due as (
    select id from (
      select id, owner, row_number() over (partition by owner order by due_at) as place from first
    ) as ranked left join claimed using (owner), share
    where owner is null or place + coalesce(crawls, 0) <= most
  )`;
}

/** The schedule lives here and not in the queue, so a lost job costs only the rest of its lease. */
export class ScheduleRepository {
  readonly #beginnings = new Batcher<Beginning, BegunRow | null>({
    together: (beginnings) => beginUnlocked(this.db, beginnings),
    alone: (beginning) => beginOne(this.db, beginning),
  });

  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /** The longest overdue first. */
  async claimDue(kind: SourceKind, limit: number, leaseMs: number): Promise<CrawlClaim[]> {
    const { rows } = await sql<CrawlClaim>`
      with ${kind === 'hosted' ? dueHosted(limit) : dueExternal(limit)}
      update sources set claim = ${randomUUID()}, lease_until = ${fromNow(leaseMs)}
      from due where sources.id = due.id
      returning sources.id as "sourceId", claim`.execute(this.db);
    return rows;
  }

  /** How many crawls are due and have no worker yet. */
  async waiting(): Promise<number> {
    const { count } = await this.db
      .selectFrom('sources')
      .select(sql<number>`count(*)`.as('count'))
      .where(sql<boolean>`due_at <= now() and (claim is null or started_at is null)`)
      .executeTakeFirstOrThrow();
    return count;
  }

  /** Replaces the job's claim with a new one, so that a job that is delivered twice runs once. */
  async begin(job: CrawlClaim, leaseMs: number): Promise<BegunCrawl | undefined> {
    const claim = randomUUID();
    const row = await this.#beginnings.run({ job, claim, leaseMs });
    if (!row?.started_at) return undefined;
    const declaration = row.sealed
      ? this.box.openIfPossible<SourceSpec['declaration']>(row.sealed)
      : row.declaration;
    const spec = declaration && specOf({ hosted: row.hosted, declaration });
    return {
      sourceId: job.sourceId,
      claim,
      ...(spec ?? { kind: specOf(row).kind, declaration: undefined }),
      resolved:
        spec?.kind === 'hosted'
          ? await withTeamSecrets(this.db, this.box, spec.declaration)
          : undefined,
      namedBy: row.named_by,
      startedAt: row.started_at,
      forced: row.forced,
      neverRead: row.verified_at === null,
      abandoned: row.takeovers - 1,
      failures: row.failures,
      memory: row.memory ?? undefined,
      settingsVersion: row.settingsVersion,
      approvedDrift: row.approved_drift ?? undefined,
    };
  }

  /** False when the claim is lost, and the crawl should stop. */
  async renew(claim: CrawlClaim, leaseMs: number, progress: number): Promise<boolean> {
    const { numUpdatedRows } = await this.db
      .updateTable('sources')
      .set({ lease_until: fromNow(leaseMs), progress })
      .where(claimIsCurrent(claim))
      .executeTakeFirstOrThrow();
    return numUpdatedRows > 0n;
  }

  /** Gives up the worker but not the crawl, which becomes due again after `resumeInMs`. */
  async yield(claim: CrawlClaim, resumeInMs: number, progress: number): Promise<void> {
    await this.db
      .updateTable('sources')
      .set({ claim: null, lease_until: null, takeovers: 0, progress, due_at: fromNow(resumeInMs) })
      .where(claimIsCurrent(claim))
      .execute();
  }

  async releaseAll(): Promise<void> {
    await this.db
      .updateTable('sources')
      .set({ claim: null, lease_until: null })
      .where('claim', 'is not', null)
      .execute();
  }

  /** Frees claims whose jobs never reached the queue. */
  async release(claims: CrawlClaim[]): Promise<void> {
    await this.db
      .updateTable('sources')
      .set({ claim: null, lease_until: null })
      .where(
        among(
          'id',
          claims.map(({ sourceId }) => sourceId),
        ),
      )
      .where(
        among(
          'claim',
          claims.map(({ claim }) => claim),
        ),
      )
      .execute();
  }
}
