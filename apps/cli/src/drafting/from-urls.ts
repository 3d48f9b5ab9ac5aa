import { detectService, MemoryCache, resolveSource } from '@waypost/discovery';
import type { Outbound } from '@waypost/outbound';
import { sourceUrl, sourceUrlSchema } from '@waypost/model';
import type { Drafts, ServiceDraft } from './draft';

export interface Detecting {
  outbound: Outbound;
  headers?: Record<string, string>;
  onProgress: (done: number, total: number) => void;
}

type Found = ServiceDraft | { source: string } | Drafts['failures'][number];

const AT_ONCE = 8;

/** Detects what each URL speaks. The drafts keep the order of the URLs. */
export async function draftFromUrls(typed: string[], options: Detecting): Promise<Drafts> {
  const urls = [...new Set(typed.map((text) => withScheme(text)))];
  const found: Found[] = [];
  const waiting = urls.entries();
  let done = 0;
  const lane = async (): Promise<void> => {
    for (const [index, url] of waiting) {
      found[index] = await detect(url, options);
      options.onProgress(++done, urls.length);
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, lane));
  return {
    services: found.filter((one) => 'declaration' in one),
    sources: found.flatMap((one) => ('source' in one ? one.source : [])),
    failures: found.filter((one) => 'reason' in one),
  };
}

/** `billing:8080` is a service inside a network, where plain HTTP is the rule. */
function withScheme(typed: string): string {
  const inside = /^[\w-]+:\d+(?:\/|$)|^[\d.]+(?::\d+)?(?:\/|$)/.test(typed.trim());
  const url = sourceUrl(inside ? `http://${typed.trim()}` : typed);
  return url?.replace(/^(\w+:\/\/[^/]+)\/$/, '$1') ?? typed;
}

async function detect(url: string, { outbound, headers }: Detecting): Promise<Found> {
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
  { outbound, headers }: Omit<Detecting, 'onProgress'>,
): Promise<boolean> {
  const source = { url, headers, namedBy: 'operator', live: false } as const;
  // One page of a registry is proof enough.
  const enough = new AbortController();
  const onProgress = (documents: number): void => (documents > 50 ? enough.abort() : undefined);
  const options = { outbound, cache: new MemoryCache(), signal: enough.signal, onProgress };
  return (await resolveSource(source, options)).outcome !== 'failed';
}

function variableFor(header: string): string {
  return `READ_WITH_${header.toUpperCase().replaceAll(/\W/g, '_')}`;
}
