import { errorCode } from '@waypost/runtime';
import { sql } from 'kysely';
import { DatabaseSetupError } from '../database/database';
import { firstRelease } from './001-first-release';
import { declarations } from './002-declarations';
import { listings } from './003-listings';
import { activity } from './004-activity';
import { summaries } from './005-summaries';
import { lessons } from './006-lessons';
import { sharing } from './007-sharing';
import { calls } from './008-calls';
import { toolsets } from './009-toolsets';
import { delegations } from './010-delegations';
import { providers } from './011-providers';
import { audit } from './012-audit';
import { secrets } from './013-secrets';
import { teamWebhooks } from './014-team-webhooks';
import { refuseForeignTable } from './foreign-tables';
import { lockChangedTables } from './lock-tables';
import { takeLock } from './locks';
import type { Db } from './tables';

/** A migration's number is its place in this list. Append only. */
const MIGRATIONS: readonly (readonly string[])[] = [
  firstRelease,
  declarations,
  listings,
  activity,
  summaries,
  lessons,
  sharing,
  calls,
  toolsets,
  delegations,
  providers,
  audit,
  secrets,
  teamWebhooks,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

const INSUFFICIENT_PRIVILEGE = '42501';

export class NewerDatabaseError extends Error {
  override readonly name = 'NewerDatabaseError';

  constructor(found: number) {
    super(
      `This database has schema ${found}, from a newer Waypost; this one knows up to ${SCHEMA_VERSION}. ` +
        'Nothing was changed. Upgrade Waypost, or restore a backup that this version wrote.',
    );
  }
}

/** Brings the schema up to date in one transaction, so that a failure leaves it as it was. */
export async function migrate(db: Db): Promise<void> {
  try {
    await db.transaction().execute((tx) => migrateWithin(tx, SCHEMA_VERSION));
  } catch (cause) {
    if (errorCode(cause) !== INSUFFICIENT_PRIVILEGE) throw cause;
    throw new DatabaseSetupError(
      `The database user lacks a right that Waypost needs (${(cause as Error).message}). ` +
        "Connect as the owner of Waypost's tables, and grant that user CREATE on their schema.",
      { cause },
    );
  }
}

export async function migrateWithin(tx: Db, target: number): Promise<void> {
  await takeLock(tx, 'migrations');
  await sql`create table if not exists migrations (
    number integer primary key,
    applied_at timestamptz not null default now()
  )`.execute(tx);

  const applied = await tx.selectFrom('migrations').select('number').execute();
  const current = Math.max(0, ...applied.map(({ number }) => number));
  if (current > SCHEMA_VERSION) throw new NewerDatabaseError(current);

  const pending = MIGRATIONS.slice(current, target);
  if (current > 0 && pending.length > 0) await lockChangedTables(tx, pending.flat());
  for (const [offset, statements] of pending.entries()) {
    for (const statement of statements) {
      await refuseForeignTable(tx, statement);
      await sql.raw(statement).execute(tx);
    }
    await tx
      .insertInto('migrations')
      .values({ number: current + offset + 1 })
      .execute();
  }
}
