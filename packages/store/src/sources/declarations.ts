import { declaredUpstreams, mayReach } from '@waypost/catalog';
import { sameJson } from '@waypost/model';
import type { Caller, ServiceDeclaration, SourceDeclaration, SourceEdit } from '@waypost/model';
import type { UpstreamClaims } from '@waypost/catalog';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { ClaimsCache, crawlDisplaced, markClaims, readHiddenClaims, resetClaims } from './claims';
import { requireSettings } from './configuration';
import { refuseChanged } from './etag';
import { readTeamUsage, refuseSize } from './limits';
import {
  refuseHiddenUpstream,
  refuseManagedByFile,
  refuseMask,
  refuseStranger,
  refuseTakenUpstream,
} from './refusals';
import type { Refusal } from './refusals';
import { editedService, editedSource, isHosted } from './secrets';
import {
  addSources,
  declared,
  editSources,
  hostedSourceId,
  markByAdmin,
  readDeclared,
  removeSources,
} from './source-rows';
import type { Declared } from './source-rows';
import { termColumns } from './terms';

export type Put = Refusal | { kind: 'created' | 'updated' | 'unchanged'; sourceId: string };
export type Removal = Refusal | { kind: 'removed' | 'not-found' };

/** Why a request must not be sent, if it must not. */
export type RequestRule = (url: URL) => string | undefined;
const ANOTHER_TEAMS = "It leads to an address that another team's service uses";

