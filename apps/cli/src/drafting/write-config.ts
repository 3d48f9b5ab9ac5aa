import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { HOSTED_PROTOCOLS, settingsSchema, sourceUrl } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { loadConfig, readTextFile, VERSION } from '@waypost/runtime';
import type { Document } from 'yaml';
import { CommandError, markFailed, messageOf } from '../exit';
import { commandLine } from '../invocation';
import { count, note, print, progress, safe, warn } from '../terminal';
import { validOrThrow } from '../users-files';
import { asWritten, existingConfig, newConfig, withDrafts } from './config-text';
import { freeName } from './draft';
import type { Drafts, ServiceDraft } from './draft';
import { draftFromCommand } from './from-command';
import { draftFromHost, leftOutNotice } from './from-host';
import { draftFromUrls } from './from-urls';
import { planImport } from './hosts/plan-import';
import { readFrom } from './read-from';
import { summaryLines, withProblems } from './summary';

export interface InitOptions {
  output: string;
  from?: string;
  stdio?: boolean;
  append?: boolean;
  force?: boolean;
  header?: Record<string, string>;
  host: Settings['host'];
}

/** The file that is written to, as it stands. */
interface Target {
  document: Document;
  settings: Settings;
  names: Set<string>;
  /** The URLs of the services and sources that it already has. */
  urls: Set<string>;
}

export async function writeConfig(words: string[], options: InitOptions): Promise<void> {
  const { output } = options;
  const target = await openTarget(options);
  const gathered = await gatherDrafts(words, options, target);
  const services = gathered.services.map((draft) => withProblems(draft, target.settings));
  const { sources, failures } = gathered;
  if (services.some(({ isUnread }) => isUnread)) markFailed();
  if (failures.length > 0) {
    note(
      `${count(failures.length, 'URL')} could not be read:`,
      ...failures.map(({ url, reason }) => `  ${safe(url)}: ${safe(reason)}`),
      '',
    );
    if (services.length + sources.length === 0) throw new CommandError('Nothing was written');
    markFailed();
  }

  const text = withDrafts(target.document, { ...gathered, services });
  if (output === '-') print(text.trimEnd());
  else {
    await writeFile(output, text, { flag: options.force || options.append ? 'w' : 'wx' }).catch(
      (error: unknown) => {
        throw new CommandError(`${output} could not be written: ${messageOf(error)}`);
      },
    );
  }
  const say = output === '-' ? note : print;
  if (output !== '-')
    say(
      `Wrote ${count(services.length, 'service')} and ${count(sources.length, 'source')} to ${output}.`,
    );
  if (services.length > 0) say(...summaryLines(services, target.settings));
  if (output !== '-')
    say('', `Look it over, then start it: ${commandLine('serve', '--config', output)}`);
}

async function openTarget({ output, append, force, host }: InitOptions): Promise<Target> {
  const exists = output !== '-' && existsSync(output);
  if (exists && !append && !force) {
    throw new CommandError(`${output} already exists`, {
      hint: 'Give --append to add to it, or --force to replace it.',
    });
  }
  if (!exists || !append) {
    return {
      document: newConfig(host),
      settings: settingsSchema.parse({ host }),
      names: new Set(),
      urls: new Set(),
    };
  }
  const { config, problems } = await loadConfig(output, process.env, {
    unsetVariables: 'warn',
    readKeys: false,
  });
  if (!config && problems.every(({ severity }) => severity !== 'error')) {
    validOrThrow(true, problems);
    throw new CommandError(`${output} can be added to once the variables above are set`);
  }
  const { settings, services, sources } = validOrThrow(config, config ? [] : problems);
  const read = await readTextFile(output);
  if ('failure' in read) throw new CommandError(`${output}: ${read.failure}`);
  const declarations = services.map(({ declaration }) => declaration);
  return {
    document: existingConfig(read.text, output),
    settings,
    names: new Set(declarations.map(({ name }) => name)),
    urls: new Set([...declarations.flatMap(urlsOf), ...sources.map(({ url }) => comparable(url))]),
  };
}

async function gatherDrafts(
  words: string[],
  options: InitOptions,
  target: Target,
): Promise<Drafts> {
  if (options.stdio) {
    const services = [await draftFromCommand(words)];
    return fittedToTarget({ services, sources: [], failures: [] }, target);
  }
  const { urls = [], entries = [] } =
    options.from === undefined ? {} : await readFrom(options.from);
  const plan = planImport(entries, { names: target.names, ...asWritten(target.document) });
  const leftOut = leftOutNotice(plan);
  if (leftOut.length > 0) note(...leftOut);
  const usable = words.length + plan.servers.length + plan.known.length + plan.failures.length;
  if (entries.length > 0 && usable === 0)
    throw new CommandError('Nothing was written, since the file has no remote server to import');
  if (options.header && entries.length > 0)
    warn('--header is not sent to imported servers, which have their own.');
  for (const { written, variables } of plan.servers)
    if (variables.length === 0) target.urls.add(comparable(written.url));

  const outbound = new Outbound({ settings: () => target.settings, version: VERSION });
  const onProgress = (done: number, total: number): void =>
    progress(`Read ${done} of ${count(total, 'URL')}`);
  try {
    const imported = await draftFromHost(plan.servers, { outbound, onProgress });
    const headers = options.header;
    const detected = await draftFromUrls([...words, ...urls], { outbound, headers, onProgress });
    const { services, sources, failures } = fittedToTarget(detected, target);
    return {
      services: [...imported, ...services],
      sources,
      failures: [...plan.failures, ...failures],
    };
  } finally {
    await outbound.close();
  }
}

/** Leaves out what the file already has, and gives each service a name of its own. */
function fittedToTarget(drafts: Drafts, { names, urls }: Target): Drafts {
  const isNew = (own: string[]): boolean => {
    const known = own.length > 0 && own.every((url) => urls.has(url));
    if (known) note(`${safe(own.join(' and '))} is already in the file.`);
    for (const url of own) urls.add(url);
    return !known;
  };
  const services = drafts.services
    .filter(({ declaration }) => isNew(urlsOf(declaration)))
    .map((draft) => {
      const declaration = { ...draft.declaration, name: freeName(draft.declaration.name, names) };
      return { ...draft, declaration };
    });
  return { ...drafts, services, sources: drafts.sources.filter((url) => isNew([comparable(url)])) };
}

function urlsOf(declaration: ServiceDraft['declaration']): string[] {
  return HOSTED_PROTOCOLS.flatMap((protocol) => declaration[protocol]?.url ?? []).map(comparable);
}

function comparable(url: string): string {
  return sourceUrl(url) ?? url;
}
