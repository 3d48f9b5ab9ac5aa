import { isWider } from '@waypost/catalog';
import type { DeclaredService } from '@waypost/catalog';
import { visibilitySchema } from '@waypost/model';
import type { BadMark, Caller, MarkProvider, Page, Visibility, Workload } from '@waypost/model';
import { sql } from 'kysely';
import type { SelectQueryBuilder } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import type { PageRequest } from '../page';
import { takeLock } from '../schema/locks';
import { among, fromNow, NOW } from '../schema/sql';
import type { Db, Tables } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { requireSettings } from '../settings/settings';
import type { DeclarationsRepository } from '../sources/declarations';
import { editSources, readDeclared, removeSources } from '../sources/source-rows';
import { crawlConflicting, invalidateUpstreams, markUpstreamsRemoved } from '../sources/upstreams';
import { listBadMarks, saveBadMarks } from './bad-marks';
import { declareWorkloads } from './declare-workloads';

/** The right of one crawler to run a provider. */
export interface ProviderLease {
  provider: MarkProvider;
  name: string;
  holder: string;
}

export class LeaseLostError extends Error {
  override readonly name = 'LeaseLostError';

  constructor({ provider }: ProviderLease) {
    super(`The lease on the provider ${provider} has passed to another crawler`);
  }
}

/** The declarations that come from marks. A provider's writes throw `LeaseLostError` once another has its lease. */
export class ProvidersRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
    private readonly declarations: Pick<DeclarationsRepository, 'upstreamOwners'>,
  ) {}

  /** The workloads that have a declaration or a problem. */
  async workloads(provider: MarkProvider): Promise<string[]> {
    const { rows } = await sql<{ workload: string }>`
      select workload from sources where managed_by = ${provider} and workload is not null
      union select workload from bad_marks where provider = ${provider}`.execute(this.db);
    return rows.map(({ workload }) => workload);
  }

  async hasWorkloads(provider: MarkProvider): Promise<boolean> {
    const { rows } = await sql`
      (select from sources where managed_by = ${provider} and workload is not null limit 1)
      union all (select from bad_marks where provider = ${provider} limit 1)`.execute(this.db);
    return rows.length > 0;
  }

  /** Of the workloads with these ids, or this start of an id, how many have a declaration that is not held. */
  async countDeclared(provider: MarkProvider, which: string[] | string = ''): Promise<number> {
    const sources = Array.isArray(which)
      ? own(this.db, provider, which)
      : own(this.db, provider).where(sql<boolean>`starts_with(workload, ${which})`);
    const { count } = await sources
      .clearSelect()
      .select(sql<number>`count(*)`.as('count'))
      .where('removal_held', '=', false)
      .executeTakeFirstOrThrow();
    return count;
  }

  /** Gives the workloads that were refused for what the store contains, and so are worth another try. */
  async declare(lease: ProviderLease, workloads: Workload[]): Promise<string[]> {
    const { refused, saved } = await this.#fenced(lease, (current) => {
      const upstreams = () => this.declarations.upstreamOwners(current.tx);
      return declareWorkloads(current, { box: this.box, upstreams }, lease.provider, workloads);
    });
    if (saved.length > 0) {
      const owners = await this.declarations.upstreamOwners();
      if (saved.some((name) => owners.overlapsOtherTeam(name)))
        await crawlConflicting(this.db, owners);
    }
    return refused;
  }

  /**
   * Removes what these workloads declared, except where the removal has been held for less than
   * `holdMs`. Gives those whose service went without a hold.
   */
  remove(lease: ProviderLease, workloads: string[], holdMs: number): Promise<string[]> {
    return this.#fenced(lease, async (current) => {
      await forgetProblems(current.tx, lease.provider, workloads);
      const sources = own(current.tx, lease.provider, workloads);
      const unheld = await sources.select('workload').where('removal_held', '=', false).execute();
      const due = sql<boolean>`(not removal_held or missing_since <= ${fromNow(-holdMs)})`;
      await remove(current, sources.where(due));
      return unheld.flatMap(({ workload }) => workload ?? []);
    });
  }

  hold(lease: ProviderLease, workloads: string[]): Promise<void> {
    return this.#fenced(lease, async ({ tx }) => {
      await forgetProblems(tx, lease.provider, workloads);
      await tx
        .updateTable('sources')
        .set({ removal_held: true, missing_since: NOW })
        .where('id', 'in', own(tx, lease.provider, workloads).where('removal_held', '=', false))
        .execute();
    });
  }

  /** Needs no connection to the cluster, and covers the services that are stopped or held too. */
  narrow(lease: ProviderLease, widest: Visibility): Promise<void> {
    return this.#fenced(lease, async (current) => {
      const wider = visibilitySchema.options.filter((visibility) => isWider(visibility, widest));
      const rows = await own(current.tx, lease.provider)
        .where(among('visibility', wider))
        .execute();
      if (rows.length === 0) return;
      const sources = await readDeclared(current.tx, this.box, { ids: rows.map(({ id }) => id) });
      const narrowed = (sources as DeclaredService[]).map((source) => ({
        ...source,
        declaration: { ...source.declaration, visibility: widest },
      }));
      await editSources(current, this.box, await requireSettings(current), narrowed);
      await invalidateUpstreams(current.tx);
    });
  }

  /** Ends the hold for the caller's teams. Gives how many services went. */
  acceptRemoval(caller: Caller, provider: MarkProvider): Promise<number> {
    return write(this.db, caller, async (current) => {
      await takeLock(current.tx, 'declarations');
      const held = own(current.tx, provider).where('removal_held', '=', true);
      const removed = await remove(
        current,
        caller.role === 'admin' ? held : held.where(among('owner', caller.teams)),
      );
      if (removed > 0)
        current.audit('provider.removal-accepted', provider, { details: { removed } });
      return removed;
    });
  }

  badMarks(caller: Caller, page: PageRequest): Promise<Page<BadMark>> {
    return listBadMarks(this.db, caller, page);
  }

  /** A crawler that was paused past its lease has old evidence, and must not write it. */
  #fenced<T>(lease: ProviderLease, work: (write: Write) => Promise<T>): Promise<T> {
    return write(this.db, lease.provider, async (current) => {
      await takeLock(current.tx, 'declarations');
      const held = await current.tx
        .selectFrom('leases')
        .select('name')
        .where('name', '=', lease.name)
        .where('holder', '=', lease.holder)
        .executeTakeFirst();
      if (!held) throw new LeaseLostError(lease);
      return work(current);
    });
  }
}

type SourceIds = SelectQueryBuilder<Tables, 'sources', { id: string }>;

function own(db: Db, provider: MarkProvider, workloads?: string[]): SourceIds {
  const all = db.selectFrom('sources').select('id').where('managed_by', '=', provider);
  return workloads
    ? all.where(among('workload', workloads))
    : all.where('workload', 'is not', null);
}

function forgetProblems(tx: Db, provider: MarkProvider, workloads: string[]): Promise<void> {
  return saveBadMarks(
    tx,
    provider,
    workloads.map((id) => ({ id, problems: [] })),
  );
}

async function remove(current: Write, sources: SourceIds): Promise<number> {
  const ids = (await sources.execute()).map(({ id }) => id);
  await markUpstreamsRemoved(current.tx, await removeSources(current, ids));
  return ids.length;
}
