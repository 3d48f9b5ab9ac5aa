import type { Publication } from '@waypost/model';
import { hash } from './schema/sql';
import type { Db } from './schema/tables';

/** Waypost's own cards. Signatures differ at each signing, so all replicas take the first one stored. */
export class OwnPublicationsRepository {
  constructor(private readonly db: Db) {}

  /** `inputs` is all that the publication is rendered from. Only its hash is stored. */
  async renderOnce(
    inputs: unknown,
    render: (createdAt: string) => Promise<Publication>,
  ): Promise<Publication> {
    const key = hash(JSON.stringify(inputs));
    const stored = this.db
      .selectFrom('own_publications')
      .select('publication')
      .where('inputs', '=', key);
    const known = await stored.executeTakeFirst();
    if (known) return known.publication;

    const publication = JSON.stringify(await render(new Date().toISOString()));
    await this.db
      .insertInto('own_publications')
      .values({ inputs: key, publication })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return (await stored.executeTakeFirstOrThrow()).publication;
  }
}
