import { parseJson } from '@waypost/cards';
import type { GuardedClient } from '@waypost/discovery';
import { isJsonObject, publicLink } from '@waypost/model';
import { asUri, conformingEntry } from './entry';
import { MAX_PAGE_SIZE } from './schemas';
import type { ArdQuery, ArdReferral, ArdResult } from './schemas';

export const REGISTRY_TYPE = 'application/ai-registry+json';

const DEADLINE_MS = 2000;
const MAX_ANSWER_BYTES = 2 * 1024 * 1024;

/** Gives the answer's JSON, or rejects when there is none by the deadline. */
export type PostJson = (url: string, body: unknown) => Promise<unknown>;

export interface FederatedResults {
  results: ArdResult[];
  /** The registries that failed, were late, or gave something other than a search answer. */
  unanswered: { registry: string; error: unknown }[];
}

/** Asks every registry at once, and keeps what those that answer say. */
export async function askRegistries(
  registries: string[],
  query: ArdQuery,
  post: PostJson,
): Promise<FederatedResults> {
  // With `none`, two registries that name each other cannot loop.
  const body = { query, federation: 'none', pageSize: MAX_PAGE_SIZE };
  const unanswered: FederatedResults['unanswered'] = [];
  const lists = await Promise.all(
    registries.map(async (registry) => {
      try {
        return readResults(await post(searchUrl(registry), body), registry);
      } catch (error) {
        unanswered.push({ registry, error });
        return [];
      }
    }),
  );
  return { results: lists.flat(), unanswered };
}

export async function postJson(
  client: GuardedClient,
  url: string,
  body: unknown,
): Promise<unknown> {
  const answer = await client.request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', accept: 'application/json' },
    body: JSON.stringify(body),
    timeoutMs: DEADLINE_MS,
    maxBytes: MAX_ANSWER_BYTES,
  });
  if (!answer.ok) throw new Error(answer.message);
  if (answer.status !== 200) throw new Error(`It answered with status ${answer.status}`);
  const parsed = parseJson(answer.body);
  return 'json' in parsed ? parsed.json : undefined;
}

function readResults(answer: unknown, registry: string): ArdResult[] {
  if (!isJsonObject(answer) || !Array.isArray(answer.results)) {
    throw new Error('The answer has no list of results');
  }
  return answer.results.slice(0, MAX_PAGE_SIZE).flatMap((item: unknown) => {
    const entry = conformingEntry(item);
    if (!entry) return [];
    const score = typeof entry.score === 'number' ? entry.score : 0;
    const source = typeof entry.source === 'string' ? asUri(entry.source) : undefined;
    return {
      ...entry,
      score: Math.min(100, Math.max(0, Math.round(score))),
      source: source ?? registry,
    };
  });
}

/**
 * One list, best first, with each identifier once. Our own result stands for a duplicate, and
 * among the others the best does. Only the first page of each registry is merged, ours included,
 * so the order is the same whichever page of it is asked for; the rest of ours follows.
 */
export function mergeResults(own: ArdResult[], others: ArdResult[]): ArdResult[] {
  const merged = new Map<string, ArdResult>();
  const add = (result: ArdResult): void => {
    if (!merged.has(result.identifier)) merged.set(result.identifier, result);
  };
  [...own.slice(0, MAX_PAGE_SIZE), ...others.toSorted(bestFirst)].forEach(add);
  const rest = own.slice(MAX_PAGE_SIZE).filter(({ identifier }) => !merged.has(identifier));
  return [...[...merged.values()].toSorted(bestFirst), ...rest];
}

function bestFirst(a: ArdResult, b: ArdResult): number {
  return b.score - a.score;
}

export function referralTo(registry: string): ArdReferral {
  const { hostname, host, port, pathname } = new URL(registry);
  const name = ['registry', port, ...pathname.split(/[^\w.~-]+/)].filter(Boolean).join('-');
  return {
    identifier: `urn:air:${hostname.replace(/[^a-z0-9.-]/g, '-')}:${name}`,
    displayName: host,
    type: REGISTRY_TYPE,
    url: searchUrl(registry),
  };
}

/** People paste the search URL for the base as often as the base itself. */
function searchUrl(registry: string): string {
  return publicLink(registry.replace(/\/search\/*$/, ''), '/search');
}
