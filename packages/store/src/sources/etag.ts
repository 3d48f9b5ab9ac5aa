import { refused } from '@waypost/catalog';
import type { Refusal } from '@waypost/catalog';
import { hash } from '../schema/sql';
import type { Db, Row } from '../schema/tables';

const COLUMNS = ['declaration', 'sealed', 'managed_by', 'created_at', 'ttl'] as const;

/** Changes with each edit and with no crawl. It covers secrets by their ciphertext. */
export function etagOf(row: Pick<Row<'sources'>, (typeof COLUMNS)[number]>): string {
  return `"${hash(JSON.stringify(COLUMNS.map((column) => row[column]))).slice(0, 32)}"`;
}

export async function checkIfMatch(
  tx: Db,
  sourceId: string,
  ifMatch: string | undefined,
): Promise<Refusal | undefined> {
  if (ifMatch === undefined) return undefined;
  const row = await tx
    .selectFrom('sources')
    .select(COLUMNS)
    .where('id', '=', sourceId)
    .executeTakeFirst();
  return refuseIfMatch(row && etagOf(row), ifMatch, 'service');
}

/** Evaluates an `If-Match` header as RFC 9110 does. Without an `etag`, the subject is not declared. */
export function refuseIfMatch(
  etag: string | undefined,
  ifMatch: string | undefined,
  subject: string,
): Refusal | undefined {
  if (ifMatch === undefined) return undefined;
  if (!etag)
    return refused('precondition-failed', `Nothing was saved: the ${subject} is not declared.`);
  const tags = ifMatch.split(',').map((tag) => tag.trim());
  if (tags.includes('*') || tags.includes(etag)) return undefined;
  return refused(
    'precondition-failed',
    'Nothing was saved: the declaration has changed since you read it. Read it again, and repeat your edit on that.',
  );
}
