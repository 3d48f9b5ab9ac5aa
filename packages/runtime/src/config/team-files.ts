import { readdir, stat } from 'node:fs/promises';
import { join, parse } from 'node:path';
import { serviceDeclarationSchema, teamSchema } from '@waypost/model';
import type { ServiceDeclaration } from '@waypost/model';
import { z } from 'zod';
import type { Findings } from './problems';
import { checkYamlFile, readFailure } from './yaml-file';
import type { CheckedFile } from './yaml-file';

const servicesSchema = z.array(serviceDeclarationSchema);
const teamFileSchema = z.union([
  servicesSchema,
  z.strictObject({ owner: teamSchema.optional(), services: servicesSchema.default([]) }),
]);

export type TeamFile = CheckedFile<ServiceDeclaration[]>;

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
  return Promise.all(files.map(readTeamFile));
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

async function readTeamFile(file: string): Promise<TeamFile> {
  const { value, ...rest } = await checkYamlFile(file, teamFileSchema, {});
  if (!value) return rest;
  const { owner = parse(file).name, services } = Array.isArray(value) ? { services: value } : value;
  return { ...rest, value: services.map((service) => ({ owner, ...service })) };
}
