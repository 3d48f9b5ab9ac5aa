import { mayReach, sameJson } from '@waypost/model';
import type { Caller, ServiceDeclaration, SourceDeclaration, SourceEdit } from '@waypost/model';
import { sql } from 'kysely';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import { visibleTo } from '../schema/sql';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { requireSettings } from './configuration';
import {
  refuseHiddenUpstream,
  refuseManagedByFile,
  refuseMask,
  refuseStranger,
  refuseTakenUpstream,
} from './refusals';
import type { Refusal } from './refusals';
import { editedService, editedSource } from './secrets';
import {
  addSources,
  declared,
  editSources,
  hostedSourceId,
  readDeclared,
  removeSources,
} from './source-rows';
import type { Declared } from './source-rows';
import { termColumns } from './terms';

export type Put = Refusal | { kind: 'created' | 'updated' | 'unchanged'; sourceId: string };
export type Removal = Refusal | { kind: 'removed' | 'not-found' };

/** Declares services and sources one by one, for API callers. */
export class DeclarationsRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  putService(caller: Caller, edit: ServiceDeclaration): Promise<Put> {
    return this.#locked(caller, async (current) => {
      const id = hostedSourceId(edit.name);
      // Only an owner's upstreams are compared with everyone else's.
      const which = caller.role === 'admin' ? { ids: [id] } : { hosted: true };
      const hosted = (await readDeclared(
        current.tx,
        this.box,
        which,
      )) as Declared<ServiceDeclaration>[];
      const stored = hosted.find((source) => source.id === id);
      const wanted = declared(editedService(edit, stored?.declaration), 'caller', 'api');
      const refusal =
        refuseStranger(caller, edit) ??
        (stored && (refuseStranger(caller, stored.declaration) ?? refuseManagedByFile(stored))) ??
        refuseTakenUpstream(caller, edit, hosted) ??
        refuseMask(wanted.declaration);
      if (refusal) return refusal;

      const kind = kindOf(wanted, stored);
      await this.#save(current, [{ kind, wanted }]);
      return { kind, sourceId: id };
    });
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

  /** For an address that a caller asks Waypost to read without declaring it. */
  async refuseHiddenUpstreams(caller: Caller, urls: string[]): Promise<Refusal | undefined> {
    const hidden = await this.db
      .selectFrom('sources')
      .select('declaration')
      .where(sql<boolean>`hosted and not ${visibleTo(caller, 'sources')}`)
      .execute();
    return refuseHiddenUpstream(
      urls,
      hidden.map(({ declaration }) => declaration as ServiceDeclaration),
    );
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
      const { visibility } = termColumns(stored.declaration, await requireSettings(current));
      if (!mayReach(caller, { visibility, owner: stored.declaration.owner }))
        return { kind: 'not-found' };

      const refusal = refuseStranger(caller, stored.declaration) ?? refuseManagedByFile(stored);
      if (refusal) return refusal;
      await removeSources(current, [stored.id]);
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
