import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import type { Follower } from '@waypost/store';
import { Backends } from '../core/backends';
import type { ServerItem } from './schemas';
import { knownService, serverItems } from './server-items';
import type { KnownService } from './server-items';

/**
 * The MCP servers, hosted and crawled, kept in memory by following the log. Most gateways are
 * never asked for them, so it starts with the first request.
 */
@Injectable()
export class ServerIndex implements OnModuleDestroy {
  private readonly services = new Map<string, KnownService>();
  private anonymousItems?: ServerItem[];
  private follower?: Promise<Follower>;
  private loaded?: Promise<void>;

  constructor(@Inject(Backends) private readonly backends: Backends) {}

  async itemsFor(caller: Caller): Promise<ServerItem[]> {
    await (this.loaded ??= this.load().catch(async (error: unknown) => {
      await this.onModuleDestroy();
      this.services.clear();
      this.loaded = undefined;
      throw error;
    }));
    if (caller.role !== 'anonymous') return serverItems(this.services.values(), caller);
    return (this.anonymousItems ??= serverItems(this.services.values(), caller));
  }

  async onModuleDestroy(): Promise<void> {
    const follower = await this.follower?.catch(() => undefined);
    await follower?.close();
  }

  private load(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.follower = this.backends.store.follow({
        role: 'gateway',
        external: true,
        onSettings: () => {},
        onServices: (present, removedIds) => {
          for (const id of removedIds) this.services.delete(id);
          for (const { record } of present) this.services.set(record.id, knownService(record));
          this.anonymousItems = undefined;
        },
        onCaughtUp: resolve,
        // Once loaded it keeps what it has, and the directory's follower reports the outage.
        onError: reject,
      });
      this.follower.catch(reject);
    });
  }
}
