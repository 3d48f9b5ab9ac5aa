import { Inject, Injectable } from '@nestjs/common';
import { mayReach } from '@waypost/catalog';
import type { Caller, Publication } from '@waypost/model';
import { PreparedDocument } from '../platform/http/prepared-document';
import { StoreMirror } from '../platform/store-mirror';

type CardKind = keyof Publication['cards'];

/** Paths are under `/agents/{name}`. The base itself answers with the card that links to the rest. */
const CARD_ROUTES: Record<CardKind, { paths: string[]; contentType: string }> = {
  ai: { paths: ['', '/ai-card.json'], contentType: 'application/ai-card+json' },
  a2a: {
    paths: ['/.well-known/agent-card.json', '/.well-known/agent.json'],
    // What every A2A SDK serves, and so what every client is known to take.
    contentType: 'application/json',
  },
  mcp: { paths: ['/mcp/server-card'], contentType: 'application/mcp-server-card+json' },
  openapi: { paths: ['/openapi.json'], contentType: 'application/json' },
  skill: { paths: ['/SKILL.md'], contentType: 'text/markdown; charset=utf-8' },
};

/** A team wrote the text, and the console has the same origin. */
const INERT = { 'content-security-policy': "default-src 'none'; sandbox" };

export const CARD_PATHS: Record<string, CardKind> = Object.fromEntries(
  Object.entries(CARD_ROUTES).flatMap(([kind, { paths }]) =>
    paths.map((path) => [path, kind as CardKind]),
  ),
);

/** The cards of hosted services, prepared when first asked for. */
@Injectable()
export class Cards {
  /** The mirror replaces a publication whenever its bytes or its visibility change. */
  private readonly prepared = new WeakMap<
    Publication,
    Partial<Record<CardKind, PreparedDocument>>
  >();

  constructor(@Inject(StoreMirror) private readonly mirror: StoreMirror) {}

  /** Nothing for a service that is missing, quarantined or hidden from the caller, alike. */
  documentFor(caller: Caller, name: string, path: string): PreparedDocument | undefined {
    const service = this.mirror.hosted(name);
    if (!service || service.record.quarantine || !mayReach(caller, service.record))
      return undefined;
    const kind = CARD_PATHS[path];
    const card = kind && service.publication.cards[kind];
    if (!card) return undefined;

    const documents = this.prepared.get(service.publication) ?? {};
    this.prepared.set(service.publication, documents);
    return (documents[kind] ??= new PreparedDocument(card, {
      contentType: CARD_ROUTES[kind].contentType,
      private: service.record.visibility === 'private',
      headers: kind === 'skill' ? INERT : undefined,
    }));
  }
}
