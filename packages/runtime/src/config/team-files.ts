import { readdir, stat } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import {
  HOSTED_PROTOCOLS,
  serviceDeclarationSchema,
  teamSchema,
  toolsetDeclarationSchema,
} from '@waypost/model';
import type { ServiceDeclaration, TeamFileInfo, ToolsetDeclaration } from '@waypost/model';
import { z } from 'zod';
import { Findings, problemsOf } from './problems';
import type { Path } from './problems';
import { checkServices } from './rules';
import { readFailure } from './text-file';
import { checkYamlFile, hasErrors, resultOf } from './yaml-file';
import type { CheckedFile, FileResult } from './yaml-file';

/** Parsing is not interrupted, and under `--watch` it shares its thread with the gateway. */
const MAX_BYTES = 16 * 1024 * 1024;

const servicesSchema = z.array(serviceDeclarationSchema);
const teamFileSchema = z.union([
  servicesSchema,
  z.strictObject({
    owner: teamSchema.optional(),
    services: servicesSchema.default([]),
    toolsets: z.array(toolsetDeclarationSchema).default([]),
  }),
]);

interface Team {
  owner: string;
  services: ServiceDeclaration[];
  toolsets: ToolsetDeclaration[];
}
export type TeamFile = CheckedFile<Team>;

export interface TeamFileContent extends TeamFileInfo {
  services: ServiceDeclaration[];
  toolsets: ToolsetDeclaration[];
}

/** A file with an error has neither a team nor services. */
export function contentsOf(teams: TeamFile[]): TeamFileContent[] {
  return teams.map(({ value, findings }) => {
    const good = hasErrors(findings.problems) ? undefined : value;
    return {
      name: basename(findings.file),
      team: good?.owner,
      services: good?.services ?? [],
      toolsets: good?.toolsets ?? [],
    };
  });
}

/** Reads each team's file, in name order. Teams may not read the operator's environment. */
export async function readTeamFiles(
  folder: string,
  main: Findings,
  path: Path,
): Promise<TeamFile[]> {
  let files: string[];
  try {
    files = await listTeamFiles(folder, main, path);
  } catch (error) {
    const advice = 'Give a list of services, or a folder of team files';
    main.error(path, 'unreadable', `${readFailure(error)}: ${folder}. ${advice}`);
    return [];
  }
  const teams = await Promise.all(files.map((file) => readTeamFile(file)));
  warnOfSharedUpstreams(teams);
  return teams;
}

/** Through another team's upstream, a team could publish a service that is kept private. */
function warnOfSharedUpstreams(teams: TeamFile[]): void {
  const upstreams = teams.flatMap(({ draft, value, findings }) =>
    (value?.services ?? []).flatMap((service, index) =>
      HOSTED_PROTOCOLS.map((protocol) => ({
        url: service[protocol]?.url?.replace(/\/+$/, ''),
        owner: service.owner,
        path: [...(Array.isArray(draft) ? [] : ['services']), index, protocol, 'url'],
        findings,
      })),
    ),
  );
  const users = new Map(upstreams.toReversed().map(({ url, owner }) => [url, owner]));
  for (const { url, owner, path, findings } of upstreams) {
    if (!url || users.get(url) === owner) continue;
    findings.warning(path, 'shared-upstream', `The team ${users.get(url)} uses this upstream too`);
  }
}

async function listTeamFiles(folder: string, main: Findings, path: Path): Promise<string[]> {
  if ((await stat(folder)).isFile()) return [folder];
  // Editors keep their scratch files, and Kubernetes its links, under names like these.
  const entries = (await readdir(folder, { withFileTypes: true })).filter(
    ({ name }) => !/^[.#~]/.test(name),
  );
  for (const { name } of entries.filter((entry) => entry.isDirectory())) {
    main.warning(path, 'folder-not-read', `The folder ${name} within it is not read`);
  }
  const files = entries
    .filter((entry) => !entry.isDirectory() && /\.(?:ya?ml|json)$/i.test(entry.name))
    .map(({ name }) => join(folder, name));
  if (files.length === 0) {
    main.warning(path, 'empty-folder', 'The folder has no .yaml, .yml or .json file');
  }
  return files.sort();
}

async function readTeamFile(file: string, team?: string): Promise<TeamFile> {
  const { value, ...rest } = await checkYamlFile(file, teamFileSchema, {}, MAX_BYTES);
  if (!value) return rest;
  const {
    owner: stated,
    services,
    toolsets = [],
  } = Array.isArray(value) ? { services: value } : value;
  const owner = stated ?? team ?? commonOwner(services) ?? parse(file).name;
  const owned = <T>(declared: T[]): T[] => declared.map((one) => ({ owner, ...one }));
  return { ...rest, value: { owner, services: owned(services), toolsets: owned(toolsets) } };
}

function commonOwner([first, ...others]: ServiceDeclaration[]): string | undefined {
  return others.every(({ owner }) => owner === first?.owner) ? first?.owner : undefined;
}

/** Reads one team's file by itself. `team` is used when the file has no `owner` of its own. */
export async function loadTeamFile(file: string, team?: string): Promise<FileResult<Team>> {
  const checked = await readTeamFile(file, team);
  checkServices([checked]);
  return resultOf(checked);
}

/**
 * Reads a folder of team files by itself. One with no such file is more likely the wrong folder.
 * A file's error is among the problems, and does not keep the other files out of the value.
 * A name in two files is left to the store, unless `namesAcrossFiles` makes it an error.
 */
export async function loadTeamFolder(
  folder: string,
  { namesAcrossFiles = false } = {},
): Promise<FileResult<TeamFileContent[]>> {
  const findings = new Findings(folder);
  const teams = await readTeamFiles(folder, findings, []);
  if (namesAcrossFiles) checkServices(teams);
  else for (const team of teams) checkServices([team]);
  const problems = problemsOf([findings, ...teams.map((team) => team.findings)]).map((problem) =>
    problem.code === 'empty-folder' ? { ...problem, severity: 'error' as const } : problem,
  );
  return { value: teams.length > 0 ? contentsOf(teams) : undefined, problems };
}
