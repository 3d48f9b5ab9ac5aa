import { declaredUpstreams, refuseMark, UpstreamOwners } from '@waypost/catalog';
import type { NameHolder, TeamUsage } from '@waypost/catalog';
import { SECOND_MS } from '@waypost/model';
import type { MarkProvider, Problem, ServiceDeclaration, Workload } from '@waypost/model';
import { among, fromNow } from '../schema/sql';
import type { Db } from '../schema/tables';
import { hostedSourceId } from '../sources/source-rows';
import { readTeamUsage } from '../sources/team-usage';

/** A mark that waits for a name must not get it while its team merely deploys again. */
const NAME_KEPT_MS = 30 * SECOND_MS;

/** Checks declarations one after another, against the store and against those before them. */
export class Admission {
  readonly #admitted = new UpstreamOwners();
  readonly #usage = new Map<string, TeamUsage>();

  private constructor(
    private readonly tx: Db,
    private readonly holders: Map<string, NameHolder>,
    private readonly upstreams: UpstreamOwners,
  ) {}

  static async read(
    tx: Db,
    provider: MarkProvider,
    workloads: Workload[],
    upstreams: UpstreamOwners,
  ): Promise<Admission> {
    const names = workloads.flatMap(({ declaration }) => declaration?.name ?? []);
    const former = await tx
      .selectFrom('tombstones')
      .select(['service_id', 'owner'])
      .where(among('service_id', names))
      .where('removed_at', '>', fromNow(-NAME_KEPT_MS))
      .execute();
    const present = await tx
      .selectFrom('sources')
      .select(['address', 'owner', 'managed_by', 'removal_held'])
      .where(among('id', names.map(hostedSourceId)))
      .execute();
    const holders = new Map<string, NameHolder>();
    for (const { service_id: name, owner } of former)
      holders.set(name, { owner: owner ?? undefined, isLeaving: true });
    for (const { address, owner, managed_by, removal_held } of present)
      holders.set(address, {
        owner: owner ?? undefined,
        isLeaving: managed_by === provider && removal_held,
      });
    return new Admission(tx, holders, upstreams);
  }

  /** `own` is what the same workload declares now. */
  async admit(
    declaration: ServiceDeclaration,
    own?: ServiceDeclaration,
  ): Promise<Problem | undefined> {
    const { name, owner } = declaration;
    const holder = own?.name === name ? undefined : this.holders.get(name);
    const refusal =
      refuseMark(declaration, holder, [this.upstreams, this.#admitted]) ??
      (own && own.owner === owner ? undefined : await this.#refuseOverLimit(declaration));
    if (refusal) return refusal;
    this.holders.set(name, { owner, isLeaving: false });
    this.#admitted.set({
      name,
      owner,
      isPrivate: true,
      declared: declaredUpstreams(declaration),
      dialled: [],
    });
    return undefined;
  }

  async #refuseOverLimit(declaration: ServiceDeclaration): Promise<Problem | undefined> {
    const { owner = '' } = declaration;
    const usage = this.#usage.get(owner) ?? (await readTeamUsage(this.tx, owner));
    this.#usage.set(owner, usage);
    const refusal = usage.admit(declaration);
    return refusal && { severity: 'error', code: refusal.code, path: '', message: refusal.message };
  }
}
