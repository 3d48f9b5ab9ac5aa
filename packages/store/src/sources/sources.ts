import { intervalProblems, isMarkProvider } from '@waypost/catalog';
import type {
  Caller,
  CrawlStatus,
  HostedDeclaration,
  Page,
  Problem,
  Provider,
  ServiceDeclaration,
  SourceDeclaration,
  SourceKind,
  SourceSpec,
  SourceState,
  Trace,
  Visibility,
} from '@waypost/model';
import { sql } from 'kysely';
import type { RawBuilder } from 'kysely';
import { write } from '../log/write';
import { readCursor, toPage } from '../page';
import type { PageRequest } from '../page';
import { among, visibleUnshared } from '../schema/sql';
import type { Db, Row } from '../schema/tables';
import { blockedProblem } from '../services/blocks';
import { INDEX_PROBLEMS } from '../services/index-problems';
import { requestRefresh } from './due';
import { etagOf } from './etag';
import { endHold } from './holds';
import { policyOf } from './source-columns';
import { hostedSourceId } from './source-rows';

export interface SourceRecord<T extends SourceSpec['declaration']> extends CrawlStatus {
  id: string;
  /** With its secrets masked. It may contain internal addresses. */
  declaration: T;
  managedBy: Provider;
  owner?: string;
  visibility: Visibility;
  routable: boolean;
  createdAt: string;
}
export type ExternalSource = SourceRecord<SourceDeclaration>;
export type HostedSource = SourceRecord<ServiceDeclaration> & {
  etag: string;
  workload?: string;
  teamApply?: HostedDeclaration['teamApply'];
  ttl?: string;
  expiresAt?: string;
};

export interface SourceFilter {
  ids?: string[];
  state?: SourceState[];
  /** Part of the URL or name, in any case. */
  text?: string;
}

const STATE = sql<SourceState>`case
  when hosted and removal_held then 'held' when failures > 0 then 'failing' when hold_since is not null then 'held' when crawls = 0 then 'pending' else 'ok' end`;

type TeamApplyTerms = Row<'team_applies'>['terms'];

const TEAM_APPLY = sql<TeamApplyTerms | null>`(select terms from team_applies
  where sources.hosted and subject = 'service' and name = sources.address)`;

/** Orders lists and serves as their cursor, for which a whole URL can be too long. */
const PLACE = sql<string>`(left(address, 300) || ' ' || id) collate "C"`;

function removalHeld(provider: Provider): Problem {
  const message = isMarkProvider(provider)
    ? `It is no longer deployed, but so many went at once that their removal is held for the time in crawl.hold. Confirm it with "waypost providers accept-removal ${provider}", or deploy them again.`
    : 'The configuration file no longer names it, but the file would remove so many at once that the removal is held. Confirm it with "waypost apply --yes", or put them back in the file.';
  return { severity: 'warning', code: 'removal-held', path: '', message };
}

const MARK_PROBLEMS = sql<Problem[] | null>`(
  select problems from bad_marks
  where provider = sources.managed_by and workload = sources.workload and owner is not distinct from sources.owner
)`;

const COLUMNS = [
  'id',
  'hosted',
  'declaration',
  'sealed',
  'named_by',
  'removal_held',
  'managed_by',
  'owner',
  'visibility',
  'probe_every_ms',
  'registry',
  'created_at',
  'due_at',
  'progress',
  'crawls',
  'failures',
  'crawled_at',
  'verified_at',
  'problems',
  'blocked',
  'hold_since',
  'hold_until',
  'workload',
  'ttl',
  'expires_at',
] as const;
type SourceRow = Pick<Row<'sources'>, (typeof COLUMNS)[number]> & {
  state: SourceState;
  crawling: boolean;
  services: number;
  held: number;
  index_problems: Problem[];
  mark_problems: Problem[] | null;
  team_apply: TeamApplyTerms | null;
};

/**
 * Reads sources, refreshes them, and ends their holds. A caller sees the external sources whose
 * services they may see, and the hosted sources of their own teams.
 */
export class SourcesRepository {
  constructor(private readonly db: Db) {}

  listExternal(
    caller: Caller,
    filter: SourceFilter,
    page: PageRequest,
  ): Promise<Page<ExternalSource>> {
    return this.#list(matching(caller, 'external', filter), page, toSource<SourceDeclaration>);
  }

