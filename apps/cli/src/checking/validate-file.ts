import { readFile, stat } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText, parseJson, reportDocument, strictly } from '@waypost/cards';
import { HOSTED_PROTOCOLS, isJsonObject } from '@waypost/model';
import type { Problem, Validation } from '@waypost/model';
import { loadConfig, loadTeamFile, loadTeamFolder, readFailure } from '@waypost/runtime';
import { isTeamFile } from '../gitops/team-file';

export interface FileReport extends Validation {
  file: string;
  /** How many a configuration, a team's file or a folder of them declares. */
  services?: number;
  toolsets?: number;
  teams?: string[];
  /** A problem of a configuration names its `file`, which may be a team's. */
  problems: (Problem & { file?: string })[];
}

const NOTHING_READ = { readable: false, kind: null, endpoints: [], capabilities: [] };

export async function validateFile(
  file: string,
  { strict }: { strict?: boolean },
): Promise<FileReport> {
  const report = await reportFile(file);
  return { file, ...report, ...(strict && strictly(report)) };
}

async function reportFile(file: string): Promise<Omit<FileReport, 'file'>> {
  let bytes: Uint8Array;
  try {
    if (file !== '-' && (await stat(file)).isDirectory()) return await reportFolder(file);
    bytes = await (file === '-' ? buffer(process.stdin) : readFile(file));
  } catch (error) {
    const message = /^https?:\/\//.test(file)
      ? 'This command reads files. For a URL, use inspect.'
      : `${readFailure(error)}.`;
    return {
      ...NOTHING_READ,
      problems: [{ severity: 'error', code: 'unreadable', path: '', message }],
    };
  }
  const report = reportDocument(bytes, { fileName: resolve(file) });
  // A faulty OpenAPI document is often YAML too, and its own problem is the one to tell.
  const isKnown =
    report.readable || ['invalid-document', 'too-large'].includes(report.problems[0]?.code ?? '');
  return isKnown || file === '-' || !isConfig(file, bytes) ? report : reportConfig(file);
}

function isConfig(file: string, bytes: Uint8Array): boolean {
  const name = basename(file);
  if (/^waypost\.|\.ya?ml$/i.test(name)) return true;
  const parsed = parseJson(bytes);
  if (!('json' in parsed)) return /^host:/m.test(decodeText(bytes.subarray(0, 65_536)).text);
  const host = isJsonObject(parsed.json) && parsed.json.host;
  if (isJsonObject(host)) return 'domain' in host || 'publicUrl' in host;
  return declaresServices(parsed.json);
}

/** Whether JSON has the shape of a team's file. */
function declaresServices(json: unknown): boolean {
  if (isJsonObject(json) && Array.isArray(json.toolsets)) return true;
  const services = isJsonObject(json) ? json.services : json;
  const isDeclaration = (one: unknown): boolean =>
    isJsonObject(one) && HOSTED_PROTOCOLS.some((protocol) => protocol in one);
  return Array.isArray(services) && (services.length === 0 || services.some(isDeclaration));
}

async function reportConfig(file: string): Promise<Omit<FileReport, 'file'>> {
  // A CI job that only checks the file need not have its secrets.
  const { config, problems } = await loadConfig(file, process.env, { unsetVariables: 'warn' });
  const unread = problems.some(
    (problem) => problem.file === file && ['unreadable', 'syntax'].includes(problem.code),
  );
  if (unread) return { ...NOTHING_READ, problems };
  if (isTeamFile(file, problems)) {
    const { value, problems: own } = await loadTeamFile(file);
    return reportTeams('team-file', value ? [{ ...value, team: value.owner }] : [], own);
  }
  return {
    readable: true,
    kind: 'config',
    name: config?.settings.host.name,
    services: config?.services.length,
    endpoints: [],
    capabilities: [],
    problems,
  };
}

async function reportFolder(folder: string): Promise<Omit<FileReport, 'file'>> {
  const { value, problems } = await loadTeamFolder(folder, { namesAcrossFiles: true });
  return value ? reportTeams('team-folder', value, problems) : { ...NOTHING_READ, problems };
}

/** A file with an error has no team, and is not counted. */
function reportTeams(
  kind: string,
  files: { team?: string; services: unknown[]; toolsets: unknown[] }[],
  problems: FileReport['problems'],
): Omit<FileReport, 'file'> {
  const teams = [...new Set(files.flatMap(({ team }) => team ?? []))];
  const counts = teams.length > 0 && {
    teams,
    services: files.flatMap(({ services }) => services).length,
    toolsets: files.flatMap(({ toolsets }) => toolsets).length || undefined,
  };
  return { ...NOTHING_READ, readable: true, kind, ...counts, problems };
}
