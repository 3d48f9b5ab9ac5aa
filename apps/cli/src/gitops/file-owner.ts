import { parse } from 'node:path';
import { teamSchema } from '@waypost/model';
import { CommandError } from '../exit';
import { connect, readList, ignoreStatus } from '../remote/connect';
import { safe } from '../terminal';

/**
 * Whoever writes a team's file can write any `owner` in it, and an admin's token would then act as that
 * team. The server does not learn a lone file's name, so the rule for a folder is applied here.
 */
export async function refuseOthersFile(path: string, owner: string): Promise<void> {
  const team = parse(path).name;
  if (team === owner || !teamSchema.safeParse(team).success || !(await isKnownToAdmin(team)))
    return;
  throw new CommandError(
    safe(`${path} is the file of the team ${team}, so it cannot declare for ${owner}`),
    { hint: safe(`If it is the file of ${owner}, add --owner ${owner}.`) },
  );
}

/** False for any other token, which the server limits to its own teams. */
async function isKnownToAdmin(team: string): Promise<boolean> {
  const server = await connect();
  if ((await server.getSession()).role !== 'admin') return false;
  const tokens = await readList(server.listTokens).catch(ignoreStatus(403));
  if (!tokens) return false;
  return (
    tokens.items.some(({ teams }) => teams.includes(team)) ||
    (await server.listDeclarations({ owner: team, limit: 1 })).items.length > 0
  );
}
