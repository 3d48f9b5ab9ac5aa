import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import type { Settings } from '@waypost/model';
import { Loop, ProcessHealth, watchLoop } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { ChangesRepository, SettingsRepository } from '@waypost/store';
import type { StoredSettings } from '@waypost/store';
import { LOGGER, STORE_CONNECTION } from './backends';
import type { StoreConnection } from './backends';

/** Every commit of a crawl is announced as a change too. */
const MIN_PAUSE_MS = 250;

/** The settings that a gateway last applied to the store. */
@Injectable()
export class CurrentSettings implements OnModuleInit {
  #stored?: StoredSettings;
  #onLoaded?: () => void;
  #unlisten?: () => Promise<void>;
  #unwatch?: () => void;
  readonly #polling: Loop;

  constructor(
    @Inject(SettingsRepository) private readonly repository: SettingsRepository,
    @Inject(ChangesRepository) private readonly changes: ChangesRepository,
    @Inject(STORE_CONNECTION) private readonly store: StoreConnection,
    @Inject(ProcessHealth) private readonly health: ProcessHealth,
    @Inject(LOGGER) logger: Logger,
  ) {
    this.#polling = new Loop(() => this.#poll(), {
      everyMs: store.pollMs,
      minPauseMs: MIN_PAUSE_MS,
      onError: (err) => logger.debug({ err }, 'Could not read the settings'),
    });
  }

  /** False until a gateway has applied a configuration. */
  get loaded(): boolean {
    return this.#stored !== undefined;
  }

  get settings(): Settings {
    if (!this.#stored) throw new Error('No configuration has been applied to the store yet');
    return this.#stored.settings;
  }

  async atLeast(version: number): Promise<StoredSettings> {
    if (this.#stored && this.#stored.version >= version) return this.#stored;
    const read = await this.repository.read();
    if (!read) throw new Error('The store has no settings');
    if (read.version > (this.#stored?.version ?? 0)) this.#stored = read;
    return read;
  }

  async onModuleInit(): Promise<void> {
    this.#unlisten = await this.store.onChange(() => this.#polling.wake());
    await this.#poll();
    this.#polling.start();
    const watched = { part: 'settings', job: 'read the settings' };
    this.#unwatch = watchLoop(this.health, watched, this.#polling);
  }

  whenLoaded(listener: () => void): void {
    if (this.#stored) listener();
    else this.#onLoaded = listener;
  }

  async stop(): Promise<void> {
    this.#unwatch?.();
    await Promise.all([this.#unlisten?.(), this.#polling.stop()]);
  }

  async #poll(): Promise<void> {
    const { settingsVersion } = await this.changes.position();
    if (settingsVersion === 0) return;
    await this.atLeast(settingsVersion);
    this.#onLoaded?.();
    this.#onLoaded = undefined;
  }
}
