export { AI_CARD_LINK, MEDIA_TYPES } from './conventions';
export { serviceFromMcpServer, withLiveReading } from './formats/mcp/live';
export type { McpServerAnswers } from './formats/mcp/live';
export { composeHosted, upstreamsOf } from './hosted/compose';
export { atPresentAddresses, checkPinned } from './hosted/pin';
export type { Hosted } from './hosted/compose';
export { isProxied } from './hosted/placement';
export { decodeText } from './json/decode';
export { shorten } from './json/objects';
export { parseJson } from './json/parse';
export { storableText } from './json/storable';
export { serviceFromEntry, servicesFromCard } from './merge/entries';
export { foldNested, mergeListings } from './merge/listings';
export { readDocument, readInline, readJson } from './read/read-document';
export type {
  CardReading,
  CatalogEntry,
  CatalogReading,
  DocumentKind,
  Reading,
  Unreadable,
  UnreadableCause,
} from './read/reading';
export { reportDocument, strictly } from './report';

export { digestOf, matchesDigest } from './trust/digest';
export type { FetchKeyDocument } from './trust/jws';
export { didDocument, generateSigningKey, publicKeySet, rotateSigningKeys } from './trust/keys';
export { signManifest } from './trust/manifest';
export { verifyDocument } from './trust/verify';
export { writeCatalog } from './write/catalog';
export { EXCERPT } from './write/excerpt';
export { legacyMcpCard, serverJson } from './write/mcp-card';
export { publishService } from './write/publish';
export { isInternalHost } from './hosted/internal';
