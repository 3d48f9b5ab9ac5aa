import { randomUUID } from 'node:crypto';
import { sameJson, worstHealth } from '@waypost/model';
import type {
  Difference,
  Interface,
  NamedBy,
  ServiceDeclaration,
  ServiceRecord,
  SourceSpec,
  Upstreams,
} from '@waypost/model';
import { sql } from 'kysely';
import { batched } from './batched';
import { CHANGE_COLUMNS, write } from './log/write';
import { among, fromNow, NOW } from './schema/sql';
import type { Db } from './schema/tables';
import type { SecretBox } from './secret-box';
import { withTeamSecrets } from './secrets/secret-values';
import { openedService, specOf } from './sources/source-columns';

type InterfaceHealth = ServiceRecord['interfaceHealth'];

export interface ProbeClaim {
  serviceId: string;
  claim: string;
}

export interface ProbeTarget {
  interfaces: Interface[];
  /** For a hosted service. */
  upstreams?: Upstreams;
  /** With its secrets masked. */
  source: SourceSpec;
  namedBy: NamedBy;
  /** A hosted service's present declaration, with its own and its team's secrets. */
  withSecrets?: { declaration: ServiceDeclaration; namedBy: NamedBy };
  everyMs: number;
  /** As it is declared now. */
  declared: Pick<ServiceDeclaration, 'health'>;
  /** Whose share of the slow probes it uses. */
  team: string;
  health: InterfaceHealth;
  /** The interfaces whose last probe failed. */
  suspects: string[];
}

export interface ProbeResult extends Pick<ProbeTarget, 'health' | 'suspects'> {
  nextInMs: number;
}

/** A team's external services count apart, so that they never delay its own. */
const TEAM = sql<string>`services.hosted::text || ' ' || coalesce(services.owner, '')`;

type EndedProbe = ProbeClaim & ProbeResult;

/** Probes that were claimed together end at about the same time, and are then written together. */
const GATHER_RESULTS_MS = 100;

