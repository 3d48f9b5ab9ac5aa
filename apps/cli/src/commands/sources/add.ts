import { MAX_SOURCE_BATCH } from '@waypost/model';
import type { SourceBatchResult } from '@waypost/model';
import type { Command } from 'commander';
import { markFailed, UsageError } from '../../exit';
import { commandLine } from '../../invocation';
import { jsonOption } from '../../options';
import { connect } from '../../remote/connect';
import type { Server } from '../../remote/connect';
import { waitForWrite } from '../../remote/wait';
import { count, indent, note, progress, safe, table } from '../../terminal';
import { paragraphs, section, show } from '../../views/show';
import type { Format } from '../../views/show';
import { showCrawled } from './control';
import type { ListedSource } from './source-list';
import { addFieldOptions, fieldsOf } from './subcommand';
import type { FieldOptions } from './subcommand';

/** Half of what the server takes by default in one request. */
const BATCH_BYTES = 512 * 1024;

interface AddOptions extends FieldOptions, Format {
  file?: string;
  wait?: boolean;
}

type Outcome = Omit<SourceBatchResult, 'refused'> & {
  refused: (SourceBatchResult['refused'][number] & { line?: number })[];
};

export function registerAdding(sources: Command): void {
  const command = sources
    .command('add')
    .description('add sources; those that are known already stay as they are')
    .argument('[source...]', 'a domain, or the URL of a site, catalog, card or MCP registry')
    .option(
      '-f, --file <file>',
      'text or CSV with one on each line, or YAML as in sources:; - reads standard input',
    );
  addFieldOptions(command)
    .option('--wait', 'wait for the first crawls')
    .addOption(jsonOption())
    .action(add);
}

async function add(urls: string[], { file, wait, json, ...options }: AddOptions): Promise<void> {
  const given: ListedSource[] = urls.map((url) => ({ url }));
  const listed = file ? await (await import('./source-list')).readSourceList(file) : [];
  const sources = [...given, ...listed].map((source) => ({ ...fieldsOf(options), ...source }));
  const [first] = sources;
  if (!first) throw new UsageError(file ? `${file} lists no source` : 'Give a source, or --file');

  const server = await connect();
  if (file || sources.length > 1) return addMany(server, sources, { wait, json });
  const source = await server.addSource({ body: first });
  if (wait) return showCrawled(server, source, { json });
  show(
    source,
    { json },
    ({ url, crawls }) => `${safe(url)} is ${crawls > 0 ? 'known already' : 'added'}.`,
  );
  if (!json) note(`See its services: ${commandLine('sources', 'show', source.url)}`);
}

function* batchesOf(sources: ListedSource[]): Generator<ListedSource[]> {
  let [batch, bytes]: [ListedSource[], number] = [[], 0];
  for (const source of sources) {
    batch.push(source);
    bytes += Buffer.byteLength(JSON.stringify(source));
    if (batch.length < MAX_SOURCE_BATCH && bytes < BATCH_BYTES) continue;
    yield batch;
    [batch, bytes] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

async function addMany(
  server: Server,
  sources: ListedSource[],
  options: AddOptions,
): Promise<void> {
  const named = sources.filter(({ url }) => url !== '');
  const unnamed = sources
    .filter(({ url }) => url === '')
    .map(({ url, line }) => ({ url, line, code: 'invalid-input', detail: 'It has no address' }));
  const outcome: Outcome = { added: 0, known: 0, refused: unnamed };
  for (const batch of batchesOf(named)) {
    const body = { sources: batch.map(({ line: _line, ...source }) => source) };
    const { added, known, refused } = await server.addSources({ body });
    outcome.added += added;
    outcome.known += known;
    const lines = new Map(batch.map(({ url, line }) => [url, line]));
    outcome.refused.push(...refused.map((one) => ({ ...one, line: lines.get(one.url) })));
    const done = outcome.added + outcome.known + outcome.refused.length;
    progress(
      `Adding sources: ${done.toLocaleString('en')} of ${sources.length.toLocaleString('en')}`,
    );
  }
  if (options.wait) await waitForWrite(server, { sources: named.map(({ url }) => url) });
  show(outcome, options, outcomeView);
  if (outcome.refused.length > 0) markFailed();
}

function outcomeView({ added, known, refused }: Outcome): string {
  const rows = refused.map(({ line, url, detail }) => [
    line ? `line ${line}: ${url}` : url,
    detail,
  ]);
  return paragraphs(
    section('Refused', indent(table(rows))),
    `Added ${count(added, 'source')}; ${known.toLocaleString('en')} known already, ${refused.length.toLocaleString('en')} refused.`,
  );
}
