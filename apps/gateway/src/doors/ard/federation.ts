import { parseJson } from '@waypost/cards';
import { termOf, wordsOf } from '@waypost/matching';
import { isJsonObject, publicLink } from '@waypost/model';
import type { SearchHit } from '@waypost/model';
import type { GuardedClient } from '@waypost/outbound';
import { asUri, conformingEntry } from './entry';
import { MAX_PAGE_SIZE } from './schemas';
import type { ArdQuery, ArdReferral, ArdResult } from './schemas';

export const REGISTRY_TYPE = 'application/ai-registry+json';

const COMPARED_CHARACTERS = 1000;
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
      source: source ?? asUri(registry) ?? registry,
    };
  });
}

/**
 * One list, best first, with each identifier once. Of duplicates, our own result is kept,
 * or else the best. It takes the first page of each registry, ours included, so the
 * order is the same whichever page of it is asked for.
 */
export function mergeResults(own: ArdResult[], others: ArdResult[]): ArdResult[] {
  const merged = new Map<string, ArdResult>();
  const add = (result: ArdResult): void => {
    if (!merged.has(result.identifier)) merged.set(result.identifier, result);
  };
  [...own, ...others.toSorted(bestFirst)].forEach(add);
  return [...merged.values()].toSorted(bestFirst);
}

function termsOf(...texts: unknown[]): Set<string> {
  const text = texts
    .flat()
    .filter((part) => typeof part === 'string')
    .join(' ');
  return new Set(wordsOf(text.slice(0, COMPARED_CHARACTERS)).flatMap((word) => termOf(word) ?? []));
}

/**
 * Another registry scores its own results. One that repeats the name of a hosted hit, and has no
 * further word of the need, gets no more than that hit's score.
 */
export function capImitations(
  hosted: SearchHit[],
  foreign: ArdResult[],
  need: string,
): ArdResult[] {
  const wanted = [...termsOf(need)];
  const originals = hosted.map(({ capability, entry, score }) => ({
    names: [termsOf(capability), termsOf(entry?.displayName)].filter(({ size }) => size > 0),
    terms: termsOf(capability, entry?.displayName, entry?.description, entry?.tags),
    score: Math.round(score * 100),
  }));
  return foreign.map((result) => {
    const own = termsOf(result.displayName, result.capabilities, result.description, result.tags);
    const met = wanted.filter((term) => own.has(term));
    const original = originals.find(
      ({ names, terms }) =>
        names.some((name) => [...name].every((term) => own.has(term))) &&
        met.every((term) => terms.has(term)),
    );
    return original ? { ...result, score: Math.min(result.score, original.score) } : result;
  });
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
