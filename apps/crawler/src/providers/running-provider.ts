import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { durationMs, SECOND_MS } from '@waypost/model';
import type { MarkProvider, Settings } from '@waypost/model';
import { Loop, watchLoop } from '@waypost/runtime';
import type { Logger, ProcessHealth } from '@waypost/runtime';
import { LeaseLostError } from '@waypost/store';
import type { ProviderLease, ProvidersRepository } from '@waypost/store';
import { z } from 'zod';
import { retryDelayMs } from '../backoff';
import { dockerWatches } from './docker/watch-containers';
import { Inventory } from './inventory';
import { kubernetesWatches } from './kubernetes/watch-services';
import { StoreWriter } from './store-writer';
import type { Watch, WorkloadSink } from './watch';

/** A provider that is turned off has no watch, and so no workload. */
const WATCHES: Record<MarkProvider, (providers: Settings['providers']) => Watch[]> = {
  kubernetes: ({ kubernetes }) => (kubernetes ? kubernetesWatches(kubernetes) : []),
  docker: ({ docker }) => (docker ? dockerWatches(docker) : []),
};
const RECONNECT = { firstMs: SECOND_MS / 4, longestMs: 3 * SECOND_MS };
const WRITE_EVERY_MS = SECOND_MS / 2;

export interface ProviderParts {
  providers: ProvidersRepository;
  health: ProcessHealth;
  logger: Logger;
}

/** One provider, for as long as this crawler has its lease and the settings stay the same. */
export class RunningProvider {
  /** Set once a write has shown that the lease is gone. */
  hasLostLease = false;
  readonly #inventory = new Inventory();
  readonly #stopping = new AbortController();
  readonly #writer: StoreWriter;
  readonly #writing: Loop;
  readonly #unwatch: () => void;
  readonly #following: Promise<void>[];
  /** By scope, whether its list is complete and has been followed since. */
  readonly #isCurrent = new Map<string, boolean>();
  /** By scope, why it cannot be followed. */
  readonly #failures = new Map<string, string>();

  constructor(
    private readonly parts: ProviderParts,
    private readonly lease: ProviderLease,
    readonly settings: Settings,
  ) {
    const { providers, health, logger } = parts;
    const { provider } = lease;
    this.#writer = new StoreWriter({
      providers,
      lease,
      inventory: this.#inventory,
      hasEvidenceOn: (id) => this.#hasEvidenceOn(id),
      holdMs: durationMs(settings.crawl.hold),
    });
    this.#writing = new Loop(() => this.#write(), {
      everyMs: WRITE_EVERY_MS,
      onError: (err) => logger.warn({ err, provider }, 'Could not store what is deployed'),
    });
    const watched = { part: `${provider}-declarations`, job: `declare what ${provider} runs` };
    this.#unwatch = watchLoop(health, watched, this.#writing);

    const watches = WATCHES[provider](settings.providers);
    setMaxListeners(0, this.#stopping.signal);
    for (const { scope } of watches) this.#isCurrent.set(scope, false);
    this.#following = watches.map((watch) => this.#follow(watch));
    this.#writing.start();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    this.#unwatch();
    await Promise.all([this.#writing.stop(), ...this.#following]);
    this.parts.health.recover(this.lease.provider);
  }

  async #write(): Promise<void> {
    try {
      if (!this.hasLostLease && (await this.#writer.run())) this.#writing.wake();
    } catch (error) {
      if (!(error instanceof LeaseLostError)) throw error;
      this.hasLostLease = true;
    }
  }

  /** A workload outside every scope is in a namespace that the settings no longer name. */
  #hasEvidenceOn(id: string): boolean {
    const namespace = id.slice(0, id.indexOf('/') + 1);
    return this.#isCurrent.get('') ?? this.#isCurrent.get(namespace) ?? true;
  }

  async #follow(watch: Watch): Promise<void> {
    const { signal } = this.#stopping;
    const { scope, subject } = watch;
    let failures = 0;
    let hasListed = false;
    const sink: WorkloadSink = {
      replace: (workloads, existing) => {
        this.#inventory.replace(scope, workloads, existing);
        this.#isCurrent.set(scope, true);
        if (!hasListed) this.#writer.compareSoon();
        hasListed = true;
        this.#writing.wake();
      },
      update: (id, workload) => {
        this.#inventory.update(id, workload);
        this.#writing.wake();
      },
      delete: (id) => {
        this.#inventory.delete(id);
        this.#writing.wake();
      },
      connected: () => {
        failures = 0;
        this.#report(scope);
      },
    };
    while (!signal.aborted) {
      try {
        await watch.run(sink, signal);
      } catch (error) {
        if (signal.aborted) return;
        failures++;
        this.#isCurrent.set(scope, false);
        this.#report(scope, `Waypost cannot follow ${subject}. ${causeOf(error)}`);
      }
      await sleep(retryDelayMs(RECONNECT, failures), undefined, { signal }).catch(() => {});
    }
  }

  #report(scope: string, failure?: string): void {
    const { health } = this.parts;
    if (failure) this.#failures.set(scope, failure);
    else this.#failures.delete(scope);
    const [first] = this.#failures.values();
    if (first === undefined) return health.recover(this.lease.provider);
    const others = this.#failures.size - 1;
    const more = others > 0 ? ` Other namespaces fail too: ${others}.` : '';
    const message = `${first}. What is listed stays as it is.${more}`;
    health.fail(this.lease.provider, { message, restartCures: false });
  }
}

function causeOf(error: unknown): string {
  if (error instanceof z.ZodError || error instanceof SyntaxError)
    return 'The answer is not that of its API';
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || (code ?? 'It failed')).replace(/\.$/, '');
}
