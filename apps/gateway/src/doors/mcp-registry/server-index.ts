import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy } from '@nestjs/common';
import { parseRecord } from '@waypost/model';
import { ProcessHealth } from '@waypost/runtime';
import type { Follower, Store } from '@waypost/store';
import { FOLLOW_LOG } from '../../platform/injection-tokens';
import { indexedService } from './indexed-service';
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

  constructor(
    @Inject(FOLLOW_LOG) private readonly followLog: Store['follow'],
    @Inject(ProcessHealth) private readonly health: ProcessHealth,
  ) {}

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
      this.follower = this.followLog({
        role: 'gateway',
        external: true,
        health: this.health,
        onSettings: ({ settings }) => this.servers.setDomain(settings.host.domain),
        onServices: (present, removedIds) => {
          for (const id of removedIds) this.servers.remove(id);
          for (const { record } of present) this.servers.put(indexedService(parseRecord(record)));
        },
        onCaughtUp: resolve,
        // Once loaded it keeps what it has, and the mirror's follower reports the outage.
        onError: reject,
      });
      this.follower.catch(reject);
    });
  }
}
