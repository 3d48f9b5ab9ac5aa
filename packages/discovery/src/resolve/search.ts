import { readJson } from '@waypost/cards';
import { affectsWholeHost } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import type { Crawl, FailedRead, ParsedDocument, ReadResult } from '../documents/crawl';
import { cacheKey } from '../documents/fetch-request';
import type { FetchedDocument, FetchRequest } from '../documents/fetch-request';
import { readPage } from './links';

/** When nothing is found, the failure that comes first here is the one reported. */
const CAUSES_BY_RELEVANCE = [
  'bot-challenge',
  'invalid-json',
  'invalid-document',
  'too-large',
  'too-deep',
  'needs-auth',
  'server-error',
  'robots-disallowed',
  'html',
];
const MALFORMED = ['invalid-json', 'too-large', 'too-deep'];

/** Reads a possible root: a discovery document, or a page with entries in its JSON-LD. */
export async function readRoot(crawl: Crawl, request: FetchRequest): Promise<ReadResult> {
  const read = await crawl.read(request);
  const isPage = request.purpose === 'page' || request.purpose === 'source';
  if (read.ok || !read.found || !isPage) return read;
  const { found } = read;
  const url = found.response.finalUrl;
  const { entries } = readPage(found.body, url);
  const reading = readJson({ entries }, { url, limits: crawl.limits });
  if (entries.length === 0 || reading.kind !== 'catalog') return read;
  Object.assign(found.step, { outcome: 'ok', kind: reading.kind });
  return { ...found, request, reading };
}

/** An index of skills is read as a catalog, but says nothing of its domain's other services. */
export function isCatalog({ reading }: ParsedDocument): boolean {
  return reading.kind === 'catalog' && !reading.ofSkills;
}

/** The addresses tried in looking for a source's documents, and what each gave. */
export class Search {
  readonly roots: ParsedDocument[] = [];
  readonly failures: FailedRead[] = [];
  /** The links that were seen to descriptions of APIs. */
  readonly apiLinks = new Set<string>();
  /** The source's own host is failing, so it gets no more requests. */
  hostFailure?: FailedRead;
  private readonly tried = new Map<string, ReadResult>();

  constructor(
    readonly crawl: Crawl,
    readonly url: URL,
  ) {}

  get hasCatalog(): boolean {
    return this.roots.some(isCatalog);
  }

  /** A domain with a catalog needs no other probing. */
  get isOver(): boolean {
    return this.hasCatalog || this.hostFailure !== undefined;
  }

  /** A failure may have hidden a document, so the next crawl should search again. */
  get isInconclusive(): boolean {
    return this.failures.some(
      ({ failure, request }) =>
        new URL(request.url).origin === this.url.origin &&
        (affectsWholeHost(failure) || [...MALFORMED, 'server-error'].includes(failure.code)),
    );
  }

  /** `accepts` may turn down a document that is about something else. */
  async try(
    url: string,
    purpose: FetchRequest['purpose'],
    accepts: (read: ParsedDocument) => boolean = () => true,
  ): Promise<ReadResult | undefined> {
    const key = cacheKey({ url, purpose });
    if (this.hostFailure || this.tried.has(key)) return this.tried.get(key);
    const read = await readRoot(this.crawl, { url, purpose });
    this.tried.set(key, read);
    if (!read.ok) this.recordFailure(read);
    else if (
      accepts(read) &&
      !this.roots.some(({ response }) => response.digest === read.response.digest)
    ) {
      this.roots.push(read);
    }
    return read;
  }

  /** What an address gave, when that is a page or a text and no discovery document. */
  async page(
    url: string,
    purpose: FetchRequest['purpose'] = 'page',
  ): Promise<FetchedDocument | undefined> {
    const read = await this.try(url, purpose);
    return read && (read.ok ? read : read.found);
  }

  /** Reports malformed documents, even when others were found. */
  reportBroken(): void {
    for (const read of this.failures) {
      if (read.request.purpose !== 'page' && MALFORMED.includes(read.failure.code))
        this.crawl.report(read);
    }
  }

  /** Why nothing was found. */
  cause(advice = 'Publish /.well-known/ai-catalog.json, or give the URL of a card.'): {
    url: string;
    failure: FetchFailure;
  } {
    const documents = this.failures.filter(({ request }) => request.purpose !== 'page');
    const isPlainPage = ({ request, failure }: FailedRead): boolean =>
      request.purpose === 'source' && failure.code === 'html' && documents.length > 1;
    const relevant = documents.filter(
      (read) => read.failure.code !== 'not-found' && !isPlainPage(read),
    );
    const rank = ({ failure }: FailedRead): number =>
      CAUSES_BY_RELEVANCE.indexOf(failure.code) >>> 0;
    const read = this.hostFailure ?? relevant.toSorted((a, b) => rank(a) - rank(b))[0];
    const only = documents.length === 1 ? documents[0] : undefined;
    const { request, failure } = read ?? only ?? {};
    if (request && failure) return { url: request.url, failure };
    const message = `No catalog or card was found at any of ${this.tried.size} addresses. ${advice}`;
    return { url: this.url.href, failure: { code: 'not-found', message } };
  }

  private recordFailure(read: FailedRead): void {
    this.failures.push(read);
    const { request, failure, step } = read;
    // A front page may be slow, or lead to a login elsewhere, while the documents are fine.
    const own = request.purpose !== 'page' && new URL(request.url).origin === this.url.origin;
    if (own && (failure.code === 'blocked' || affectsWholeHost(failure)) && !step.redirects)
      this.hostFailure = read;
  }
}
