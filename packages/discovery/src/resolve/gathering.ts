import type { Evidence } from '@waypost/model';
import type { Crawl, Unread } from '../documents/crawl';

/** A link that is dead, or closed to Waypost, must not keep a source from ever removing anything. */
const LISTS_NOTHING = [
  'not-found',
  'bad-url',
  'blocked',
  'address-refused',
  'robots-disallowed',
  'needs-auth',
  'other-format',
];

/** What a crawl has learned besides its listings: where its evidence has holes. */
export class Gathering {
  complete = true;
  readonly unreadUrls = new Set<string>();
  readonly unreadCatalogs = new Set<string>();
  readonly unreadIdentifiers = new Set<string>();
  readonly withdrawn: Evidence['withdrawn'] = [];
  /** AI Cards whose catalog links their native cards to them. They say all there is to know. */
  readonly wholeCards = new Set<string>();
  /** The result rests on keys, which may be withdrawn, and signatures, which may expire. */
  perishable = false;
  private limitReported = false;

  constructor(
    readonly crawl: Crawl,
    /** Whether running servers may be asked for their lists. */
    readonly live: boolean,
  ) {}

  unread(read: Unread, severity: 'error' | 'warning' = 'error'): void {
    if (read.miss.code === 'crawl-limit') {
      // Said once: every further address meets the same limit.
      if (!this.limitReported) this.crawl.report(read);
      this.limitReported = true;
      this.complete = false;
      return;
    }
    const { want, miss } = read;
    this.unreadUrls.add(want.url);
    if (want.purpose === 'catalog' && want.listed && !LISTS_NOTHING.includes(miss.code))
      this.unreadCatalogs.add(want.url);
    this.crawl.report(read, severity);
  }
}
