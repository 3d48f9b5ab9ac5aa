import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleDestroy, OnModuleInit } from '@nestjs/common';
import { legacyMcpCard, MEDIA_TYPES } from '@waypost/cards';
import type { Settings } from '@waypost/model';
import { Loop } from '@waypost/runtime';
import { REGISTRY_TYPE } from '../ard/federation';
import { Backends } from '../core/backends';
import { Directory } from '../core/directory';
import { ReadyDocument } from '../http/ready-document';
import { Catalog } from '../publishing/catalog';
import { linkHeader } from '../ways-in/links';
import { ownPublication, registryDescription } from './own-publication';
import { ownService } from './own-service';

const RETRY_EVERY_MS = 1000;

type Kind = 'ai' | 'a2a' | 'mcp' | 'olderMcp' | 'registry';

interface Rendered {
  settings: Settings;
  olderMcpCard: string;
  documents: Record<Kind, ReadyDocument>;
}

/** Waypost's own cards and catalog entries, kept in step with the settings. */
@Injectable()
export class OwnDocuments implements OnModuleInit, OnModuleDestroy {
  private readonly rendering: Loop;
  private rendered!: Rendered;

  constructor(
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(Backends) private readonly backends: Backends,
  ) {
    this.rendering = new Loop(() => this.renderIfStale(), {
      everyMs: RETRY_EVERY_MS,
      onError: (err) => backends.logger.warn({ err }, "Waypost's own cards are not yet renewed"),
    });
    directory.onChange(({ settings }) => {
      if (settings) this.rendering.wake();
    });
  }

  /** The gateway does not listen before this, so no catalog goes out without these entries. */
  async onModuleInit(): Promise<void> {
    await this.render();
    this.rendering.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.rendering.stop();
  }

  document(kind: Kind): ReadyDocument {
    return this.rendered.documents[kind];
  }

  get olderMcpCard(): string {
    return this.rendered.olderMcpCard;
  }

  private async renderIfStale(): Promise<void> {
    if (this.rendered.settings !== this.directory.settings) await this.render();
  }

  private async render(): Promise<void> {
    const { settings, signingKeys } = this.directory;
    const inputs = { service: ownService(settings), host: settings.host, signingKeys };
    const publication = await this.backends.store.ownPublications.renderOnce(inputs, (at) =>
      ownPublication(inputs, at),
    );
    const { ai, a2a = '', mcp = '' } = publication.cards;
    const olderMcpCard = JSON.stringify(legacyMcpCard(inputs.service));
    const documents = {
      ai: new ReadyDocument(ai, { contentType: MEDIA_TYPES['ai-card'] }),
      a2a: new ReadyDocument(a2a, { contentType: 'application/json' }),
      mcp: new ReadyDocument(mcp, { contentType: MEDIA_TYPES.mcp }),
      olderMcp: new ReadyDocument(olderMcpCard, { contentType: 'application/json' }),
      registry: new ReadyDocument(registryDescription(settings.host), {
        contentType: REGISTRY_TYPE,
      }),
    };
    this.rendered = { settings, olderMcpCard, documents };
    this.catalog.setOwn(publication, linkHeader(settings));
  }
}
