import type { ServerResponse } from 'node:http';

/** The requests under way through the proxy, so that those no longer allowed can be cut. */
export class OpenExchanges {
  private readonly open = new Map<ServerResponse, () => boolean>();

  get size(): number {
    return this.open.size;
  }

  add(response: ServerResponse, isAllowed: () => boolean): void {
    this.open.set(response, isAllowed);
    response.once('close', () => this.open.delete(response));
  }

  cutDisallowed(): void {
    for (const [response, isAllowed] of this.open) {
      if (!isAllowed()) response.destroy();
    }
  }
}
