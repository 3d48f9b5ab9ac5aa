import { parse } from 'node:path';
import { declaredPart, HOSTED_PROTOCOLS, teamSchema, unresolvedSecret } from '@waypost/model';
import type { ServiceDeclaration } from '@waypost/model';
import { CommandError } from '../exit';
import { connect, readList, ignoreStatus } from '../remote/connect';
import type { Server } from '../remote/connect';
import { safe } from '../terminal';

/**
 * Whoever writes a team's file can write any `owner` in it, and an admin's token would then act as that
 * team. The server does not learn a lone file's name, so the rule for a folder is applied here.
 */
export async function refuseOthersFile(
  path: string,
  owner: string,
  services: ServiceDeclaration[],
): Promise<void> {
  const team = parse(path).name;
  if (team === owner) return;
  const server = await connect();
  // The server limits any other token to its own teams.
  if ((await server.getSession()).role !== 'admin') return;
  const hint = safe(`If it is the file of ${owner}, add --owner ${owner}.`);
  if (teamSchema.safeParse(team).success && (await isKnown(server, team))) {
    const message = `${path} is the file of the team ${team}, so it cannot declare for ${owner}`;
    throw new CommandError(safe(message), { hint });
  }
  if (services.some(refersToSecret)) {
    const message = `${path} is not named after the team ${owner}, so it cannot use that team's secrets`;
    throw new CommandError(safe(message), { hint });
  }
}

function refersToSecret(service: ServiceDeclaration): boolean {
  return HOSTED_PROTOCOLS.some((protocol) => {
    const { readWith = {}, callWith = {} } = declaredPart(service, protocol) ?? {};
    return [readWith, callWith].some((credentials) => unresolvedSecret(credentials) !== undefined);
  });
}

async function isKnown(server: Server, team: string): Promise<boolean> {
  const tokens = await readList(server.listTokens).catch(ignoreStatus(403));
  if (!tokens) return false;
  return (
    tokens.items.some(({ teams }) => teams.includes(team)) ||
    (await server.listDeclarations({ owner: team, limit: 1 })).items.length > 0
  );
}
