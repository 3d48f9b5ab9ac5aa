import { Inject, Injectable } from '@nestjs/common';
import { writeCatalog } from '@waypost/cards';
import { maySee } from '@waypost/catalog';
import type { Caller, Publication } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import type { StoredToolset } from '@waypost/store';
import { z } from 'zod';
import { PreparedDocument } from '../platform/http/prepared-document';
import { LOGGER } from '../platform/injection-tokens';
import { StoreMirror } from '../platform/store-mirror';
import { accessOf } from '../platform/toolset-access';

export const CATALOG_PATHS = {
  'ai-catalog': '/.well-known/ai-catalog.json',
  ard: '/.well-known/ard.json',
} as const;

export const catalogQuerySchema = z.object({
  inline: z.boolean().optional().describe('Embed every card'),
  format: z
    .enum(['entries', 'services'])
    .optional()
    .describe("services is the first draft's shape"),
});

interface CatalogView extends z.infer<typeof catalogQuerySchema> {
  name: keyof typeof CATALOG_PATHS;
}

/** Signed-in callers' catalogs are many and rarely asked for, so only some are cached. */
const MAX_PRIVATE_CATALOGS = 16;

/** The catalog in each of its shapes, assembled when first asked for after a change. */
@Injectable()
export class Catalog {
  private own?: { publications: Publication[]; link: string };
  private publicationOf?: (toolset: StoredToolset) => Publication | undefined;
  private readonly open = new Map<string, PreparedDocument>();
  private readonly signedIn = new Map<string, PreparedDocument>();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    mirror.onChange(({ published }) => {
      if (published) this.clearCaches();
    });
  }

  /** Waypost's own entries, and the `Link` header that advertises its other documents and doors. */
  setOwn(publications: Publication[], link: string): void {
    this.own = { publications, link };
    this.clearCaches();
  }

  setToolsets(publicationOf: (toolset: StoredToolset) => Publication | undefined): void {
    this.publicationOf = publicationOf;
    this.clearCaches();
  }

  documentFor(caller: Caller, view: CatalogView): PreparedDocument {
    const shape = `${view.name} ${view.format} ${view.inline === true}`;
    const anonymous = caller.role === 'anonymous';
    const cache = anonymous ? this.open : this.signedIn;
    const key = anonymous
      ? shape
      : JSON.stringify([shape, caller.role === 'admin' || caller.teams]);

    let document = cache.get(key);
    if (!document) {
      if (cache.size >= MAX_PRIVATE_CATALOGS) cache.clear();
      cache.set(key, (document = this.assemble(caller, view)));
    }
    return document;
  }

  private assemble(caller: Caller, { name, inline, format: asked }: CatalogView): PreparedDocument {
    const { settings } = this.mirror;
    const format = asked ?? (name === 'ard' ? 'entries' : settings.catalog.format);
    const owners = new Map(
      this.mirror.listed(caller).map(({ publication, record }) => [publication, record.owner]),
    );
    for (const toolset of this.mirror.toolsets.values()) {
      const publication =
        maySee(caller, accessOf(toolset.declaration, settings)) && this.publicationOf?.(toolset);
      if (publication) owners.set(publication, toolset.declaration.owner);
    }
    // No team has an empty name, so Waypost's own entries get their own share of `limits.catalogBytes`.
    for (const publication of this.own?.publications ?? []) owners.set(publication, '');
    const ownersLeftOut = new Set<string | undefined>();
    const text = writeCatalog([...owners.keys()], {
      settings,
      format,
      inline,
      ownerOf: (publication) => owners.get(publication),
      onLeftOut: (publication) => ownersLeftOut.add(owners.get(publication)),
    });
    if (ownersLeftOut.size > 0) {
      this.logger.warn(
        { owners: [...ownersLeftOut] },
        'The catalog has no room for all the services of these owners. Raise limits.catalogBytes.',
      );
    }

    return new PreparedDocument(text, {
      contentType:
        name === 'ai-catalog' && format === 'entries'
          ? 'application/ai-catalog+json'
          : 'application/json',
      private: caller.role !== 'anonymous',
      headers: {
        vary: 'Accept-Encoding, Authorization, Waypost-Authorization',
        ...(this.own && { link: this.own.link }),
      },
    });
  }

  private clearCaches(): void {
    this.open.clear();
    this.signedIn.clear();
  }
}
