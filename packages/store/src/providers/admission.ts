import { declaredUpstreams, refuseName, UpstreamOwners, withOwnAddresses } from '@waypost/catalog';
import type { Admitted, NameHolder, TeamUsage } from '@waypost/catalog';
import type { MarkProvider, Problem, ServiceDeclaration, Workload } from '@waypost/model';
import { among, fromNow } from '../schema/sql';
import type { Db } from '../schema/tables';
import { NAME_KEPT_MS } from '../sources/kept-names';
import { hostedSourceId } from '../sources/source-rows';
import { readTeamUsage } from '../sources/team-usage';

/** Checks declarations one after another, against the store and against those before them. */
export class Admission {
  readonly #admitted = new UpstreamOwners();
  readonly #usage = new Map<string, TeamUsage>();

  private constructor(
    private readonly tx: Db,
    private readonly provider: MarkProvider,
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
    return new Admission(tx, provider, holders, upstreams);
  }

  /** `own` is what the same workload declares now. */
  async admit(marked: ServiceDeclaration, own?: ServiceDeclaration): Promise<Admitted> {
    const { name, owner } = marked;
    const nameRefusal = refuseName(marked, own?.name === name ? undefined : this.holders.get(name));
    if (nameRefusal) return { problem: nameRefusal };
    const admitted = withOwnAddresses(marked, this.provider, [this.upstreams, this.#admitted]);
    const { declaration } = admitted;
    if (!declaration) return admitted;
    const overLimit =
      own && own.owner === owner ? undefined : await this.#refuseOverLimit(declaration);
    if (overLimit) return { problem: overLimit };
    this.holders.set(name, { owner, isLeaving: false });
    this.#admitted.set({
      name,
      owner,
      isPrivate: true,
      declared: declaredUpstreams(declaration),
      dialled: [],
    });
    return admitted;
  }

  async #refuseOverLimit(declaration: ServiceDeclaration): Promise<Problem | undefined> {
    const { owner = '' } = declaration;
    const usage = this.#usage.get(owner) ?? (await readTeamUsage(this.tx, owner));
    this.#usage.set(owner, usage);
    const refusal = usage.admit(declaration);
    return refusal && { severity: 'error', code: refusal.code, path: '', message: refusal.message };
  }
}
