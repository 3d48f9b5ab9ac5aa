import type { DocumentCache, InspectionRound, TraceStep } from '@waypost/model';
import type { GuardedClient } from '@waypost/outbound';
import type { FetchRequest, LoadResult } from '../documents/fetch-request';
import { loadHttp } from '../documents/load-http';
import { CrawlYielded } from '../documents/request-scheduler';
import type { RequestScheduler } from '../documents/request-scheduler';
import { ResponseCache } from '../documents/response-cache';
import type { CachedResponse } from '../documents/response-cache';
import { readRobots, robotsUrl } from '../documents/robots';

const MAX_CHECKS_IN_ROUND = 20;

/** Requests that an inspection makes and a client would not. They never write to the cache. */
export class ExtraChecks {
  requests = 0;
  private readonly cache: ResponseCache;
  /** Digests of cached copies that are known to be out of date. */
  private readonly outdated = new Set<string>();

  constructor(
    private readonly client: GuardedClient,
    cache: DocumentCache,
    private readonly scheduler: RequestScheduler,
    private readonly signal?: AbortSignal,
  ) {
    this.cache = new ResponseCache(cache);
  }

  /** Those documents that came fresh from the cache, of which the server has another version. */
  async hidden(steps: TraceStep[]): Promise<InspectionRound['hidden']> {
    const fresh = steps.filter(({ via, purpose }) => via === 'fresh' && purpose !== 'robots');
    const found = await Promise.all(
      fresh.slice(0, MAX_CHECKS_IN_ROUND).map(async ({ url }) => {
        const response = (await this.cache.get(url))?.response;
        if (!response || !(await this.isOutdated(url, response))) return [];
        return [{ url, freshForMs: Math.max(0, response.freshUntil - Date.now()) }];
      }),
    );
    return found.flat();
  }

  /** Those of the URLs that the site's robots.txt disallows for the crawler. */
  async disallowed(site: URL, urls: string[]): Promise<string[]> {
    if (urls.length === 0) return [];
    const url = robotsUrl(site);
    const cached = await this.cache.get(url);
    const loaded = cached?.response ? cached : await this.load({ url, purpose: 'robots' });
    const robots = readRobots(
      url,
      'failure' in loaded ? loaded : { body: loaded.body as Uint8Array },
    );
    return urls.filter((one) => robotsUrl(new URL(one)) === url && robots.refusal(new URL(one)));
  }

  private async isOutdated(url: string, response: CachedResponse): Promise<boolean> {
    if (this.outdated.has(response.digest)) return true;
    const loaded = await this.load({ url, purpose: 'card' }, response);
    if ('failure' in loaded || loaded.response.digest === response.digest) return false;
    this.outdated.add(response.digest);
    return true;
  }

  private async load(request: FetchRequest, response?: CachedResponse): Promise<LoadResult> {
    const { client, scheduler, signal } = this;
    const awaitSlot = ({ hostname }: URL): Promise<undefined> =>
      scheduler.waitToContinue(hostname).then(() => undefined);
    try {
      await awaitSlot(new URL(request.url));
      this.requests++;
      return await loadHttp(request, {
        client,
        response,
        signal,
        force: true,
        admitRedirect: awaitSlot,
      });
    } catch (error) {
      if (!(error instanceof CrawlYielded)) throw error;
      return { failure: { code: 'aborted', message: 'The request was cancelled' } };
    }
  }
}
