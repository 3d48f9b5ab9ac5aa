import { Inject, Injectable } from '@nestjs/common';
import type { OnModuleInit } from '@nestjs/common';
import { legacyMcpCard, MEDIA_TYPES, publishService } from '@waypost/cards';
import { OwnPublicationsRepository } from '@waypost/store';
import { PreparedDocument } from '../../platform/http/prepared-document';
import { StoreMirror } from '../../platform/store-mirror';
import { Catalog } from '../../publishing/catalog';
import { linkHeader } from '../../publishing/site/links';
import { REGISTRY_TYPE } from '../ard/federation';
import { delegateService } from '../delegate/delegate-service';
import { ownPublication, registryDescription } from './own-publication';
import { ownService } from './own-service';

type Kind = 'ai' | 'a2a' | 'mcp' | 'olderMcp' | 'registry' | 'delegateAi' | 'delegateA2a';

interface Rendered {
  olderMcpCard: string;
  documents: Record<Kind, PreparedDocument>;
}

/** Waypost's own cards and catalog entries, kept in step with the settings. */
@Injectable()
export class OwnDocuments implements OnModuleInit {
  private rendered!: Rendered;

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Catalog) private readonly catalog: Catalog,
    @Inject(OwnPublicationsRepository) private readonly ownPublications: OwnPublicationsRepository,
  ) {}

  /** The gateway does not listen before this, so no catalog goes out without these entries. */
  onModuleInit(): Promise<void> {
    this.mirror.renderWithSettings(() => this.render());
    return this.render();
  }

  document(kind: Kind): PreparedDocument {
    return this.rendered.documents[kind];
  }

  get olderMcpCard(): string {
    return this.rendered.olderMcpCard;
  }

  private async render(): Promise<void> {
    const { settings, signingKeys } = this.mirror;
    const inputs = { service: ownService(settings), host: settings.host, signingKeys };
    const publication = await this.ownPublications.renderOnce(inputs, (at) =>
      ownPublication(inputs, at),
    );
    const service = delegateService(settings);
    const delegate = await this.ownPublications.renderOnce({ ...inputs, service }, (at) =>
      publishService(service, { settings, signingKeys, createdAt: at, updatedAt: at }),
    );
    // The settings may have changed during the rendering.
    if (settings !== this.mirror.settings) return this.render();
    const { ai, a2a = '', mcp = '' } = publication.cards;
    const olderMcpCard = JSON.stringify(legacyMcpCard(inputs.service));
    const documents = {
      ai: new PreparedDocument(ai, { contentType: MEDIA_TYPES['ai-card'] }),
      a2a: new PreparedDocument(a2a, { contentType: 'application/json' }),
      mcp: new PreparedDocument(mcp, { contentType: MEDIA_TYPES.mcp }),
      olderMcp: new PreparedDocument(olderMcpCard, { contentType: 'application/json' }),
      delegateAi: new PreparedDocument(delegate.cards.ai, { contentType: MEDIA_TYPES['ai-card'] }),
      delegateA2a: new PreparedDocument(delegate.cards.a2a ?? '', {
        contentType: 'application/json',
      }),
      registry: new PreparedDocument(registryDescription(settings.host), {
        contentType: REGISTRY_TYPE,
      }),
    };
    this.rendered = { olderMcpCard, documents };
    this.catalog.setOwn(
      settings.a2a.delegate ? [publication, delegate] : [publication],
      linkHeader(settings),
    );
  }
}
