import { detectService, MemoryCache, resolveSource } from '@waypost/discovery';
import { sourceUrl, sourceUrlSchema } from '@waypost/model';
import type { Outbound } from '@waypost/outbound';
import pMap from 'p-map';
import type { Drafts, ServiceDraft } from './draft';

export interface DetectOptions {
  outbound: Outbound;
  headers?: Record<string, string>;
  onProgress: (done: number, total: number) => void;
}

type DetectResult = ServiceDraft | { source: string } | Drafts['failures'][number];

export const CONCURRENCY = 8;

/** Detects what each URL speaks. The drafts keep the order of the URLs. */
export async function draftFromUrls(typed: string[], options: DetectOptions): Promise<Drafts> {
  const urls = [...new Set(typed.map((text) => withScheme(text)))];
  let done = 0;
  const detectOne = async (url: string): Promise<DetectResult> => {
    const result = await detect(url, options);
    options.onProgress(++done, urls.length);
    return result;
  };
  const found = await pMap(urls, detectOne, { concurrency: CONCURRENCY });
  return {
    services: found.filter((one) => 'declaration' in one),
    sources: found.flatMap((one) => ('source' in one ? one.source : [])),
    failures: found.filter((one) => 'reason' in one),
  };
}

/** `billing:8080` is a service inside a network, where plain HTTP is usual. */
function withScheme(typed: string): string {
  const inside = /^[\w-]+:\d+(?:\/|$)|^[\d.]+(?::\d+)?(?:\/|$)/.test(typed.trim());
  const url = sourceUrl(inside ? `http://${typed.trim()}` : typed);
  return url?.replace(/^(\w+:\/\/[^/]+)\/$/, '$1') ?? typed;
}

async function detect(url: string, { outbound, headers }: DetectOptions): Promise<DetectResult> {
  const { error } = sourceUrlSchema.safeParse(url);
  if (error)
    return { url: url.replace(/\/\/[^/]*@/, '//'), reason: error.issues[0]?.message ?? '' };
  const { declaration, readings, problems } = await detectService(url, {
    outbound,
    namedBy: 'operator',
    headers,
  });
  if (!declaration) {
    const { code, message } = problems[0] ?? { code: '', message: '' };
    const isSource = code === 'not-found' && (await listsServices(url, { outbound, headers }));
    return isSource ? { source: url } : { url, reason: message };
  }

  const notes = problems
    .filter(({ severity, code }) => severity === 'error' || code === 'needs-auth')
    .map(({ message }) => message);
  if (!headers) return { declaration, readings, notes };
  const names = Object.keys(headers);
  const references = Object.fromEntries(names.map((name) => [name, `\${${variableFor(name)}}`]));
  notes.push(
    `Set ${names.map(variableFor).join(' and ')} in the environment: secrets are not written to the file.`,
  );
  return { declaration, readings, notes, headers: references };
}

async function listsServices(
  url: string,
  { outbound, headers }: Omit<DetectOptions, 'onProgress'>,
): Promise<boolean> {
  const source = { url, headers, namedBy: 'operator', live: false } as const;
  // The first documents show that it is a source, so a large one is not read to its end.
  const enough = new AbortController();
  const onProgress = (documents: number): void => (documents > 50 ? enough.abort() : undefined);
  const options = { outbound, cache: new MemoryCache(), signal: enough.signal, onProgress };
  return (await resolveSource(source, options)).outcome !== 'failed';
}

function variableFor(header: string): string {
  return `READ_WITH_${header.toUpperCase().replaceAll(/\W/g, '_')}`;
}
