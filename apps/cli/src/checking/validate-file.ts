import { readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { decodeText, parseJson, reportDocument, strictly } from '@waypost/cards';
import { isJsonObject } from '@waypost/model';
import type { Problem, Validation } from '@waypost/model';
import { loadConfig, readFailure } from '@waypost/runtime';

export interface FileReport extends Validation {
  file: string;
  /** How many a configuration declares. */
  services?: number;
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
  return isJsonObject(host) && ('domain' in host || 'publicUrl' in host);
}

async function reportConfig(file: string): Promise<Omit<FileReport, 'file'>> {
  // A CI job that only checks the file need not have its secrets.
  const { config, problems } = await loadConfig(file, process.env, { unsetVariables: 'warn' });
  const unread = problems.some(
    (problem) => problem.file === file && ['unreadable', 'syntax'].includes(problem.code),
  );
  if (unread) return { ...NOTHING_READ, problems };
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
