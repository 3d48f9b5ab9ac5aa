import type { ServiceDeclaration, Settings, SourceSpec } from '@waypost/model';
import { sql } from 'kysely';
import type { Db } from './schema/tables';

// A process of the first release keeps running on a migrated store, and ignores what it does not
// know. For a restriction, that would let in callers whom the store says to keep out.

/** Later releases add their version to this name. */
const FIRST_RELEASE_APPLICATION = 'waypost';

export class UnfinishedUpgradeError extends Error {
  override readonly name = 'UnfinishedUpgradeError';

  constructor(restriction: string) {
    super(
      `A process of Waypost 0.1.0 is still running, and would ignore ${restriction}. Finish the upgrade first.`,
    );
  }
}

/**
 * Its crawlers leave no row that tells of each one, but every process has a connection that it uses
 * each second. If the database's URL gives all versions that name, they cannot be told apart.
 */
export async function isFirstReleaseRunning(db: Db): Promise<boolean> {
  const { rows } = await sql`
    select from pg_stat_activity
    where datname = current_database() and usename = session_user
      and application_name = ${FIRST_RELEASE_APPLICATION}
      and application_name <> current_setting('application_name')
      and state_change > now() - interval '1 minute'
    limit 1`.execute(db);
  return rows.length > 0;
}

export async function refuseIgnoredDeclarations(db: Db, sources: SourceSpec[]): Promise<void> {
  const restrictions = sources.flatMap((source) =>
    source.kind === 'hosted' ? restrictionsOf(source.declaration) : [],
  );
  await refuseIgnored(db, restrictions);
}

export async function refuseIgnoredSettings(db: Db, { oidc, defaults }: Settings): Promise<void> {
  const restrictions = namesOfGiven({
    'oidc.teams': oidc?.teams,
    'oidc.require': oidc?.require,
    'defaults.reviewer': defaults.reviewer === 'admin',
  });
  await refuseIgnored(db, restrictions);
}

/** Not `access.share`: a process that ignores it shows the service to fewer callers. */
function restrictionsOf({ name, access, mcp, reviewer }: ServiceDeclaration): string[] {
  return namesOfGiven({
    'access.call': access?.call,
    'access.callsPerMinute': access?.callsPerMinute,
    'mcp.expose': mcp?.expose,
    reviewer: reviewer === 'admin',
  }).map((member) => `${member} of "${name}"`);
}

function namesOfGiven(members: Record<string, unknown>): string[] {
  return Object.keys(members).filter((name) => members[name]);
}

async function refuseIgnored(db: Db, [restriction]: string[]): Promise<void> {
  if (restriction && (await isFirstReleaseRunning(db)))
    throw new UnfinishedUpgradeError(restriction);
}
