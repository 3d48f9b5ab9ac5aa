import { basename } from 'node:path';
import type { ApplyRequest } from '@waypost/model';
import { loadConfig, loadTeamFile } from '@waypost/runtime';
import { commandLine } from '../invocation';
import { requireFile, unlessFaulty } from '../users-files';

export type DesiredState = Omit<ApplyRequest, 'confirmRemoval'>;

/**
 * Reads a whole configuration, or one team's file, which is told by its having no `host`.
 * A team's part never touches settings, sources or another team's services.
 */
export async function readDesiredState(file: string, owner?: string): Promise<DesiredState> {
  requireFile(file, `Name one, or write one with "${commandLine('init')}".`);
  const { config, problems } = await loadConfig(file, process.env, { readKeys: false });
  const isTeamFile =
    !/^waypost\./i.test(basename(file)) &&
    problems.some(
      ({ code, path }) =>
        (code === 'missing-key' && path === '/host') || (code === 'invalid-value' && path === ''),
    );
  if (isTeamFile) {
    const team = await loadTeamFile(file, owner);
    return unlessFaulty(team.value, team.problems);
  }

  const { services, sources, settings } = unlessFaulty(config, problems);
  const declarations = services.map(({ declaration }) => declaration);
  if (owner === undefined) return { services: declarations, sources, settings };
  return { owner, services: declarations.filter((declaration) => declaration.owner === owner) };
}
