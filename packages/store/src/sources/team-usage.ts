import { TeamUsage } from '@waypost/catalog';
import { sql } from 'kysely';
import type { Db } from '../schema/tables';

export async function readTeamUsage(db: Db, team: string): Promise<TeamUsage> {
  const { services, bytes } = await db
    .selectFrom('sources')
    .select([
      sql<number>`count(*)`.as('services'),
      sql<number>`coalesce(sum(coalesce(bytes, octet_length(declaration::text))), 0)`.as('bytes'),
    ])
    .where('hosted', '=', true)
    .where('owner', '=', team)
    .executeTakeFirstOrThrow();
  const usage = new TeamUsage();
  usage.add(team, services, bytes);
  return usage;
}
