import { createHash } from 'node:crypto';
import { errorCode } from '@waypost/runtime';
import { sql } from 'kysely';
import type { z } from 'zod';
import { migrateWithin, SCHEMA_VERSION } from '../schema/migrate';
import type { Db } from '../schema/tables';
import type { SecretBox } from '../secret-box';
import { BadBackupError, headerSchema, lineSchema } from './format';
import { BACKED_UP, columnsOf, MERGED, NOT_BACKED_UP } from './tables';

const BATCH_CHARACTERS = 1024 * 1024;

/**
 * Replaces every table but the audit trail with the backup's. The rows go into the schema that they were written from,
 * and the migrations since then run over them. Gives whether our secret key sealed the backup.
 */
export async function load(tx: Db, box: SecretBox, lines: AsyncIterable<string>): Promise<boolean> {
  const hash = createHash('sha256');
  let started = false;
  let table: TableLoader | undefined;

  for await (const text of lines) {
    if (!started) {
      await resetTo(tx, parse(headerSchema, text, 'This is not a Waypost backup').schema);
      started = true;
    } else {
      const line = parse(lineSchema, text, 'The backup is damaged');
      if (Array.isArray(line)) {
        await table?.add(line, text.length);
      } else {
        await table?.flush();
        if ('digest' in line) {
          if (line.digest !== hash.digest('hex'))
            throw new BadBackupError('The backup is damaged: its checksum differs');
          await migrateWithin(tx, SCHEMA_VERSION);
          return box.openIfPossible(line.sealed) === line.digest;
        }
        table = await TableLoader.open(tx, line.table, line.columns);
      }
    }
    hash.update(`${text}\n`);
  }
  throw new BadBackupError(started ? 'The backup is cut short' : 'The backup is empty');
}

function parse<T>(schema: z.ZodType<T>, text: string, message: string): T {
  try {
    return schema.parse(JSON.parse(text));
  } catch (cause) {
    throw new BadBackupError(message, { cause });
  }
}

async function resetTo(tx: Db, schema: number): Promise<void> {
  if (schema > SCHEMA_VERSION)
    throw new BadBackupError('The backup is from a newer Waypost. Upgrade this one first');
  const tables = [...BACKED_UP, ...NOT_BACKED_UP]
    .filter((table) => table !== MERGED)
    .map((table) => sql.table(table));
  await sql`drop table ${sql.join(tables)}`.execute(tx);
  await migrateWithin(tx, schema);
}

class TableLoader {
  #rows: (string | null)[][] = [];
  #characters = 0;

  private constructor(
    private readonly tx: Db,
    private readonly table: string,
    private readonly types: Map<string, string>,
  ) {}

  static async open(tx: Db, table: string, columns: string[]): Promise<TableLoader> {
    const ours = BACKED_UP.some((name) => name === table);
    const types = await columnsOf(tx, table);
    if (!ours || columns.join() !== [...types.keys()].join())
      throw new BadBackupError('The backup is damaged: a table does not match its schema version');
    // A migration may have put a first row there.
    if (table !== MERGED) await sql`delete from ${sql.table(table)}`.execute(tx);
    return new TableLoader(tx, table, types);
  }

  async add(row: (string | null)[], characters: number): Promise<void> {
    this.#rows.push(row);
    this.#characters += characters;
    if (this.#characters > BATCH_CHARACTERS) await this.flush();
  }

  async flush(): Promise<void> {
    const rows = this.#rows;
    this.#rows = [];
    this.#characters = 0;
    if (rows.length === 0) return;

    const columns = [...this.types];
    const isMerged = this.table === MERGED;
    const values = columns.map(([name, type]) =>
      isMerged && name === 'restored' ? sql`true` : sql`${sql.ref(name)}::${sql.raw(type)}`,
    );
    try {
      await sql`
        insert into ${sql.table(this.table)}
        select ${sql.join(values)}
        from unnest(${sql.join(columns.map((_, index) => sql`${rows.map((row) => row[index] ?? null)}::text[]`))})
          as given (${sql.join(columns.map(([name]) => sql.ref(name)))})
        ${isMerged ? sql`on conflict do nothing` : sql``}`.execute(this.tx);
    } catch (cause) {
      // PostgreSQL's classes 22 and 23: a value of the wrong type, or one that breaks a constraint.
      if (!/^2[23]/.test(errorCode(cause) ?? '')) throw cause;
      throw new BadBackupError(`The backup is damaged in its ${this.table}`, { cause });
    }
  }
}
