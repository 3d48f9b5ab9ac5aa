import type { Caller, LoadedConfig, NamedBy, Settings } from '@waypost/model';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { changedSettings, readSettings, writeSettings } from '../settings';
import { editsFor, keepNamer, scopeOf, toPlan } from './plan';
import type { Edits, Plan } from './plan';
import { refuseMask, refuseStranger, refuseTakenUpstream } from './refusals';
import type { Refusal } from './refusals';
import {
  addSources,
  declared,
  editSources,
  followSettings,
  readDeclared,
  removeSources,
} from './source-rows';

/** The operator's own process, applying its file. */
export const FILE: Caller = { name: 'file', role: 'admin', teams: [] };

/** What is absent is left as it is. An owner's configuration covers their teams' services alone. */
export type Wanted = Partial<LoadedConfig> & Pick<LoadedConfig, 'services'>;

export type Planned = Refusal | { kind: 'planned'; plan: Plan };
export type Applied = Refusal | { kind: 'applied' | 'unconfirmed'; plan: Plan };

/** Applies a whole configuration, from `serve` (as `FILE`) or from `apply`. */
export class ConfigurationRepository {
  constructor(
    private readonly db: Db,
    private readonly box: SecretBox,
  ) {}

  async plan(caller: Caller, wanted: Wanted): Promise<Planned> {
    const prepared = await this.#prepare(this.db, caller, wanted);
    return 'kind' in prepared ? prepared : { kind: 'planned', plan: prepared.plan };
  }

  /** All or nothing. A mass removal is `unconfirmed`, and not made, unless it is allowed. */
  apply(
    caller: Caller,
    wanted: Wanted,
    { allowMassRemoval }: { allowMassRemoval: boolean },
  ): Promise<Applied> {
    return write(this.db, caller.name, async (current) => {
      await takeLock(current.tx, 'declarations');
      const prepared = await this.#prepare(current.tx, caller, wanted);
      if ('kind' in prepared) return prepared;
      const { plan, edits } = prepared;
      if (plan.massRemoval && !allowMassRemoval) return { kind: 'unconfirmed', plan };

      const settings = wanted.settings ?? (await requireSettings(current));
      await removeSources(
        current,
        edits.removed.map(({ id }) => id),
      );
      await editSources(
        current,
        this.box,
        settings,
        edits.changed.map(({ after }) => after),
      );
      if (plan.settings.length > 0) {
        await writeSettings(current.tx, this.box, settings, wanted.signingKeys);
        await followSettings(current, settings);
      }
      await addSources(current, this.box, settings, edits.added);
      return { kind: 'applied', plan };
    });
  }

  async #prepare(
    db: Db,
    caller: Caller,
    wanted: Wanted,
  ): Promise<Refusal | { plan: Plan; edits: Edits }> {
    const stored = await readDeclared(db, this.box);
    const byId = new Map(stored.map((source) => [source.id, source]));
    const own = caller === FILE;
    const namer = (namedBy: NamedBy): NamedBy => (own ? namedBy : 'caller');
    const sources = [
      ...wanted.services.map(({ declaration, namedBy }) =>
        declared(declaration, namer(namedBy), 'file'),
      ),
      ...(wanted.sources ?? []).map((declaration) =>
        declared(declaration, namer('operator'), 'file'),
      ),
    ].map((source) => (own ? source : keepNamer(source, byId.get(source.id))));

    for (const { id, declaration } of sources) {
      const refusal =
        refuseStranger(caller, declaration) ??
        refuseStranger(caller, byId.get(id)?.declaration ?? declaration) ??
        refuseTakenUpstream(caller, declaration, stored) ??
        refuseMask(declaration);
      if (refusal) return refusal;
    }
    const settings = await changedSettings(db, this.box, wanted);
    if (settings.length > 0 && caller.role !== 'admin') {
      return {
        kind: 'refused',
        code: 'forbidden',
        message: `Only an admin changes ${settings.join(', ')}`,
      };
    }
    const distinct = [...new Map(sources.map((source) => [source.id, source])).values()];
    const edits = editsFor(stored, distinct, scopeOf(caller, wanted.sources !== undefined));
    return { edits, plan: toPlan(edits, settings) };
  }
}

export async function requireSettings({ tx }: Write): Promise<Settings> {
  const settings = await readSettings(tx);
  if (!settings) throw new Error('No configuration has been applied to this store yet');
  return settings;
}
