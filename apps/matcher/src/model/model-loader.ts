import { existsSync } from 'node:fs';
import { Inject, Injectable } from '@nestjs/common';
import type { OnApplicationShutdown } from '@nestjs/common';
import { ModelError } from '@waypost/matching';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { Loop, VERSION } from '@waypost/runtime';
import type { Failure, Logger } from '@waypost/runtime';
import { OPTIONS } from '../options';
import type { MatcherOptions } from '../options';
import { downloadModel } from './download';
import { startEmbedder } from './embedder-thread';
import type { LoadedModel } from './embedder-thread';
import { modelSource } from './model-source';
import type { HubModel, ModelSource } from './model-source';

const RETRY_MS = MINUTE_MS;
const HUNG_SECONDS = 60;
const PROGRESS_EVERY_MS = 5 * SECOND_MS;

/** Gets the model onto the disk and into a thread, in the background, and keeps trying if it cannot. */
@Injectable()
export class ModelLoader implements OnApplicationShutdown {
  loaded?: LoadedModel;
  /** Whether a model is on its way. A retry does not count, so the status does not flicker. */
  loading: boolean;
  onChange = (): void => {};
  private readonly source: ModelSource;
  private readonly logger: Logger;
  private readonly stopping = new AbortController();
  private readonly retrying = new Loop(() => this.load(), {
    everyMs: RETRY_MS,
    onError: (error) => this.fallBackToLexical(error),
  });
  private settings?: Settings;
  private lastFault?: string;
  private crashed = false;
  private readonly stopWatching: () => void;

  constructor(@Inject(OPTIONS) { model, logger, health }: MatcherOptions) {
    this.source = modelSource(model);
    this.loading = this.source.kind !== 'off';
    this.logger = logger;
    this.stopWatching = health.watch('embedder', () => this.check());
  }

  /** Nothing starts before the settings are known, since they may forbid the download. */
  configure(settings: Settings): void {
    this.settings = settings;
    this.retrying.start().wake();
  }

  async onApplicationShutdown(): Promise<void> {
    this.stopWatching();
    this.stopping.abort();
    await this.retrying.stop();
    await this.loaded?.close();
  }

  private check(): Failure | undefined {
    if ((this.loaded?.stall.check() ?? 0) >= HUNG_SECONDS) {
      const message = `The model's thread has not answered for ${HUNG_SECONDS} s, so nothing is routed. Restart the matcher.`;
      return { message, restartCures: true };
    }
    const message = "The model's thread stopped. Ranking is lexical until it is loaded again.";
    return this.crashed ? { message, restartCures: false } : undefined;
  }

  private async load(): Promise<void> {
    const { source, settings } = this;
    if (this.loaded || source.kind === 'off' || !settings) return;
    if (source.kind === 'hub' && !existsSync(source.folder)) await this.download(source, settings);
    this.loaded = await startEmbedder(source.folder, (error) => {
      this.crashed = true;
      this.fallBackToLexical(error);
    });
    this.crashed = false;
    this.loading = false;
    this.lastFault = undefined;
    this.logger.info({ model: source.name }, 'Loaded the embedding model');
    this.onChange();
  }

  private async download(model: HubModel, settings: Settings): Promise<void> {
    if (!settings.network.internet) {
      throw new ModelError(
        `${model.name} is not on disk and network.internet is false; \`waypost model pull\` fetches it`,
      );
    }
    const outbound = new Outbound({ settings: () => settings, version: VERSION });
    let reportedAt = 0;
    const onProgress = (received: number, total: number): void => {
      if (Date.now() - reportedAt < PROGRESS_EVERY_MS) return;
      reportedAt = Date.now();
      const percent = Math.floor((100 * received) / total);
      this.logger.info({ model: model.name, percent }, 'Downloading the embedding model');
    };
    try {
      await downloadModel(model, { outbound, signal: this.stopping.signal, onProgress });
    } finally {
      await outbound.close();
    }
  }

  private fallBackToLexical(error: unknown): void {
    const fault = error instanceof Error ? error.message : String(error);
    if (fault !== this.lastFault)
      this.logger.warn({ reason: fault }, 'No embedding model, so ranking is lexical');
    this.lastFault = fault;
    this.loaded = undefined;
    this.loading = false;
    this.onChange();
  }
}
