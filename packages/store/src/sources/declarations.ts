import {
  declaredUpstreams,
  declareSource,
  editedService,
  editedSource,
  mayManage,
  mayReach,
  refused,
  refuseHiddenUpstream,
  refuseCredentials,
  refuseNonOwner,
  refuseOtherProvider,
  refuseSize,
  refuseTakenUpstream,
  sourceOptions,
} from '@waypost/catalog';
import type {
  DeclaredService,
  DeclaredSource,
  ExternalSpec,
  Refusal,
  UpstreamOwners,
} from '@waypost/catalog';
import { sameJson } from '@waypost/model';
import type {
  Caller,
  ServiceDeclaration,
  SourceEdit,
  SourceKind,
  SourceSpec,
} from '@waypost/model';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { requireSettings } from '../settings/settings';
import { checkIfMatch } from './etag';
import { startTtl } from './expiry';
import { refuseKeptNames } from './kept-names';
import {
  addSources,
  editSources,
  hostedSourceId,
  markByAdmin,
  readDeclared,
  removeSources,
  sourceIdOf,
} from './source-rows';
import { endTeamApply } from './team-applies';
import { readTeamUsage } from './team-usage';
import {
  crawlConflicting,
  markUpstreamsRemoved,
  markUpstreamsChanged,
  readHiddenUpstreams,
  UpstreamOwnersCache,
} from './upstreams';

export type SourceAccess = Pick<ExternalSpec['declaration'], 'headers'> &
  Pick<DeclaredSource, 'namedBy'>;

export type PutOutcome = Refusal | { kind: 'created' | 'updated' | 'unchanged'; sourceId: string };
export type RemoveOutcome = Refusal | { kind: 'removed' | 'not-found' };

/** Why a request must not be sent, if it must not. */
export type RequestRule = (url: URL) => string | undefined;
const ANOTHER_TEAMS = "It leads to an address that another team's service uses";

