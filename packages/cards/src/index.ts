export { AI_CARD_LINK, MEDIA_TYPES } from './conventions';
export { serviceFromMcpServer, withLiveReading } from './protocols/mcp/read-live';
export type { McpServerAnswers } from './protocols/mcp/read-live';
export { composeHosted, upstreamsOf } from './hosted/compose';
export { withCurrentAddresses, checkPinned } from './hosted/pin';
export type { ComposedService } from './hosted/compose';
export { isProxied } from './hosted/placement';
export { decodeText } from './json/decode';
export { shorten, storableText } from './json/objects';
export { parseJson } from './json/parse';
export type { Unreadable, UnreadableCause } from './json/unreadable';
export { serviceFromEntry, servicesFromCard } from './merge/entries';
export { mergeNestedCatalog, mergeListings } from './merge/listings';
export { readDocument, readInline, readJson } from './read/read-document';
export type {
  CardReading,
  CatalogEntry,
  CatalogReading,
  DocumentKind,
  Reading,
} from './fields/reading';
export { reportDocument, strictly } from './read/report';

export { digestOf, matchesDigest } from './signing/digest';
export type { FetchKeyDocument } from './signing/jws';
export { didDocument, generateSigningKey, publicKeySet, rotateSigningKeys } from './signing/keys';
export { signManifest } from './trust/manifest';
export { verifyDocument } from './trust/verify';
export { writeCatalog } from './write/catalog';
export { EXCERPT } from './write/excerpt';
export { legacyMcpCard, serverJson } from './protocols/mcp/write-card';
export { publishService } from './write/publish';
export { isInternalHost } from './hosted/internal-addresses';

export { withCurrentAddresses as atPresentAddresses } from './hosted/pin';
export { mergeNestedCatalog as foldNested } from './merge/listings';
