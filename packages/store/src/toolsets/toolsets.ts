import { MAX_TEAM_TOOLSETS, refuseManaged, refuseToolset, tooManyToolsets } from '@waypost/catalog';
import type { Refusal } from '@waypost/catalog';
import { sameJson } from '@waypost/model';
import type { Caller, Publication, ToolsetDeclaration } from '@waypost/model';
import { write } from '../log/write';
import type { Write } from '../log/write';
import { takeLock } from '../schema/locks';
import { hash } from '../schema/sql';
import type { Db } from '../schema/tables';
import { refuseIfMatch } from '../sources/etag';
import { endTeamApply } from '../sources/team-applies';
import { editToolsets, readToolsets } from './toolset-rows';
import type { StoredToolset } from './toolset-rows';

/** Declares toolsets one by one, for API callers, and keeps their cards. */
export class ToolsetsRepository {
  constructor(private readonly db: Db) {}

  /** Hidden ones too: check who asks. */
  all(): Promise<StoredToolset[]> {
    return readToolsets(this.db);
  }

  async get(name: string): Promise<StoredToolset | undefined> {
    return (await readToolsets(this.db, name))[0];
  }

  put(
    caller: Caller,
    declaration: ToolsetDeclaration,
    ifMatch?: string,
  ): Promise<Refusal | { kind: 'created' | 'updated' }> {
    const { name, owner } = declaration;
    return this.#onToolset(caller, name, async (current, stored) => {
      const refusal =
        refuseToolset(caller, declaration, stored?.declaration) ??
        (stored && refuseManaged(stored.provider, name)) ??
        refuseIfMatch(stored?.etag, ifMatch, 'toolset');
      if (refusal) return refusal;
      if (caller.role !== 'admin' && stored?.declaration.owner !== owner) {
        const others = await current.tx
          .selectFrom('toolsets')
          .select('name')
          .where('owner', '=', owner ?? '')
          .execute();
        if (others.length >= MAX_TEAM_TOOLSETS) return tooManyToolsets(owner);
      }
      if (!sameJson(stored?.declaration, declaration))
        await editToolsets(current, { saved: [{ declaration, provider: 'api' }], removed: [] });
      return { kind: stored ? 'updated' : 'created' };
    });
  }

  remove(caller: Caller, name: string): Promise<Refusal | { kind: 'removed' }> {
    return this.#onToolset(caller, name, async (current, stored) => {
      const refusal =
        stored &&
        (refuseToolset(caller, stored.declaration) ??
          ((await endTeamApply(current.tx, 'toolset', name))
            ? undefined
            : refuseManaged(stored.provider, name)));
      if (stored && !refusal) await editToolsets(current, { saved: [], removed: [name] });
      return refusal ?? { kind: 'removed' };
    });
  }

  /** Signatures differ at each signing, so all gateways take the cards that the first has stored. */
  async renderOnce(
    name: string,
    { inputs, settingsVersion }: { inputs: unknown; settingsVersion: number },
    render: () => Promise<Publication>,
  ): Promise<Publication> {
    const key = hash(JSON.stringify(inputs));
    const stored = async (): Promise<Publication | null | undefined> =>
      (
        await this.db
          .selectFrom('toolsets')
          .select('publication')
          .where('name', '=', name)
          .where('inputs', '=', key)
          .executeTakeFirst()
      )?.publication;
    const known = await stored();
    if (known) return known;
    const publication = await render();
    await this.db
      .updateTable('toolsets')
      .set({
        publication: JSON.stringify(publication),
        inputs: key,
        rendered_version: settingsVersion,
      })
      .where('name', '=', name)
      .where('inputs', 'is distinct from', key)
      .where('rendered_version', '<=', settingsVersion)
      .execute();
    return (await stored()) ?? publication;
  }

  #onToolset<const T>(
    caller: Caller,
    name: string,
    work: (write: Write, stored?: StoredToolset) => Promise<T>,
  ): Promise<T> {
    return write(this.db, caller, async (current) => {
      await takeLock(current.tx, 'declarations');
      return work(current, (await readToolsets(current.tx, name))[0]);
    });
  }
}