/** Declares services and sources one by one, for API callers. */
export class DeclarationsRepository {
  readonly #owners = new UpstreamOwnersCache();

  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /**
   * With `ifMatch`, as in the HTTP header, it replaces only the declaration that the caller read.
   * A `ttl` starts again even if nothing else changes.
   */
  async putService(
    caller: Caller,
    { ttl, ...edit }: ServiceDeclaration & { ttl?: string },
    ifMatch?: string,
  ): Promise<PutOutcome> {
    const outcome = await this.#locked(caller, async (current): Promise<PutOutcome> => {
      const { tx } = current;
      const id = hostedSourceId(edit.name);
      const [stored] = (await readDeclared(tx, this.box, {
        ids: [id],
      })) as DeclaredService[];
      const early =
        refuseNonOwner(caller, { kind: 'hosted', declaration: edit }) ??
        (stored && (refuseNonOwner(caller, stored) ?? refuseOtherProvider(stored))) ??
        (await refuseKeptNames(tx, caller, stored ? [] : [edit.name])) ??
        (await checkIfMatch(tx, id, ifMatch)) ??
        refuseSize(edit, stored?.declaration);
      if (early) return early;

      const desired = declareByApi(id, {
        kind: 'hosted',
        declaration: editedService(edit, stored?.declaration),
      });
      const refusal =
        (await this.#refuseTeamEdit(tx, caller, desired.declaration, stored?.declaration)) ??
        refuseCredentials(desired);
      if (refusal) return refusal;

      const kind = saveKind(desired, stored);
      await this.#save(current, [{ kind, desired }]);
      if (await startTtl(tx, id, ttl))
        current.audit('service.renewed', edit.name, {
          owner: edit.owner,
          details: { ttl: ttl ?? 'none' },
        });
      if (kind !== 'unchanged') {
        // An admin who edits something else has not chosen the team's upstreams.
        const isAdmin = caller.role === 'admin';
        const before = stored && declaredUpstreams(stored.declaration);
        if (!isAdmin || !sameJson(before, declaredUpstreams(desired.declaration)))
          await markByAdmin(tx, [id], isAdmin);
        await markUpstreamsChanged(tx, [id]);
      }
      return { kind, sourceId: id };
    });
    if (outcome.kind === 'created' || outcome.kind === 'updated') {
      const owners = await this.upstreamOwners();
      if (owners.overlapsOtherTeam(edit.name)) await crawlConflicting(this.db, owners);
    }
    return outcome;
  }

  renewService(caller: Caller, name: string): Promise<Refusal | { kind: 'renewed' | 'not-found' }> {
    return this.#locked(caller, async (current) => {
      const { tx } = current;
      const id = hostedSourceId(name);
      const row = await tx
        .selectFrom('sources')
        .select(['owner', 'ttl'])
        .where('id', '=', id)
        .executeTakeFirst();
      if (!row || !mayManage(caller, { owner: row.owner ?? undefined }))
        return { kind: 'not-found' };
      if (!row.ttl)
        return refused('no-ttl', `"${name}" has no ttl, so it stays until it is removed.`);
      await startTtl(tx, id, row.ttl);
      current.audit('service.renewed', name, { owner: row.owner, details: { ttl: row.ttl } });
      return { kind: 'renewed' };
    });
  }

  async #refuseTeamEdit(
    tx: Db,
    caller: Caller,
    desired: ServiceDeclaration,
    stored?: ServiceDeclaration,
  ): Promise<Refusal | undefined> {
    if (caller.role === 'admin') return undefined;
    return (
      refuseTakenUpstream(new Set(caller.teams), desired, await this.#owners.current(tx)) ??
      (await readTeamUsage(tx, desired.owner ?? '')).admit(desired, stored)
    );
  }

  /** One outcome for each edit, in order. A refusal does not stop the others. */
  putSources(caller: Caller, edits: (SourceEdit & { url: string })[]): Promise<PutOutcome[]> {
    return this.#locked(caller, async (current) => {
      const given = edits.map((edit) => ({
        edit,
        id: sourceIdOf({ kind: 'external', declaration: { url: edit.url } }),
      }));
      const rows = await readDeclared(current.tx, this.box, { ids: given.map(({ id }) => id) });
      const known = new Map(
        (rows as DeclaredSource<ExternalSpec>[]).map((source) => [source.id, source]),
      );
      const saves: Save[] = [];

      const outcomes = given.map(({ id, edit }): PutOutcome => {
        const stored = known.get(id);
        const desired = declareByApi(id, {
          kind: 'external',
          declaration: editedSource(edit, stored?.declaration),
        });
        const kind = saveKind(desired, stored);
        const refusal =
          refuseNonOwner(caller, desired) ??
          (stored && kind === 'updated' ? refuseOtherProvider(stored) : undefined) ??
          refuseCredentials(desired);
        if (refusal) return refusal;
        if (kind !== 'unchanged') known.set(id, desired);
        saves.push({ kind, desired });
        return { kind, sourceId: id };
      });
      await this.#save(current, saves);
      return outcomes;
    });
  }

  /** How the crawls of an external source are let in. The headers are in the clear. */
  async sourceAccess(url: string): Promise<SourceAccess | undefined> {
    const ids = [sourceIdOf({ kind: 'external', declaration: { url } })];
    const [source] = await readDeclared(this.db, this.box, { ids });
    if (source?.kind !== 'external') return undefined;
    return { headers: source.declaration.headers, namedBy: source.namedBy };
  }

  /** Which team owns each upstream. It is shared, so do not change it. */
  upstreamOwners(db: Db = this.db): Promise<UpstreamOwners> {
    return this.#owners.current(db);
  }

  /** For the requests that are made to read or probe a hosted service. */
  async requestRule(name: string): Promise<RequestRule> {
    const owners = await this.upstreamOwners();
    return ({ href }) => (owners.mayRequest(name, href) ? undefined : ANOTHER_TEAMS);
  }

  /** For the requests of a preview or an inspection, which redirects and links may lead anywhere. */
  async previewRule(caller: Caller): Promise<RequestRule> {
    const hidden = await readHiddenUpstreams(this.db, caller);
    return ({ href }) => (hidden.covers(href) ? ANOTHER_TEAMS : undefined);
  }

  /** For an address that a caller asks Waypost to read without declaring it. */
  async refuseHiddenUpstreams(caller: Caller, urls: string[]): Promise<Refusal | undefined> {
    return refuseHiddenUpstream(urls, await readHiddenUpstreams(this.db, caller));
  }

  removeService(caller: Caller, name: string): Promise<RemoveOutcome> {
    return this.#remove(caller, { ids: [hostedSourceId(name)] });
  }

  removeSource(caller: Caller, id: string): Promise<RemoveOutcome> {
    return this.#remove(caller, { ids: [id], kind: 'external' });
  }

  #remove(caller: Caller, which: { ids: string[]; kind?: SourceKind }): Promise<RemoveOutcome> {
    return this.#locked(caller, async (current) => {
      const [stored] = await readDeclared(current.tx, this.box, which);
      if (!stored) return { kind: 'not-found' };
      const { visibility } = sourceOptions(stored, await requireSettings(current));
      const access = stored.kind === 'hosted' ? stored.declaration.access : undefined;
      if (!mayReach(caller, { visibility, owner: stored.declaration.owner, access }))
        return { kind: 'not-found' };

      const refusal =
        refuseNonOwner(caller, stored) ?? (await releaseFromProvider(current.tx, stored));
      if (refusal) return refusal;
      await markUpstreamsRemoved(current.tx, await removeSources(current, [stored.id]));
      return { kind: 'removed' };
    });
  }

  async #save(current: Write, saves: Save[]): Promise<void> {
    const settings = await requireSettings(current);
    const of = (kind: Save['kind']): DeclaredSource[] =>
      saves.filter((save) => save.kind === kind).map(({ desired }) => desired);
    await addSources(current, this.box, settings, of('created'));
    await editSources(current, this.box, settings, of('updated'));
  }

  #locked<T>(caller: Caller, work: (write: Write) => Promise<T>): Promise<T> {
    return write(this.db, caller, async (current) => {
      await takeLock(current.tx, 'declarations');
      return work(current);
    });
  }
}

/** Besides what it declared, the API removes what a team applied, and a workload that is gone. */
async function releaseFromProvider(tx: Db, stored: DeclaredSource): Promise<Refusal | undefined> {
  const isReleased =
    stored.kind === 'hosted' && stored.provider === 'file'
      ? await endTeamApply(tx, 'service', stored.declaration.name)
      : await isWorkloadGone(tx, stored);
  return isReleased ? undefined : refuseOtherProvider(stored);
}

/** Its team may then end the hold on its removal. */
async function isWorkloadGone(tx: Db, { id, workload }: DeclaredSource): Promise<boolean> {
  if (workload === undefined) return false;
  const held = tx.selectFrom('sources').select('id').where('removal_held', '=', true);
  return (await held.where('id', '=', id).executeTakeFirst()) !== undefined;
}

function declareByApi<Spec extends SourceSpec>(id: string, spec: Spec): DeclaredSource<Spec> {
  return declareSource(spec, { id, provider: 'api', namedBy: 'caller' });
}

interface Save {
  kind: 'created' | 'updated' | 'unchanged';
  desired: DeclaredSource;
}

function saveKind(desired: DeclaredSource, stored?: DeclaredSource): Save['kind'] {
  if (!stored) return 'created';
  return sameJson(stored.declaration, desired.declaration) ? 'unchanged' : 'updated';
}
