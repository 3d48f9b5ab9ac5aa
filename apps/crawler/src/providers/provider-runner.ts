import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import { durationMs, markProviderSchema, SECOND_MS } from '@waypost/model';
import type { MarkProvider, Settings } from '@waypost/model';
import { Loop, ProcessHealth, watchLoop } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { LeasesRepository, ProvidersRepository } from '@waypost/store';
import type { ProviderLease } from '@waypost/store';
import { LOGGER } from '../backends';
import { CurrentSettings } from '../current-settings';
import { RunningProvider } from './running-provider';
import type { ProviderParts } from './running-provider';

const RENEW_EVERY_MS = SECOND_MS;
const SHORTEST_LEASE_MS = 3 * RENEW_EVERY_MS;

/** Runs each provider on one crawler at a time, under a lease. */
@Injectable()
export class ProviderRunner implements OnApplicationBootstrap, OnModuleDestroy {
  readonly #holder = randomUUID();
  readonly #parts: ProviderParts;
  readonly #running = new Map<MarkProvider, RunningProvider>();
  /** The settings under which a provider was found to be off, with nothing left in the store. */
  readonly #idleUnder = new Map<MarkProvider, Settings>();
  readonly #loop: Loop;
  readonly #unwatch: () => void;

  constructor(
    @Inject(ProvidersRepository) private readonly providers: ProvidersRepository,
    @Inject(LeasesRepository) private readonly leases: LeasesRepository,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
    @Inject(ProcessHealth) health: ProcessHealth,
    @Inject(LOGGER) logger: Logger,
  ) {
    this.#parts = { providers, health, logger };
    this.#loop = new Loop(() => this.#tendAll(), {
      everyMs: RENEW_EVERY_MS,
      onError: (err) => logger.debug({ err }, "Could not renew the providers' leases"),
    });
    this.#unwatch = watchLoop(health, { part: 'providers', job: 'run the providers' }, this.#loop);
  }

  onApplicationBootstrap(): void {
    this.#loop.start();
  }

  async onModuleDestroy(): Promise<void> {
    this.#unwatch();
    await this.#loop.stop();
    await Promise.allSettled([...this.#running.keys()].map((provider) => this.#leave(provider)));
  }

  async #tendAll(): Promise<void> {
    if (!this.current.loaded) return;
    for (const provider of markProviderSchema.options) await this.#tend(provider);
  }

  async #tend(provider: MarkProvider): Promise<void> {
    const { settings } = this.current;
    if (!(await this.#hasWork(provider, settings))) return this.#leave(provider);
    const lease = this.#leaseOf(provider);
    const forMs = Math.max(durationMs(settings.crawl.lease), SHORTEST_LEASE_MS);
    const isHolder = await this.leases.take(lease.name, lease.holder, forMs);

    // A restore raises the version of the settings too, so the provider then starts again.
    const running = this.#running.get(provider);
    if (isHolder && running?.settings === settings && !running.hasLostLease) return;
    await this.#stop(provider);
    if (!isHolder) return;
    const widest = settings.providers[provider]?.visibility;
    if (widest) await this.providers.narrow(lease, widest);
    this.#running.set(provider, new RunningProvider(this.#parts, lease, settings));
  }

  /** One that is turned off still has to remove what it declared. */
  async #hasWork(provider: MarkProvider, settings: Settings): Promise<boolean> {
    if (settings.providers[provider]) return true;
    if (this.#idleUnder.get(provider) === settings) return false;
    if (await this.providers.hasWorkloads(provider)) return true;
    this.#idleUnder.set(provider, settings);
    return false;
  }

  async #stop(provider: MarkProvider): Promise<void> {
    await this.#running.get(provider)?.stop();
    this.#running.delete(provider);
  }

  async #leave(provider: MarkProvider): Promise<void> {
    if (!this.#running.has(provider)) return;
    await this.#stop(provider);
    const { name, holder } = this.#leaseOf(provider);
    await this.leases.release(name, holder);
  }

  #leaseOf(provider: MarkProvider): ProviderLease {
    return { provider, name: `provider:${provider}`, holder: this.#holder };
  }
}