/** The schedule of health probes, and the one health record that every view reads. */
export class ProbesRepository {
  readonly #targetRows = batched((claims: readonly ProbeClaim[]) => readTargets(this.db, claims));
  readonly #rescheduled = batched(
    (probes: readonly EndedProbe[]) => rescheduleUnlocked(this.db, probes),
    GATHER_RESULTS_MS,
  );

  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /**
   * Hosted services go first, so that no number of external ones keeps a dead one in routing.
   * A claimed probe falls due again when its lease ends, in case its job is lost. Those of
   * `busyTeams` stay due.
   */
  async claimDue(limit: number, leaseMs: number, busyTeams: string[] = []): Promise<ProbeClaim[]> {
    const notBusy =
      busyTeams.length === 0
        ? sql`true`
        : sql`(select ${TEAM} from services where id = service_id) <> all(${busyTeams}::text[])`;
    const { rows } = await sql<ProbeClaim>`
      with due as (
        select service_id from probes where due_at <= now() and ${notBusy}
        order by hosted desc, due_at limit ${limit} for update skip locked
      )
      update probes set claim = ${randomUUID()}, due_at = ${fromNow(leaseMs)}
      from due where probes.service_id = due.service_id
      returning probes.service_id as "serviceId", claim`.execute(this.db);
    return rows;
  }

  /** Makes the lease end that long from now. */
  async setLease({ serviceId, claim }: ProbeClaim, leaseMs: number): Promise<void> {
    await this.db
      .updateTable('probes')
      .set({ due_at: fromNow(leaseMs) })
      .where('service_id', '=', serviceId)
      .where('claim', '=', claim)
      .execute();
  }

  /** Undefined when the claim is lost, or the service is no longer probed. */
  async target(claim: ProbeClaim): Promise<ProbeTarget | undefined> {
    const row = await this.#targetRows.load(claim);
    if (!row?.probe_every_ms) return undefined;
    const resolved = row.hosted
      ? await withTeamSecrets(this.db, this.box, openedService(row, this.box))
      : undefined;
    return {
      interfaces: row.content.interfaces,
      upstreams: row.hosting?.upstreams,
      // Upstreams go with whoever named them, even when the declaration has changed hands since.
      source: specOf({
        hosted: row.hosted,
        declaration: row.hosting?.declaration ?? row.declaration,
      }),
      namedBy: row.hosting?.namedBy ?? row.named_by,
      withSecrets: resolved && { declaration: resolved.declaration, namedBy: row.named_by },
      everyMs: row.probe_every_ms,
      declared: { health: row.declaration.health },
      team: row.team,
      health: row.interface_health,
      suspects: row.suspects,
    };
  }

  /** A transition is a change; a probe that finds things as they were is not. */
  async finish(claim: ProbeClaim, before: InterfaceHealth, result: ProbeResult): Promise<void> {
    if (sameJson(before, result.health)) {
      if (!(await this.#rescheduled.load({ ...claim, ...result })))
        await reschedule(this.db, claim, result);
      return;
    }
    await write(this.db, 'crawler', async (current) => {
      const { tx } = current;
      const service = await tx
        .selectFrom('services')
        .select(CHANGE_COLUMNS)
        .where('id', '=', claim.serviceId)
        .forUpdate()
        .executeTakeFirst();
      if (!service || !(await reschedule(tx, claim, result))) return;
      const health = worstHealth(Object.values(result.health).map(({ state }) => state));
      await tx
        .updateTable('services')
        .set({ health, interface_health: JSON.stringify(result.health) })
        .where('id', '=', service.id)
        .execute();
      const cause = Object.values(result.health).find(({ state }) => state === health)?.detail;
      current.record('health', service, transitions(before, result.health), { cause });
    });
  }

  async lastProbedAt(serviceId: string): Promise<string | undefined> {
    const row = await this.db
      .selectFrom('probes')
      .select('probed_at')
      .where('service_id', '=', serviceId)
      .executeTakeFirst();
    return row?.probed_at?.toISOString();
  }
}

async function readTargets(db: Db, claims: readonly ProbeClaim[]) {
  const rows = await db
    .selectFrom('probes')
    .innerJoin('services', 'services.id', 'probes.service_id')
    .innerJoin('sources', 'sources.id', 'services.source_id')
    .leftJoin('hostings', 'hostings.service_id', 'services.id')
    .select([
      'probes.service_id',
      'probes.claim',
      'content',
      'interface_health',
      'suspects',
      'hosting',
      'sources.hosted',
      'declaration',
      'sealed',
      'named_by',
      'probe_every_ms',
      TEAM.as('team'),
    ])
    .where(
      among(
        'probes.service_id',
        claims.map(({ serviceId }) => serviceId),
      ),
    )
    .execute();
  const byService = new Map(rows.map((row) => [row.service_id, row]));
  return claims.map(({ serviceId, claim }) => {
    const row = byService.get(serviceId);
    return row?.claim === claim ? row : undefined;
  });
}

/** Says of each whether it was written. It waits for no row, which could deadlock with a commit. */
async function rescheduleUnlocked(db: Db, probes: readonly EndedProbe[]): Promise<boolean[]> {
  const ended = probes.map(({ serviceId, claim, suspects, nextInMs }) => ({
    id: serviceId,
    claim,
    suspects,
    ms: nextInMs,
  }));
  const { rows } = await sql<{ id: string }>`
    with free as (
      select ended.* from probes
      join json_to_recordset(${JSON.stringify(ended)}::json) as ended (id text, claim text, suspects json, ms float8)
        on service_id = id and probes.claim = ended.claim
      for update of probes skip locked
    )
    update probes set claim = null, due_at = now() + ms * interval '1 millisecond', probed_at = now(),
      suspects = free.suspects
    from free where service_id = id returning id`.execute(db);
  const written = new Set(rows.map(({ id }) => id));
  return probes.map(({ serviceId }) => written.has(serviceId));
}

async function reschedule(
  db: Db,
  { serviceId, claim }: ProbeClaim,
  { suspects, nextInMs }: ProbeResult,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('probes')
    .set({
      claim: null,
      due_at: fromNow(nextInMs),
      probed_at: NOW,
      suspects: JSON.stringify(suspects),
    })
    .where('service_id', '=', serviceId)
    .where('claim', '=', claim)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}

function transitions(before: InterfaceHealth, after: InterfaceHealth): Difference[] {
  return Object.entries(after).flatMap(([key, { state, detail }]): Difference[] => {
    const was = before[key] ?? { state: 'unknown', detail: undefined };
    const change = { kind: 'changed', risky: false, protocol: key.split(' ')[0] } as const;
    if (was.state !== state)
      return [{ ...change, field: 'health', before: was.state, after: state }];
    if (was.detail === detail) return [];
    return [{ ...change, field: 'health.detail', before: was.detail, after: detail }];
  });
}
