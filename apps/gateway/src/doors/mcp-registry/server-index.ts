import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy } from '@nestjs/common';
import type { Follower } from '@waypost/store';
import { Backends } from '../../platform/backends';
import { knownService } from './known-service';
import { Servers } from './servers';

/**
 * The MCP servers, hosted and crawled, kept in memory by following the log. Most gateways are
 * never asked for them, so it starts with the first request.
 */
@Injectable()
export class ServerIndex implements OnModuleDestroy {
  private servers = new Servers();
  private follower?: Promise<Follower>;
  private loaded?: Promise<void>;

  constructor(@Inject(Backends) private readonly backends: Backends) {}

  async current(): Promise<Servers> {
    await (this.loaded ??= this.load().catch(async (error: unknown) => {
      await this.onModuleDestroy();
      this.servers = new Servers();
      this.loaded = undefined;
      throw error;
    }));
    return this.servers;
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
        health: this.backends.health,
        onSettings: ({ settings }) => this.servers.setDomain(settings.host.domain),
        onServices: (present, removedIds) => {
          for (const id of removedIds) this.servers.remove(id);
          for (const { record } of present) this.servers.put(knownService(record));
        },
        onCaughtUp: resolve,
        // Once loaded it keeps what it has, and the directory's follower reports the outage.
        onError: reject,
      });
      this.follower.catch(reject);
    });
  }
}
