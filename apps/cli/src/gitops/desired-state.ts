import { statSync } from 'node:fs';
import { basename } from 'node:path';
import type { ApplyRequest } from '@waypost/model';
import { loadConfig, loadTeamFile, loadTeamFolder } from '@waypost/runtime';
import { UsageError } from '../exit';
import { commandLine } from '../invocation';
import { safe, warn } from '../terminal';
import { requireFile, unlessFaulty } from '../users-files';

export type DesiredState = Omit<ApplyRequest, 'confirmRemoval'>;

/** With `owner`, that team's part alone, which never touches settings, sources or other teams. */
export async function readDesiredState(path: string, owner?: string): Promise<DesiredState> {
  requireFile(path, `Name one, or write one with "${commandLine('init')}".`);
  const whole = statSync(path).isDirectory() ? await readFolder(path) : await readFile(path, owner);
  if (owner === undefined) return whole;
  if (whole.owner !== undefined && whole.owner !== owner) {
    throw new UsageError(safe(`${path} is the file of ${whole.owner}, not of ${owner}`));
  }
  const services = whole.services.filter((service) => service.owner === owner);
  if (services.length === 0) warn(safe(`${path} declares no service of the team ${owner}.`));
  return { owner, services };
}

async function readFolder(folder: string): Promise<DesiredState> {
  const { value, problems } = await loadTeamFolder(folder);
  return { services: unlessFaulty(value, problems) };
}

/** Reads a whole configuration, or one team's file, which is told by its having no `host`. */
async function readFile(file: string, owner?: string): Promise<DesiredState> {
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
  return { services: services.map(({ declaration }) => declaration), sources, settings };
}
