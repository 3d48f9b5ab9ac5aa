import { Inject, Injectable } from '@nestjs/common';
import { mayReach } from '@waypost/catalog';
import type { Caller, Publication } from '@waypost/model';
import { PreparedDocument } from '../platform/http/prepared-document';
import { StoreMirror } from '../platform/store-mirror';

type CardKind = keyof Publication['cards'];

/** By path under `/agents/{name}`. The base itself answers with the card that links to the rest. */
export const CARD_PATHS: Record<string, CardKind> = {
  '': 'ai',
  '/ai-card.json': 'ai',
  '/.well-known/agent-card.json': 'a2a',
  '/.well-known/agent.json': 'a2a',
  '/mcp/server-card': 'mcp',
};

const CONTENT_TYPES: Record<CardKind, string> = {
  ai: 'application/ai-card+json',
  // What every A2A SDK serves, and so what every client is known to take.
  a2a: 'application/json',
  mcp: 'application/mcp-server-card+json',
};

/** The cards of hosted services, made ready when first asked for. */
@Injectable()
export class Cards {
  /** The mirror replaces a publication whenever its bytes or its visibility change. */
  private readonly ready = new WeakMap<Publication, Partial<Record<CardKind, PreparedDocument>>>();

  constructor(@Inject(StoreMirror) private readonly mirror: StoreMirror) {}

  /** Nothing for a service that is missing, quarantined or hidden from the caller, alike. */
  documentFor(caller: Caller, name: string, path: string): PreparedDocument | undefined {
    const service = this.mirror.hosted(name);
    if (!service || service.record.quarantine || !mayReach(caller, service.record))
      return undefined;
    const kind = CARD_PATHS[path];
    const card = kind && service.publication.cards[kind];
    if (!card) return undefined;

    const documents = this.ready.get(service.publication) ?? {};
    this.ready.set(service.publication, documents);
    return (documents[kind] ??= new PreparedDocument(card, {
      contentType: CONTENT_TYPES[kind],
      private: service.record.visibility === 'private',
    }));
  }
}
