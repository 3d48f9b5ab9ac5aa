import type { DocumentCache, InspectionRound, TraceStep } from '@waypost/model';
import { loadHttp } from '../documents/load-http';
import { Yielded } from '../documents/pace';
import type { Pace } from '../documents/pace';
import { readRobots, robotsUrl } from '../documents/robots';
import { Shelf } from '../documents/shelf';
import type { Held } from '../documents/shelf';
import type { Loaded, Want } from '../documents/want';
import type { GuardedClient } from '@waypost/outbound';

const MAX_CHECKS_IN_ROUND = 20;

/** What the inspector asks besides what a client would. It leaves the cache as it is. */
export class SideChecks {
  requests = 0;
  private readonly shelf: Shelf;
  /** Digests of cached copies that are known to be out of date. */
  private readonly outdated = new Set<string>();

  constructor(
    private readonly client: GuardedClient,
    cache: DocumentCache,
    private readonly pace: Pace,
    private readonly signal?: AbortSignal,
  ) {
    this.shelf = new Shelf(cache);
  }

  /** Those documents that came fresh from the cache, of which the server has another version. */
  async hidden(steps: TraceStep[]): Promise<InspectionRound['hidden']> {
    const fresh = steps.filter(({ via, purpose }) => via === 'fresh' && purpose !== 'robots');
    const found = await Promise.all(
      fresh.slice(0, MAX_CHECKS_IN_ROUND).map(async ({ url }) => {
        const held = (await this.shelf.get(url))?.held;
        if (!held || !(await this.isOutdated(url, held))) return [];
        return [{ url, freshForMs: Math.max(0, held.freshUntil - Date.now()) }];
      }),
    );
    return found.flat();
  }

  /** Those of the URLs that the site's robots.txt closes to the crawler. */
  async disallowed(site: URL, urls: string[]): Promise<string[]> {
    if (urls.length === 0) return [];
    const url = robotsUrl(site);
    const shelved = await this.shelf.get(url);
    const loaded = shelved?.held ? shelved : await this.load({ url, purpose: 'robots' });
    const robots = readRobots(url, 'miss' in loaded ? loaded : { body: loaded.body as Uint8Array });
    return urls.filter((one) => robotsUrl(new URL(one)) === url && robots.refusal(new URL(one)));
  }

  private async isOutdated(url: string, held: Held): Promise<boolean> {
    if (this.outdated.has(held.digest)) return true;
    const loaded = await this.load({ url, purpose: 'card' }, held);
    if ('miss' in loaded || loaded.held.digest === held.digest) return false;
    this.outdated.add(held.digest);
    return true;
  }

  private async load(want: Want, held?: Held): Promise<Loaded> {
    const { client, pace, signal } = this;
    const awaitSlot = ({ hostname }: URL): Promise<undefined> =>
      pace.proceed(hostname).then(() => undefined);
    try {
      await awaitSlot(new URL(want.url));
      this.requests++;
      return await loadHttp(want, { client, held, signal, force: true, admitRedirect: awaitSlot });
    } catch (error) {
      if (!(error instanceof Yielded)) throw error;
      return { miss: { code: 'aborted', message: 'The request was called off' } };
    }
  }
}
