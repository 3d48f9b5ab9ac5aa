import { isIP } from 'node:net';
import {
  HOSTED_PROTOCOLS,
  isJsonObject,
  isLoopbackHost,
  isWithinDomain,
  parseHttpUrl,
  sourceUrl,
} from '@waypost/model';
import type { HostedProtocol } from '@waypost/model';
import { shortPath } from './problems';
import type { Findings, Path } from './problems';
import type { CheckedFile } from './yaml-file';

// These rules span several values. They read drafts, so that a file's faults all show at once.

type Draft = Pick<CheckedFile<unknown>, 'draft' | 'findings'>;

interface Named {
  name: unknown;
  path: Path;
  findings: Findings;
}

/** The lists of a declared interface in which no name may repeat, each with its word for an item. */
const LISTS_WITH_UNIQUE_NAMES: Record<HostedProtocol, Record<string, string>> = {
  a2a: {},
  mcp: { tools: 'tool' },
  openapi: {},
  skill: {},
};

export function valueAt(draft: unknown, ...path: string[]): unknown {
  return path.reduce((value, key) => (isJsonObject(value) ? value[key] : undefined), draft);
}

function listAt(draft: unknown, ...path: string[]): unknown[] {
  const value = valueAt(draft, ...path);
  return Array.isArray(value) ? value : [];
}

function reportRepeats(what: string, items: Named[]): void {
  const firsts = new Map<unknown, Named>();
  for (const item of items.filter(({ name }) => typeof name === 'string')) {
    const first = firsts.get(item.name) ?? item;
    firsts.set(item.name, first);
    if (first === item) continue;
    const file = first.findings === item.findings ? '' : ` of ${shortPath(first.findings.file)}`;
    const message = `This ${what} is already declared, on line ${first.findings.lineOf(first.path)}${file}`;
    item.findings.error(item.path, 'duplicate', message);
  }
}

export function checkServices(files: Draft[]): void {
  const services = files.flatMap(({ draft, findings }) => {
    const path = Array.isArray(draft) ? [] : ['services'];
    return listAt(draft, ...path).map((service, index) => ({
      service,
      name: valueAt(service, 'name'),
      path: [...path, index],
      findings,
    }));
  });
  reportRepeats('name', services);
  const toolsets = files.flatMap(({ draft, findings }) =>
    listAt(draft, 'toolsets').map((toolset, index) => ({
      name: valueAt(toolset, 'name'),
      path: ['toolsets', index],
      findings,
    })),
  );
  reportRepeats('toolset', toolsets);
  for (const { service, path, findings } of services) {
    for (const protocol of HOSTED_PROTOCOLS) {
      for (const [member, what] of Object.entries(LISTS_WITH_UNIQUE_NAMES[protocol])) {
        const items = listAt(service, protocol, member).map((item, index) => ({
          name: valueAt(item, 'name'),
          path: [...path, protocol, member, index],
          findings,
        }));
        reportRepeats(what, items);
      }
    }
  }
}

export function checkSources({ draft, findings }: Draft): void {
  const sources = listAt(draft, 'sources').map((source, index) => {
    const url = valueAt(source, 'url') ?? source;
    return { name: typeof url === 'string' && sourceUrl(url), path: ['sources', index], findings };
  });
  reportRepeats('source', sources);
}

export function checkHost({ draft, findings }: Draft): void {
  const path = ['host', 'publicUrl'];
  const [domain, publicUrl] = [valueAt(draft, 'host', 'domain'), valueAt(draft, ...path)];
  const url = typeof publicUrl === 'string' ? parseHttpUrl(publicUrl) : undefined;
  if (!url || typeof domain !== 'string') return;
  if (/[?#]/.test(url.href)) {
    findings.error(path, 'invalid-value', 'Links are built on it, so it cannot contain "?" or "#"');
  }
  if (findings.isReported(path) || findings.isReported(['host', 'domain'])) return;
  if (isWithinDomain(url.hostname, domain)) return;
  const outcome = isLoopbackHost(url.hostname)
    ? 'only this machine can follow the published links'
    : 'crawlers will list your services as unverified';
  findings.warning(path, 'public-url-elsewhere', `It is not on ${domain}, so ${outcome}`);
}

export function checkNetwork({ draft, findings }: Draft): void {
  listAt(draft, 'network', 'allow').forEach((allowed, index) => {
    if (typeof allowed !== 'string' || !allowed.includes('/') || isRange(allowed)) return;
    const message = 'Expected a range such as 10.20.0.0/16, or a hostname with no scheme or path';
    findings.error(['network', 'allow', index], 'invalid-value', message);
  });
  const connectTo = valueAt(draft, 'network', 'connectTo');
  for (const host of isJsonObject(connectTo) ? Object.keys(connectTo) : []) {
    if (/^(?:\*|(?:\*\.)?[^\s/*${}]+)$/.test(host)) continue;
    const message = 'Expected a hostname or *.domain, with no scheme, path or variable';
    findings.error(['network', 'connectTo', host], 'invalid-value', message);
  }
}

function isRange(text: string): boolean {
  const [, address = '', bits] = /^(.+)\/(\d+)$/.exec(text) ?? [];
  const family = isIP(address);
  return family !== 0 && Number(bits) <= (family === 4 ? 32 : 128);
}
