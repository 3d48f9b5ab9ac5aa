import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { legacyMcpCard, MEDIA_TYPES } from '@waypost/cards';
import { REGISTRY_TYPE } from '../ard/federation';
import { Backends } from '../../platform/backends';
import { Directory } from '../../platform/directory';
import { ReadyDocument } from '../../platform/http/ready-document';
import { Catalog } from '../../publishing/catalog';
import { linkHeader } from '../../publishing/site/links';
import { ownPublication, registryDescription } from './own-publication';
import { ownService } from './own-service';

type Kind = 'ai' | 'a2a' | 'mcp' | 'olderMcp' | 'registry';

interface Rendered {
  olderMcpCard: string;
  documents: Record<Kind, ReadyDocument>;
}

/** Waypost's own cards and catalog entries, kept in step with the settings. */
@Injectable()
export class OwnDocuments implements OnModuleInit {
  private rendered!: Rendered;

  constructor(
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(Backends) private readonly backends: Backends,
  ) {}

  /** The gateway does not listen before this, so no catalog goes out without these entries. */
  onModuleInit(): Promise<void> {
    this.directory.renderWithSettings(() => this.render());
    return this.render();
  }

  document(kind: Kind): ReadyDocument {
    return this.rendered.documents[kind];
  }

  get olderMcpCard(): string {
    return this.rendered.olderMcpCard;
  }

  private async render(): Promise<void> {
    const { settings, signingKeys } = this.directory;
    const inputs = { service: ownService(settings), host: settings.host, signingKeys };
    const publication = await this.backends.store.ownPublications.renderOnce(inputs, (at) =>
      ownPublication(inputs, at),
    );
    // The first rendering can be overtaken by new settings.
    if (settings !== this.directory.settings) return this.render();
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
    this.rendered = { olderMcpCard, documents };
    this.catalog.setOwn(publication, linkHeader(settings));
  }
}
