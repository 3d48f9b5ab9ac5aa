import { buffer } from 'node:stream/consumers';
import { sourceDeclarationSchema } from '@waypost/model';
import type { SourceDeclaration } from '@waypost/model';
import { decodeText, readTextFile } from '@waypost/runtime';
import { z } from 'zod';
import { CommandError } from '../../exit';
import { readUsersYaml, requireFile } from '../../users-files';
import { sourcesInLines } from './source-table';

export type ListedSource = SourceDeclaration & { line?: number };

const itemsSchema = z.array(z.union([z.string(), sourceDeclarationSchema]));
const structuredSchema = z.union([itemsSchema, z.looseObject({ sources: itemsSchema })]);

/** Reads YAML or JSON as in `sources:`, or else text with a source on each line. `-` is standard input. */
export async function readSourceList(file: string): Promise<ListedSource[]> {
  if (/\.(?:ya?ml|json)$/i.test(file)) {
    const content = await readUsersYaml(file, structuredSchema);
    const items = Array.isArray(content) ? content : content.sources;
    return items.map((item) => (typeof item === 'string' ? { url: item } : item));
  }
  if (file !== '-') requireFile(file);
  const read =
    file === '-' ? { text: decodeText(await buffer(process.stdin)) } : await readTextFile(file);
  if ('failure' in read) throw new CommandError(`${file}: ${read.failure}`);
  return sourcesInLines(read.text);
}
