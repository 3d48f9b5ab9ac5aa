import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { SCHEMA_VERSION } from '../schema/migrate';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { BACKED_UP, columnsOf } from './tables';

/** Writes one consistent snapshot. It keeps a transaction open meanwhile, so `output` should be quick. */
export async function dump(
  db: Db,
  box: SecretBox,
  output: (text: string) => Promise<void>,
): Promise<void> {
  const hash = createHash('sha256');
  const writeLines = (lines: unknown[]): Promise<void> => {
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    hash.update(text);
    return output(text);
  };

  await db
    .transaction()
    .setIsolationLevel('repeatable read')
    .execute(async (tx) => {
      await writeLines([
        { format: 'waypost-backup', schema: SCHEMA_VERSION, createdAt: new Date().toISOString() },
      ]);
      for (const table of BACKED_UP) {
        const columns = [...(await columnsOf(tx, table)).keys()];
        await writeLines([{ table, columns }]);
        for await (const rows of rowsOf(tx, table, columns)) await writeLines(rows);
      }
    });
  const digest = hash.digest('hex');
  await output(`${JSON.stringify({ digest, sealed: box.seal(digest) })}\n`);
}

async function* rowsOf(tx: Db, table: string, columns: string[]): AsyncGenerator<unknown[]> {
  const values = sql.join(columns.map((column) => sql`${sql.ref(column)}::text`));
  // One document can be many megabytes.
  const size = sql.lit(table === 'documents' ? 10 : 250);
  await sql`declare backup cursor for select array[${values}] as row from ${sql.table(table)}`.execute(
    tx,
  );
  for (;;) {
    const { rows } = await sql<{ row: unknown }>`fetch ${size} from backup`.execute(tx);
    if (rows.length === 0) break;
    yield rows.map(({ row }) => row);
  }
  await sql`close backup`.execute(tx);
}
