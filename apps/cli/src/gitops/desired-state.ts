import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { HOSTED_PROTOCOLS } from '@waypost/model';
import type { ApplyRequest, ServiceDeclaration, ToolsetDeclaration } from '@waypost/model';
import { loadConfig, loadTeamFile, loadTeamFolder } from '@waypost/runtime';
import { UsageError } from '../exit';
import { commandLine } from '../invocation';
import { safe, warn } from '../terminal';
import { requireFile, validOrThrow } from '../users-files';
import { hasConfigName, isTeamFile } from './team-file';

export type DesiredState = Omit<ApplyRequest, 'confirmRemoval'> & { withVariables?: string[] };

/** What the caller has said of the file. Its content must not decide whether it reads the environment. */
export interface Trust {
  /** It was given with `--config`. */
  isConfig?: boolean;
  isLimitedToPlan?: () => Promise<boolean>;
}

/** With `owner`, that team's part alone, which never touches settings, sources or other teams. */
export async function readDesiredState(
  path: string,
  owner?: string,
  trust: Trust = {},
): Promise<DesiredState> {
  requireFile(path, `Name one, or write one with "${commandLine('init')}".`);
  const whole = statSync(path).isDirectory()
    ? await readFolder(path)
    : await readFile(path, owner, trust);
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
  const { from, withVariables } = whole;
  return { owner, services, toolsets: whole.toolsets?.filter(isOwn), files, from, withVariables };
}

async function readFolder(folder: string): Promise<DesiredState> {
  const { value, problems } = await loadTeamFolder(folder);
  return {
    services: [],
    files: validOrThrow(value, problems),
    from: `${basename(resolve(folder))}/`,
  };
}

async function readTeamFile(file: string, owner?: string): Promise<DesiredState> {
  const { value, problems } = await loadTeamFile(file, owner);
  if (problems.some(({ path }) => path === '/host'))
    warn(
      safe(
        `${file} is read as a team's file. For a whole configuration that you trust, use --config.`,
      ),
    );
  return { ...validOrThrow(value, problems), from: basename(file) };
}

/** Reads a whole configuration, or one team's file. */
async function readFile(
  file: string,
  owner: string | undefined,
  trust: Trust,
): Promise<DesiredState> {
  const isConfig = trust.isConfig || hasConfigName(file);
  if (!isConfig && owner !== undefined) return readTeamFile(file, owner);
  const { config, problems, expanded } = await loadConfig(file, process.env, {
    readKeys: false,
    skipFaultyTeams: true,
  });
  if (isTeamFile(file, problems)) return readTeamFile(file, owner);
  const isLimited = await trust.isLimitedToPlan?.().catch((error: unknown) => {
    // A file's errors are told without a server too.
    if (config) throw error;
  });
  if (!isConfig && isLimited) return readTeamFile(file, owner);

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
  const withVariables = expanded.flatMap(([section, at, member]) =>
    section === 'services' && HOSTED_PROTOCOLS.some((protocol) => protocol === member)
      ? (services[Number(at)]?.declaration.name ?? [])
      : [],
  );
  return {
    withVariables: isLimited && expanded.length > 0 ? [...new Set(withVariables)] : undefined,
    services: declared.get(undefined) ?? [],
    toolsets: toolsetsIn(),
    files,
    sources,
    settings,
  };
}
