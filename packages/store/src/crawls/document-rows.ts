import type { CachedDocument } from '@waypost/model';
import { sql } from 'kysely';
import { bytesArray, textArray } from '../schema/arrays';
import { among, hash } from '../schema/sql';
import type { Db } from '../schema/tables';
import { claimsAreCurrent } from './claims';
import type { CrawlClaim } from './claims';

/** A source with more documents would delay the others in its batch. */
const MAX_SHARED_KEYS = 200;

/** Saves nothing for a claim that is lost, so a late worker cannot put old documents over new ones. */
export async function saveDocuments(
  db: Db,
  crawls: { claim: CrawlClaim; documents: CachedDocument[] }[],
): Promise<void> {
  const claims = crawls.flatMap(({ claim, documents }) => documents.map(() => claim));
  const documents = crawls.flatMap((crawl) => crawl.documents);
  if (documents.length === 0) return;
  await sql`
    insert into documents (source_id, key, url, meta, body)
    select id, key, url, meta::json, body
    from (
      select id, claim from sources where ${claimsAreCurrent(crawls.map(({ claim }) => claim))}
      for key share
    ) as sources join unnest(
      ${textArray(claims.map(({ sourceId }) => sourceId))},
      ${textArray(claims.map(({ claim }) => claim))},
      ${textArray(documents.map(({ url }) => hash(url)))},
      ${textArray(documents.map(({ url }) => url))},
      ${textArray(documents.map(({ meta }) => JSON.stringify(meta)))},
      ${bytesArray(documents.map(({ body }) => body))}
    ) as given (id, claim, key, url, meta, body) using (id, claim)
    on conflict (source_id, key) do update set meta = excluded.meta, body = excluded.body`.execute(
    db,
  );
}

export async function readDocuments(
  db: Db,
  sourceId: string,
  keys: string[],
): Promise<Map<string, CachedDocument>> {
  const rows = await db
    .selectFrom('documents')
    .select(['key', 'url', 'meta', 'body'])
    .where('source_id', '=', sourceId)
    .where(among('key', keys))
    .execute();
  return new Map(rows.map(({ key, ...document }) => [key, document]));
}

export async function readKeys(db: Db, sourceId: string): Promise<string[]> {
  const rows = await db
    .selectFrom('documents')
    .select('key')
    .where('source_id', '=', sourceId)
    .execute();
  return rows.map(({ key }) => key);
}

/** The keys of each source, but undefined for one that has many. */
export async function readFewKeys(db: Db, sourceIds: string[]): Promise<(string[] | undefined)[]> {
  const { rows } = await sql<{ keys: string[] }>`
    select to_json(array(
      select key from documents where source_id = given.id limit ${sql.lit(MAX_SHARED_KEYS + 1)}
    )) as keys
    from unnest(${sourceIds}::text[]) with ordinality as given (id, place) order by place`.execute(
    db,
  );
  return rows.map(({ keys }) => (keys.length > MAX_SHARED_KEYS ? undefined : keys));
}
