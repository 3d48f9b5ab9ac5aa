import { readJson } from '@waypost/cards';
import type { Crawl, Read, Readable, Unread } from '../documents/crawl';
import { isHostTrouble } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import { cacheKey } from '../documents/want';
import type { Found, Want } from '../documents/want';
import { readPage } from './links';

/** From the cause that says most about why nothing was found, to the one that says least. */
const TELLING = [
  'bot-challenge',
  'invalid-json',
  'too-large',
  'too-deep',
  'needs-auth',
  'server-error',
  'robots-disallowed',
  'html',
];
const MENDABLE = ['invalid-json', 'too-large', 'too-deep'];

/** Reads a way in. Besides a document, that may be a page with entries in its JSON-LD. */
export async function readWay(crawl: Crawl, want: Want): Promise<Read> {
  const read = await crawl.read(want);
  const isPage = want.purpose === 'page' || want.purpose === 'source';
  if (read.ok || !read.found || !isPage) return read;
  const { found } = read;
  const url = found.held.finalUrl;
  const { entries } = readPage(found.body, url);
  const reading = readJson({ entries }, { url, limits: crawl.limits });
  if (entries.length === 0 || reading.kind !== 'catalog') return read;
  Object.assign(found.step, { outcome: 'ok', kind: reading.kind });
  return { ...found, want, reading };
}

/** The addresses tried in looking for a source's documents, and what each gave. */
export class Search {
  readonly roots: Readable[] = [];
  readonly misses: Unread[] = [];
  /** The source's own host is in trouble, so nothing more is asked of it. */
  trouble?: Unread;
  private readonly tried = new Map<string, Read>();

  constructor(
    readonly crawl: Crawl,
    readonly url: URL,
  ) {}

  get hasCatalog(): boolean {
    return this.roots.some(({ reading }) => reading.kind === 'catalog');
  }

  /** A domain with a catalog needs no other probing. */
  get isOver(): boolean {
    return this.hasCatalog || this.trouble !== undefined;
  }

  /** Something may have been passed over, so the next crawl should look again. */
  get isDoubtful(): boolean {
    return this.misses.some(
      ({ miss, want }) =>
        new URL(want.url).origin === this.url.origin &&
        (isHostTrouble(miss) || [...MENDABLE, 'server-error'].includes(miss.code)),
    );
  }

  /** `accepts` may turn down a document that is about something else. */
  async try(
    url: string,
    purpose: Want['purpose'],
    accepts: (read: Readable) => boolean = () => true,
  ): Promise<Read | undefined> {
    const key = cacheKey({ url, purpose });
    if (this.trouble || this.tried.has(key)) return this.tried.get(key);
    const read = await readWay(this.crawl, { url, purpose });
    this.tried.set(key, read);
    if (!read.ok) this.noteMiss(read);
    else if (accepts(read) && !this.roots.some(({ held }) => held.digest === read.held.digest)) {
      this.roots.push(read);
    }
    return read;
  }

  /** What an address gave, when that is a page or a text and no discovery document. */
  async page(url: string, purpose: Want['purpose'] = 'page'): Promise<Found | undefined> {
    const read = await this.try(url, purpose);
    return read && (read.ok ? read : read.found);
  }

  /** Documents that are there but broken deserve a word, even when others were found. */
  reportBroken(): void {
    for (const read of this.misses) {
      if (read.want.purpose !== 'page' && MENDABLE.includes(read.miss.code))
        this.crawl.report(read);
    }
  }

  /** Why nothing was found. */
  cause(advice = 'Publish /.well-known/ai-catalog.json, or give the URL of a card.'): {
    url: string;
    miss: FetchFailure;
  } {
    const documents = this.misses.filter(({ want }) => want.purpose !== 'page');
    const isPlainPage = ({ want, miss }: Unread): boolean =>
      want.purpose === 'source' && miss.code === 'html' && documents.length > 1;
    const telling = documents.filter(
      (read) => read.miss.code !== 'not-found' && !isPlainPage(read),
    );
    const rank = ({ miss }: Unread): number => TELLING.indexOf(miss.code) >>> 0;
    const read = this.trouble ?? telling.toSorted((a, b) => rank(a) - rank(b))[0];
    const only = documents.length === 1 ? documents[0] : undefined;
    const { want, miss } = read ?? only ?? {};
    if (want && miss) return { url: want.url, miss };
    const message = `No catalog or card was found at any of ${this.tried.size} addresses. ${advice}`;
    return { url: this.url.href, miss: { code: 'not-found', message } };
  }

  private noteMiss(read: Unread): void {
    this.misses.push(read);
    const { want, miss, step } = read;
    // A front page may be slow, or lead to a login elsewhere, while the documents are fine.
    const own = want.purpose !== 'page' && new URL(want.url).origin === this.url.origin;
    if (own && (miss.code === 'blocked' || isHostTrouble(miss)) && !step.redirects)
      this.trouble = read;
  }
}
