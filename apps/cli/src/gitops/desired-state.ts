import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { ApplyRequest, ServiceDeclaration, ToolsetDeclaration } from '@waypost/model';
import { loadConfig, loadTeamFile, loadTeamFolder } from '@waypost/runtime';
import { UsageError } from '../exit';
import { commandLine } from '../invocation';
import { safe, warn } from '../terminal';
import { requireFile, validOrThrow } from '../users-files';
import { isTeamFile } from './team-file';

export type DesiredState = Omit<ApplyRequest, 'confirmRemoval'>;

/** With `owner`, that team's part alone, which never touches settings, sources or other teams. */
export async function readDesiredState(path: string, owner?: string): Promise<DesiredState> {
  requireFile(path, `Name one, or write one with "${commandLine('init')}".`);
  const whole = statSync(path).isDirectory() ? await readFolder(path) : await readFile(path, owner);
  if (owner === undefined) return whole;
  if (whole.owner !== undefined && whole.owner !== owner) {
    throw new UsageError(safe(`${path} is the file of ${whole.owner}, not of ${owner}`));
  }
  const isOwn = (declared: { owner?: string }): boolean => declared.owner === owner;
  const files = whole.files
    ?.map((file) => ({
      ...file,
      services: file.services.filter(isOwn),
      toolsets: file.toolsets?.filter(isOwn),
    }))
    .filter(({ team = owner, services }) => team === owner || services.length > 0);
  const services = whole.services.filter(isOwn);
  if (services.length === 0 && !files?.some((file) => file.services.length > 0))
    warn(safe(`${path} declares no service of the team ${owner}.`));
  return { owner, services, toolsets: whole.toolsets?.filter(isOwn), files, from: whole.from };
}

async function readFolder(folder: string): Promise<DesiredState> {
  const { value, problems } = await loadTeamFolder(folder);
  return {
    services: [],
    files: validOrThrow(value, problems),
    from: `${basename(resolve(folder))}/`,
  };
}

/** Reads a whole configuration, or one team's file. */
async function readFile(file: string, owner?: string): Promise<DesiredState> {
  const { config, problems } = await loadConfig(file, process.env, {
    readKeys: false,
    skipFaultyTeams: true,
  });
  if (isTeamFile(file, problems)) {
    const team = await loadTeamFile(file, owner);
    return { ...validOrThrow(team.value, team.problems), from: basename(file) };
  }
  const { services, toolsets = [], sources, settings, teamFiles } = validOrThrow(config, problems);
  const declared = new Map<string | undefined, ServiceDeclaration[]>();
  for (const { file: name, declaration } of services) {
    if (!declared.has(name)) declared.set(name, []);
    declared.get(name)?.push(declaration);
  }
  const toolsetsIn = (name?: string): ToolsetDeclaration[] =>
    toolsets.filter((one) => one.file === name).map(({ declaration }) => declaration);
  const files = teamFiles?.map((each) => ({
    ...each,
    services: declared.get(each.name) ?? [],
    toolsets: toolsetsIn(each.name),
  }));
  return {
    services: declared.get(undefined) ?? [],
    toolsets: toolsetsIn(),
    files,
    sources,
    settings,
  };
}
