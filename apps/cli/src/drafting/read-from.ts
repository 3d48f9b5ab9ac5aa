import { buffer } from 'node:stream/consumers';
import { decodeText, readTextFile } from '@waypost/runtime';
import { readSourceList } from '../commands/sources/source-list';
import { sourcesInLines } from '../commands/sources/source-table';
import { CommandError } from '../exit';
import { safe } from '../terminal';
import { requireFile } from '../users-files';
import { hostEntries } from './hosts/host-file';
import type { HostEntry } from './hosts/host-file';

/** What `--from` names: a list of URLs, or an MCP host's configuration. Its content tells which. */
export async function readFrom(file: string): Promise<{ urls: string[]; entries: HostEntry[] }> {
  if (file !== '-') requireFile(file);
  const read =
    file === '-' ? { text: decodeText(await buffer(process.stdin)) } : await readTextFile(file);
  if ('failure' in read) throw new CommandError(`${safe(file)}: ${read.failure}`);
  const entries = hostEntries(read.text, file === '-' ? 'Standard input' : safe(file));
  if (entries) return { urls: [], entries };
  // A pipe can be read only once.
  const listed = /\.(?:ya?ml|json)$/i.test(file)
    ? await readSourceList(file)
    : sourcesInLines(read.text);
  return { urls: listed.map(({ url }) => url), entries: [] };
}