  listHosted(caller: Caller, filter: SourceFilter, page: PageRequest): Promise<Page<HostedSource>> {
    return this.#list(matching(caller, 'hosted', filter), page, (row) => ({
      ...toSource<ServiceDeclaration>(row),
      etag: etagOf(row),
      workload: row.workload ?? undefined,
      teamApply: teamApplyOf(row),
      ttl: row.ttl ?? undefined,
      expiresAt: row.expires_at?.toISOString(),
    }));
  }

  async getExternal(caller: Caller, id: string): Promise<ExternalSource | undefined> {
    return (await this.listExternal(caller, { ids: [id] }, { limit: 1 })).items[0];
  }

  async getHosted(caller: Caller, name: string): Promise<HostedSource | undefined> {
    return (await this.listHosted(caller, { ids: [hostedSourceId(name)] }, { limit: 1 })).items[0];
  }

  async countByState(caller: Caller, kind: SourceKind): Promise<Record<SourceState, number>> {
    const rows = await this.db
      .selectFrom('sources')
      .select([STATE.as('state'), sql<number>`count(*)`.as('count')])
      .where(matching(caller, kind, {}))
      .groupBy(sql`1`)
      .execute();
    return {
      pending: 0,
      ok: 0,
      failing: 0,
      held: 0,
      ...Object.fromEntries(rows.map(({ state, count }) => [state, count])),
    };
  }

  /** The last few crawls, newest first. */
  async traces(sourceId: string): Promise<(Trace & { crawl: number })[]> {
    const rows = await this.db
      .selectFrom('traces')
      .select(['crawl', 'trace'])
      .where('source_id', '=', sourceId)
      .orderBy('crawl', 'desc')
      .execute();
    return rows.map(({ crawl, trace }) => ({ crawl, ...trace }));
  }

  /** Crawls now, past every cache. False when there is no such source. */
  refresh(caller: Caller, sourceId: string): Promise<boolean> {
    return write(this.db, caller, async (current) => {
      if ((await requestRefresh(current, [sourceId])) === 0) return false;
      const { address, hosted, owner } = await readSubject(current.tx, sourceId);
      current.audit(hosted ? 'service.refreshed' : 'source.refreshed', address, { owner });
      return true;
    });
  }

  /** How many services went, or undefined when nothing was held. */
  acceptRemoval(caller: Caller, sourceId: string): Promise<number | undefined> {
    return write(this.db, caller, async (current) => {
      const removed = await endHold(current, sourceId, 'now');
      if (removed === undefined) return undefined;
      const { address, owner } = await readSubject(current.tx, sourceId);
      current.audit('source.removal-accepted', address, { owner, details: { removed } });
      return removed;
    });
  }

  async #list<T>(
    condition: RawBuilder<boolean>,
    { limit, cursor }: PageRequest,
    toItem: (row: SourceRow) => T,
  ): Promise<Page<T>> {
    const query = this.db.selectFrom('sources').where(condition);
    const { total } = await query
      .select(sql<number>`count(*)`.as('total'))
      .executeTakeFirstOrThrow();
    const rows = await query
      .select(COLUMNS)
      .select([
        PLACE.as('place'),
        STATE.as('state'),
        INDEX_PROBLEMS.as('index_problems'),
        MARK_PROBLEMS.as('mark_problems'),
        TEAM_APPLY.as('team_apply'),
        sql<boolean>`due_at <= now() or started_at is not null`.as('crawling'),
        sql<number>`(select count(*) from services where source_id = sources.id)`.as('services'),
        sql<number>`case when hold_since is null then 0
          else (select count(*) from services where source_id = sources.id and held) end`.as(
          'held',
        ),
      ])
      .where(PLACE, '>', cursor ? readCursor(cursor) : '')
      .orderBy(PLACE)
      .limit(limit + 1)
      .execute();
    return toPage(rows, { limit, total }, (row) => row.place, toItem);
  }
}

/** A record may outlast the apply, when the API or a mark has declared the name since. */
function teamApplyOf({ managed_by, team_apply: terms }: SourceRow): HostedSource['teamApply'] {
  return managed_by === 'file' && terms && !terms.removed
    ? { from: terms.from, file: terms.file }
    : undefined;
}

function matching(
  caller: Caller,
  kind: SourceKind,
  { ids, state, text }: SourceFilter,
): RawBuilder<boolean> {
  const hosted = kind === 'hosted';
  const ownTeamsOnly = hosted && caller.role !== 'admin';
  const conditions = [
    sql`hosted = ${hosted}`,
    ownTeamsOnly ? among('owner', caller.teams) : visibleUnshared(caller, 'sources'),
    ...(ids ? [among('id', ids)] : []),
    // A source whose last crawl failed is `failing`, and may have a hold as well.
    ...(state?.length
      ? [
          sql`(${STATE} = any(${state}::text[]) or (${state.includes('held')} and hold_since is not null))`,
        ]
      : []),
    ...(text ? [sql`strpos(lower(address), lower(${text})) > 0`] : []),
  ];
  return sql<boolean>`${sql.join(conditions, sql` and `)}`;
}

function toSource<T extends SourceSpec['declaration']>(row: SourceRow): SourceRecord<T> {
  const { id, visibility, state, services, crawls, failures, crawling, hold_since, hold_until } =
    row;
  return {
    id,
    declaration: row.declaration as T,
    managedBy: row.managed_by,
    owner: row.owner ?? undefined,
    visibility,
    routable: policyOf(row).routable,
    createdAt: row.created_at.toISOString(),
    state,
    services,
    crawls,
    failures,
    problems: [
      ...(row.removal_held ? [removalHeld(row.managed_by)] : []),
      ...(row.mark_problems ?? []),
      ...intervalProblems(row.declaration, row.named_by),
      ...blockedProblem(row.blocked),
      ...row.problems,
      ...row.index_problems,
    ],
    crawling,
    progress: row.progress ?? undefined,
    crawledAt: row.crawled_at?.toISOString(),
    verifiedAt: row.verified_at?.toISOString(),
    dueAt: row.due_at.toISOString(),
    hold:
      hold_since && hold_until
        ? { since: hold_since.toISOString(), until: hold_until.toISOString(), services: row.held }
        : undefined,
  };
}

function readSubject(
  db: Db,
  id: string,
): Promise<Pick<Row<'sources'>, 'address' | 'hosted' | 'owner'>> {
  return db
    .selectFrom('sources')
    .select(['address', 'hosted', 'owner'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
}
