import type { ServerResponse } from 'node:http';
import { FairShare } from '../../platform/http/fair-share';
import { tryLater } from '../../platform/http/http-error';
import { whenClosed } from '../../platform/http/when-closed';

/** Half of the gateway's connections, so that streams never take them all. */
const OPEN = { shared: 8192, reserved: 64 };

/** The requests under way through the proxy, so that those no longer allowed can be cut. */
export class OpenExchanges {
  private readonly open = new Map<ServerResponse, () => boolean>();
  private readonly slots: FairShare;

  constructor(private readonly limits = OPEN) {
    this.slots = new FairShare(limits);
  }

  get size(): number {
    return this.open.size;
  }

  add(caller: string, response: ServerResponse, isAllowed: () => boolean): void {
    const release = this.slots.take(caller);
    if (!release) {
      const { shared, reserved } = this.limits;
      const message = `More than ${shared} requests and streams are open through the proxy, and each caller is limited to ${reserved}`;
      throw tryLater(503, 'overloaded', message);
    }
    this.open.set(response, isAllowed);
    whenClosed(response, () => {
      this.open.delete(response);
      release();
    });
  }

  cutDisallowed(): void {
    for (const [response, isAllowed] of this.open) {
      if (!isAllowed()) response.destroy();
    }
  }
}
