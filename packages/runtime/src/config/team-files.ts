import { readdir, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { serviceDeclarationSchema, teamSchema } from '@waypost/model';
import type { ServiceDeclaration } from '@waypost/model';
import { z } from 'zod';
import type { Findings } from './problems';
import { checkServices } from './rules';
import { checkYamlFile, readFailure, resultOf } from './yaml-file';
import type { CheckedFile, FileResult } from './yaml-file';

const servicesSchema = z.array(serviceDeclarationSchema);
const teamFileSchema = z.union([
  servicesSchema,
  z.strictObject({ owner: teamSchema.optional(), services: servicesSchema.default([]) }),
]);

interface Team {
  owner: string;
  services: ServiceDeclaration[];
}
export type TeamFile = CheckedFile<Team>;

/** Reads each team's file, in name order. Teams may not read the operator's environment. */
export async function readTeamFiles(folder: string, main: Findings): Promise<TeamFile[]> {
  let files: string[];
  try {
    files = await listTeamFiles(folder, main);
  } catch (error) {
    const advice = 'Give a list of services, or a folder of team files';
    main.error(['services'], 'unreadable', `${readFailure(error)}: ${folder}. ${advice}`);
    return [];
  }
  return Promise.all(files.map((file) => readTeamFile(file)));
}

async function listTeamFiles(folder: string, main: Findings): Promise<string[]> {
  if ((await stat(folder)).isFile()) return [folder];
  // Editors keep their scratch files, and Kubernetes its links, under names like these.
  const entries = (await readdir(folder, { withFileTypes: true })).filter(
    ({ name }) => !/^[.#~]/.test(name),
  );
  for (const { name } of entries.filter((entry) => entry.isDirectory())) {
    main.warning(['services'], 'folder-not-read', `The folder ${name} within it is not read`);
  }
  const files = entries
    .filter((entry) => !entry.isDirectory() && /\.(?:ya?ml|json)$/i.test(entry.name))
    .map(({ name }) => join(folder, name));
  if (files.length === 0) {
    main.warning(['services'], 'empty-folder', 'The folder has no .yaml, .yml or .json file');
  }
  return files.sort();
}

async function readTeamFile(file: string, team = parse(file).name): Promise<TeamFile> {
  const { value, ...rest } = await checkYamlFile(file, teamFileSchema, {});
  if (!value) return rest;
  const { owner = team, services } = Array.isArray(value) ? { services: value } : value;
  return { ...rest, value: { owner, services: services.map((one) => ({ owner, ...one })) } };
}

/** Reads one team's file by itself. Its team is its own `owner`, or else `team`, or else its name. */
export async function loadTeamFile(file: string, team?: string): Promise<FileResult<Team>> {
  const checked = await readTeamFile(file, team);
  checkServices([checked]);
  return resultOf(checked);
}
