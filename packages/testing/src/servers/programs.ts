import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The path of a program on `PATH`, or else in one of `folders`. */
export function findProgram(name: string, folders: string[] = []): string | undefined {
  const searched = [...(process.env.PATH?.split(delimiter) ?? []), ...folders];
  return searched.map((folder) => join(folder, name)).find((path) => existsSync(path));
}
