import type { Evidence } from '@waypost/model';
import type { Crawl, FailedRead } from '../documents/crawl';

/** A nested catalog that fails so counts as empty. Otherwise its source could never remove a service. */
export const PERMANENT_CODES = [
  'not-found',
  'bad-url',
  'blocked',
  'address-refused',
  'robots-disallowed',
  'needs-auth',
  'other-format',
];

/** Records what a crawl could not read, so that services listed there are not taken as removed. */
export class EvidenceCollector {
  complete = true;
  readonly unreadUrls = new Set<string>();
  readonly unreadCatalogs = new Set<string>();
  readonly unreadIdentifiers = new Set<string>();
  readonly withdrawn: Evidence['withdrawn'] = [];
  /** AI Cards whose catalog links their native cards to them. Their servers need not be asked. */
  readonly completeCards = new Set<string>();
  /** The result can change while its documents do not: a key is withdrawn, a signature expires. */
  needsDailyReread = false;
  private limitReported = false;

  constructor(
    readonly crawl: Crawl,
    /** Whether running servers may be asked for their lists. */
    readonly live: boolean,
  ) {}

  unread(read: FailedRead, severity: 'error' | 'warning' = 'error'): void {
    if (read.failure.code === 'crawl-limit') {
      // Reported once: every further address meets the same limit.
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
