import type { Evidence } from '@waypost/model';
import type { Crawl, FailedRead } from '../documents/crawl';

/** A link that is dead, or closed to Waypost, must not keep a source from ever removing anything. */
const PERMANENT_CODES = [
  'not-found',
  'bad-url',
  'blocked',
  'address-refused',
  'robots-disallowed',
  'needs-auth',
  'other-format',
];

/** What a crawl has learned besides its listings: where its evidence has holes. */
export class EvidenceCollector {
  complete = true;
  readonly unreadUrls = new Set<string>();
  readonly unreadCatalogs = new Set<string>();
  readonly unreadIdentifiers = new Set<string>();
  readonly withdrawn: Evidence['withdrawn'] = [];
  /** AI Cards whose catalog links their native cards to them. They say all there is to know. */
  readonly completeCards = new Set<string>();
  /** The result rests on keys, which may be withdrawn, and signatures, which may expire. */
  needsDailyReread = false;
  private limitReported = false;

  constructor(
    readonly crawl: Crawl,
    /** Whether running servers may be asked for their lists. */
    readonly live: boolean,
  ) {}

  unread(read: FailedRead, severity: 'error' | 'warning' = 'error'): void {
    if (read.failure.code === 'crawl-limit') {
      // Said once: every further address meets the same limit.
      if (!this.limitReported) this.crawl.report(read);
      this.limitReported = true;
      this.complete = false;
      return;
    }
    const { request, failure } = read;
    this.unreadUrls.add(request.url);
    if (request.purpose === 'catalog' && request.listed && !PERMANENT_CODES.includes(failure.code))
      this.unreadCatalogs.add(request.url);
    this.crawl.report(read, severity);
  }
}
