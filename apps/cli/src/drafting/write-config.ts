import { existsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { composeHosted } from '@waypost/cards';
import { HOSTED_PROTOCOLS, settingsSchema, sourceUrl } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { loadConfig, readTextFile, VERSION } from '@waypost/runtime';
import type { Document } from 'yaml';
import { readSourceList } from '../commands/sources/source-list';
import { CommandError, markFailed, messageOf } from '../exit';
import { commandLine } from '../invocation';
import { count, indent, note, print, progress, safe, table } from '../terminal';
import { validOrThrow } from '../users-files';
import { existingConfig, newConfig, withDrafts } from './config-text';
import { freeName } from './draft';
import type { Drafts, ServiceDraft } from './draft';
import { draftFromCommand } from './from-command';
import { draftFromUrls } from './from-urls';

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
  const drafts = fittedToTarget(await gatherDrafts(words, options, target.settings), target);
  const { services, sources, failures } = drafts;
  if (failures.length > 0) {
    note(
      `${count(failures.length, 'URL')} could not be read:`,
      ...failures.map(({ url, reason }) => `  ${safe(url)}: ${safe(reason)}`),
      '',
    );
    if (services.length + sources.length === 0) throw new CommandError('Nothing was written');
    markFailed();
  }

  const text = withDrafts(target.document, drafts);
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
  if (services.length > 0) say('', ...visibilityNotice(services, target.settings));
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
  settings: Settings,
): Promise<Drafts> {
  if (options.stdio)
    return { services: [await draftFromCommand(words)], sources: [], failures: [] };
  const listed = options.from === undefined ? [] : await readSourceList(options.from);
  const outbound = new Outbound({ settings: () => settings, version: VERSION });
  return draftFromUrls([...words, ...listed.map(({ url }) => url)], {
    outbound,
    headers: options.header,
    onProgress: (done, total) => progress(`Read ${done} of ${count(total, 'URL')}`),
  }).finally(() => outbound.close());
}

/** Leaves out what the file already has, gives each service a name of its own, and notes its problems. */
function fittedToTarget(drafts: Drafts, { names, urls, settings }: Target): Drafts {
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
      const { problems } = composeHosted({ declaration, readings: draft.readings, settings });
      return {
        ...draft,
        declaration,
        notes: [...draft.notes, ...problems.map(({ message }) => message)],
      };
    });
  return { ...drafts, services, sources: drafts.sources.filter((url) => isNew([comparable(url)])) };
}

function urlsOf(declaration: ServiceDraft['declaration']): string[] {
  return HOSTED_PROTOCOLS.flatMap((protocol) => declaration[protocol]?.url ?? []).map(comparable);
}

function comparable(url: string): string {
  return sourceUrl(url) ?? url;
}

function visibilityNotice(drafts: ServiceDraft[], settings: Settings): string[] {
  const { visibility } = settings.defaults;
  const rows = drafts.flatMap(({ declaration, readings }) =>
    composeHosted({ declaration, readings, settings }).service.interfaces.map((iface) => [
      declaration.name,
      iface.protocol,
      count(iface.capabilities.length, 'capability', 'capabilities'),
      iface.endpoint ?? iface.transport,
    ]),
  );
  const lead =
    visibility === 'public'
      ? 'These will be public, with their descriptions, schemas and addresses. Set visibility: private to hide one.'
      : `These will be ${visibility}, as the file's defaults say.`;
  const notes = drafts.flatMap(({ declaration, notes: own }) =>
    own.map((text) => `${declaration.name}: ${safe(text)}`),
  );
  return [lead, indent(table(rows)), ...(notes.length > 0 ? ['', ...notes] : [])];
}
