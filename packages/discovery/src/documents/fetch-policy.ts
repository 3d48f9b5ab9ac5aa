import type { Limits } from '@waypost/model';
import type { FetchFailure } from '@waypost/outbound';
import { CircuitBreaker } from './circuit-breaker';
import type { FetchRequest, FetchResult } from './fetch-request';
import { readRobots, robotsUrl } from './robots';
import type { Robots } from './robots';

export interface FetchPolicyOptions {
  limits: Limits;
  /** Default: ignore. With `read` its catalogs are found, but its rules stop nothing. */
  robots?: 'obey' | 'read' | 'ignore';
  isBlocked?: (hostname: string) => boolean;
}

const MIN_CRAWL_BYTES = 128 * 1024 * 1024;
const DOCUMENTS_IN_CRAWL_BYTES = 8;

/** Uses of one document that do not count toward `limits.repeatedBytes`: a few are normal. */
const FREE_COPIES = 10;

/** The most that the documents of one crawl take. */
export function crawlBytes({ documentBytes }: Limits): number {
  return Math.max(MIN_CRAWL_BYTES, DOCUMENTS_IN_CRAWL_BYTES * documentBytes);
}

/** Decides whether a crawl may request an address: blocks, robots.txt, failing hosts and the crawl's limits. */
export class FetchPolicy {
  readonly breaker = new CircuitBreaker();
  private readonly rules = new Map<string, Promise<Robots>>();
  private bytes = 0;
  private readonly copies = new Map<Uint8Array, number>();
  private repeatedBytes = 0;

  constructor(
    private readonly options: FetchPolicyOptions,
    private readonly get: (request: FetchRequest) => Promise<FetchResult>,
  ) {}

  blocked({ hostname }: URL): FetchFailure | undefined {
    if (!this.options.isBlocked?.(hostname.replace(/\.$/, ''))) return undefined;
    return { code: 'blocked', message: `An operator has blocked ${hostname}` };
  }

  /** Every document of a crawl stays in memory until it ends. */
  count(body: Uint8Array): void {
    this.bytes += body.length;
  }

  /** Counts one more use of a document, since each service that shares it is stored with a copy. */
  countCopy(body: Uint8Array): FetchFailure | undefined {
    const copies = (this.copies.get(body) ?? 1) + 1;
    this.copies.set(body, copies);
    if (copies > FREE_COPIES) {
      const { repeatedBytes } = this.options.limits;
      if (this.repeatedBytes + body.length > repeatedBytes) {
        const message = `So many entries share documents that their copies pass ${repeatedBytes} bytes (limits.repeatedBytes). The rest are listed from their own text`;
        return { code: 'repeat-limit', message };
      }
      this.repeatedBytes += body.length;
    }
    this.count(body);
    return this.overLimit(0);
  }

  overLimit(documents: number): FetchFailure | undefined {
    const { crawlDocuments } = this.options.limits;
    const maxBytes = crawlBytes(this.options.limits);
    if (documents < crawlDocuments && this.bytes < maxBytes) return undefined;
    const reached =
      this.bytes < maxBytes
        ? `${crawlDocuments} documents (limits.crawlDocuments)`
        : `${maxBytes} bytes (it grows with limits.documentBytes)`;
    return { code: 'crawl-limit', message: `The crawl ended at its limit of ${reached}` };
  }

  async forbidden(url: URL, { purpose }: FetchRequest): Promise<FetchFailure | undefined> {
    const obeys = this.options.robots === 'obey' && purpose !== 'robots';
    return (obeys ? (await this.robots(url)).refusal(url) : undefined) ?? this.breaker.refusal(url);
  }

  robotsUrls(): string[] {
    return [...this.rules.keys()];
  }

  async robots(site: URL): Promise<Robots> {
    const { robots = 'ignore' } = this.options;
    if (robots === 'ignore') return { refusal: () => undefined, catalogs: [] };
    const url = robotsUrl(site);
    const rules =
      this.rules.get(url) ??
      this.get({ url, purpose: 'robots' }).then((fetched) =>
        readRobots(url, { ...fetched, redirects: fetched.step.redirects }),
      );
    this.rules.set(url, rules);
    return rules;
  }
}
