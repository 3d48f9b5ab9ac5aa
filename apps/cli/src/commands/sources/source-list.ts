import { buffer } from 'node:stream/consumers';
import { sourceDeclarationSchema } from '@waypost/model';
import type { SourceDeclaration } from '@waypost/model';
import { decodeText, readTextFile } from '@waypost/runtime';
import { z } from 'zod';
import { CommandError } from '../../exit';
import { readUsersYaml, requireFile } from '../../users-files';

export type ListedSource = SourceDeclaration & { line?: number };

const itemsSchema = z.array(z.union([z.string(), sourceDeclarationSchema]));
const structuredSchema = z.union([itemsSchema, z.looseObject({ sources: itemsSchema })]);
const HEADING = /^(?:url|domain|source|site|website|host|hostname|address)s?$/i;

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

/** A spreadsheet's export works too: the column that is headed as addresses, or else looks like one. */
export function sourcesInLines(text: string): ListedSource[] {
  const rows = text
    .split('\n')
    .map((line, index) => ({ line: index + 1, cells: cellsOf(line) }))
    .filter(({ cells }) => cells.some(Boolean));
  const headed = rows
    .slice(0, 5)
    .findIndex(({ cells }) => cells.some((cell) => HEADING.test(cell)));
  const column = rows[headed]?.cells.findIndex((cell) => HEADING.test(cell));
  return rows
    .slice(headed + 1)
    .map(({ line, cells }) => ({ url: addressIn(cells, column) ?? '', line }))
    .filter(({ url }) => url !== '');
}

function addressIn(cells: string[], column: number | undefined): string | undefined {
  if (column !== undefined) return cells[column];
  return cells.find((cell) => /^\S+[.:]\S+$/.test(cell)) ?? cells.find(Boolean);
}

function cellsOf(line: string): string[] {
  const content = line.replace(/(?:^|\s)#.*/, '').replace(/^ *[-*] +/, '');
  // A comma within a lone URL's query separates nothing.
  if (/^\s*https?:\/\/[^\s,;"]*\?\S*\s*$/i.test(content)) return [content.trim()];
  const cells = `,${content}`.matchAll(/[,;\t] *(?:"((?:[^"]|"")*)"|([^,;\t]*))/g);
  return [...cells].map(([, quoted, plain = '']) => (quoted ?? plain).trim());
}