/** Declares services and sources one by one, for API callers. */
export class DeclarationsRepository {
  readonly #claims = new ClaimsCache();

  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  /** With `ifMatch`, as in the HTTP header, it replaces only the declaration that the caller read. */
  async putService(caller: Caller, edit: ServiceDeclaration, ifMatch?: string): Promise<Put> {
    const outcome = await this.#locked(caller, async (current): Promise<Put> => {
      const { tx } = current;
      const id = hostedSourceId(edit.name);
      const [stored] = (await readDeclared(tx, this.box, {
        ids: [id],
      })) as Declared<ServiceDeclaration>[];
      const early =
        refuseStranger(caller, edit) ??
        (stored && (refuseStranger(caller, stored.declaration) ?? refuseManagedByFile(stored))) ??
        (await refuseChanged(tx, id, ifMatch)) ??
        refuseSize(edit, stored?.declaration);
      if (early) return early;

      const wanted = declared(editedService(edit, stored?.declaration), 'caller', 'api');
      const refusal =
        (await this.#refuseOwner(tx, caller, wanted.declaration, stored?.declaration)) ??
        refuseMask(wanted.declaration);
      if (refusal) return refusal;

      const kind = kindOf(wanted, stored);
      await this.#save(current, [{ kind, wanted }]);
      if (kind !== 'unchanged') {
        // An admin who edits something else has not chosen the team's upstreams.
        const isAdmin = caller.role === 'admin';
        const before = stored && declaredUpstreams(stored.declaration);
        if (!isAdmin || !sameJson(before, declaredUpstreams(wanted.declaration)))
          await markByAdmin(tx, [id], isAdmin);
        await markClaims(tx, [id]);
      }
      return { kind, sourceId: id };
    });
    if (outcome.kind === 'created' || outcome.kind === 'updated') {
      const claims = await this.claims();
      if (claims.contests(edit.name)) await crawlDisplaced(this.db, claims);
    }
    return outcome;
  }

  async #refuseOwner(
    tx: Db,
    caller: Caller,
    wanted: ServiceDeclaration,
    stored?: ServiceDeclaration,
  ): Promise<Refusal | undefined> {
    if (caller.role === 'admin') return undefined;
    return (
      refuseTakenUpstream(new Set(caller.teams), wanted, await this.#claims.current(tx)) ??
      (await readTeamUsage(tx, wanted.owner ?? '')).admit(wanted, stored)
    );
  }

  /** One outcome for each edit, in order. A refusal does not stop the others. */
  putSources(caller: Caller, edits: (SourceEdit & { url: string })[]): Promise<Put[]> {
    return this.#locked(caller, async (current) => {
      const given = edits.map((edit) => ({
        edit,
        id: declared({ url: edit.url }, 'caller', 'api').id,
      }));
      const rows = await readDeclared(current.tx, this.box, { ids: given.map(({ id }) => id) });
      const known = new Map(
        (rows as Declared<SourceDeclaration>[]).map((source) => [source.id, source]),
      );
      const saves: Save[] = [];

      const outcomes = given.map(({ id, edit }): Put => {
        const stored = known.get(id);
        const wanted = declared(editedSource(edit, stored?.declaration), 'caller', 'api');
        const kind = kindOf(wanted, stored);
        const refusal =
          refuseStranger(caller, wanted.declaration) ??
          (stored && kind === 'updated' ? refuseManagedByFile(stored) : undefined) ??
          refuseMask(wanted.declaration);
        if (refusal) return refusal;
        if (kind !== 'unchanged') known.set(id, wanted);
        saves.push({ kind, wanted });
        return { kind, sourceId: id };
      });
      await this.#save(current, saves);
      return outcomes;
    });
  }

  /** Whose each upstream is now. It is shared, so do not change it. */
  claims(): Promise<UpstreamClaims> {
    return this.#claims.current(this.db);
  }

  /** For the requests that are made to read or probe a hosted service. */
  async requestRule(name: string): Promise<RequestRule> {
    const claims = await this.claims();
    return ({ href }) => (claims.mayRequest(name, href) ? undefined : ANOTHER_TEAMS);
  }

  /** For the requests of a preview or an inspection, which redirects and links may lead anywhere. */
  async lookRule(caller: Caller): Promise<RequestRule> {
    const hidden = await readHiddenClaims(this.db, caller);
    return ({ href }) => (hidden.holds(href) ? ANOTHER_TEAMS : undefined);
  }

  /** For an address that a caller asks Waypost to read without declaring it. */
  async refuseHiddenUpstreams(caller: Caller, urls: string[]): Promise<Refusal | undefined> {
    return refuseHiddenUpstream(urls, await readHiddenClaims(this.db, caller));
  }

  removeService(caller: Caller, name: string): Promise<Removal> {
    return this.#remove(caller, { ids: [hostedSourceId(name)] });
  }

  removeSource(caller: Caller, id: string): Promise<Removal> {
    return this.#remove(caller, { ids: [id], hosted: false });
  }

  #remove(caller: Caller, which: { ids: string[]; hosted?: boolean }): Promise<Removal> {
    return this.#locked(caller, async (current) => {
      const [stored] = await readDeclared(current.tx, this.box, which);
      if (!stored) return { kind: 'not-found' };
      const { visibility } = termColumns(
        stored.declaration,
        stored.namedBy,
        await requireSettings(current),
      );
      if (!mayReach(caller, { visibility, owner: stored.declaration.owner }))
        return { kind: 'not-found' };

      const refusal = refuseStranger(caller, stored.declaration) ?? refuseManagedByFile(stored);
      if (refusal) return refusal;
      await removeSources(current, [stored.id]);
      if (isHosted(stored.declaration)) await resetClaims(current.tx);
      return { kind: 'removed' };
    });
  }

  async #save(current: Write, saves: Save[]): Promise<void> {
    const settings = await requireSettings(current);
    const of = (kind: Save['kind']): Declared[] =>
      saves.filter((save) => save.kind === kind).map(({ wanted }) => wanted);
    await addSources(current, this.box, settings, of('created'));
    await editSources(current, this.box, settings, of('updated'));
  }

  #locked<T>(caller: Caller, work: (write: Write) => Promise<T>): Promise<T> {
    return write(this.db, caller.name, async (current) => {
      await takeLock(current.tx, 'declarations');
      return work(current);
    });
  }
}

interface Save {
  kind: 'created' | 'updated' | 'unchanged';
  wanted: Declared;
}

function kindOf(wanted: Declared, stored?: Declared): Save['kind'] {
  if (!stored) return 'created';
  return sameJson(stored.declaration, wanted.declaration) ? 'unchanged' : 'updated';
}
