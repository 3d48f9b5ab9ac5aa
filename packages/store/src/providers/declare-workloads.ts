import { declareSource } from '@waypost/catalog';
import type { DeclaredService, UpstreamOwners } from '@waypost/catalog';
import { sameJson } from '@waypost/model';
import type { MarkProvider, Problem, ServiceDeclaration, Workload } from '@waypost/model';
import type { Write } from '../log/write';
import { among } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { requireSettings } from '../settings/settings';
import {
  addSources,
  editSources,
  hostedSourceId,
  readDeclared,
  removeSources,
} from '../sources/source-rows';
import { markUpstreamsChanged, markUpstreamsRemoved } from '../sources/upstreams';
import { Admission } from './admission';
import { saveBadMarks } from './bad-marks';

export interface Declared {
  /** The workloads that wait for a name, an address or room in their team's limit. */
  refused: string[];
  /** The names of the services that were added or changed. */
  saved: string[];
}

/** Makes the store match these workloads. Its cost does not depend on how many others there are. */
export async function declareWorkloads(
  current: Write,
  { box, upstreams }: { box: SecretBox; upstreams: () => Promise<UpstreamOwners> },
  provider: MarkProvider,
  workloads: Workload[],
): Promise<Declared> {
  const { tx } = current;
  const stored = await readOwn(
    tx,
    box,
    provider,
    workloads.map(({ id }) => id),
  );
  const running = workloads.filter(({ stopped }) => !stopped);
  const differing = running.filter((workload) => {
    const wanted = workload.declaration && sourceOf(provider, workload.id, workload.declaration);
    return !sameJson(stored.get(workload.id), wanted);
  });
  const refusals = new Map<string, Problem>();
  const saved: DeclaredService[] = [];
  const removed: string[] = [];

  if (differing.length > 0) {
    const admission = await Admission.read(tx, provider, differing, await upstreams());
    for (const { id, declaration: marked } of differing) {
      const own = stored.get(id);
      const { declaration, problem } = marked
        ? await admission.admit(marked, own?.declaration)
        : {};
      if (problem) refusals.set(id, problem);
      const source = declaration && sourceOf(provider, id, declaration);
      if (source && !sameJson(own, source)) saved.push(source);
      if (own && own.declaration.name !== declaration?.name) removed.push(own.declaration.name);
    }
    await save(current, box, saved, removed);
  }

  await saveBadMarks(
    tx,
    provider,
    running.map(({ id, owner, problems }) => {
      const refusal = refusals.get(id);
      return { id, owner, problems: refusal ? [refusal, ...problems] : problems };
    }),
  );
  await tx
    .updateTable('sources')
    .set({ removal_held: false, missing_since: null })
    .where(
      among(
        'id',
        [...stored.values(), ...saved].map(({ id }) => id),
      ),
    )
    .where('removal_held', '=', true)
    .execute();
  await markUpstreamsRemoved(tx, removed);
  if (saved.length > 0)
    await markUpstreamsChanged(
      tx,
      saved.map(({ id }) => id),
    );
  return { refused: [...refusals.keys()], saved: saved.map(({ declaration }) => declaration.name) };
}

/** The operator has turned the provider on, and a mark can name only its own host, so it may be private. */
function sourceOf(
  provider: MarkProvider,
  workload: string,
  declaration: ServiceDeclaration,
): DeclaredService {
  const origin = { id: hostedSourceId(declaration.name), provider, workload };
  return declareSource({ kind: 'hosted', declaration }, { ...origin, namedBy: 'operator' });
}

/** By workload. */
async function readOwn(
  tx: Db,
  box: SecretBox,
  provider: MarkProvider,
  workloads: string[],
): Promise<Map<string | undefined, DeclaredService>> {
  const rows = await tx
    .selectFrom('sources')
    .select('id')
    .where('managed_by', '=', provider)
    .where(among('workload', workloads))
    .execute();
  const sources = await readDeclared(tx, box, { ids: rows.map(({ id }) => id) });
  return new Map((sources as DeclaredService[]).map((source) => [source.workload, source]));
}

async function save(
  current: Write,
  box: SecretBox,
  saved: DeclaredService[],
  removed: string[],
): Promise<void> {
  const { tx } = current;
  await removeSources(current, removed.map(hostedSourceId));
  if (saved.length === 0) return;
  const settings = await requireSettings(current);
  const rows = await tx
    .selectFrom('sources')
    .select('id')
    .where(
      among(
        'id',
        saved.map(({ id }) => id),
      ),
    )
    .execute();
  const known = new Set(rows.map(({ id }) => id));
  await editSources(
    current,
    box,
    settings,
    saved.filter(({ id }) => known.has(id)),
  );
  await addSources(
    current,
    box,
    settings,
    saved.filter(({ id }) => !known.has(id)),
  );
}
