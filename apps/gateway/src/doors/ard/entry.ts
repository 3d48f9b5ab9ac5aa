import {
  identifierKey,
  identifierName,
  isArdIdentifier,
  isJsonObject,
  parseHttpUrl,
} from '@waypost/model';
import { z } from 'zod';
import type { ArdEntry } from './schemas';

function whenValid<T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> {
  return schema.optional().catch(undefined);
}

const text = whenValid(z.string());
const texts = whenValid(z.array(z.string()));

const uri = z.string().refine(isUri);

/** It may be signed, so one that breaks the schema is left out whole. */
const trustManifestSchema = z.looseObject({
  identity: z.string(),
  identityType: z.string().optional(),
  trustSchema: z
    .looseObject({
      identifier: z.string().optional(),
      version: z.string().optional(),
      governanceUri: uri.optional(),
      verificationMethods: z.array(z.string()).optional(),
    })
    .optional(),
  attestations: z
    .array(
      z.looseObject({
        type: z.string(),
        uri,
        mediaType: z.string().optional(),
        digest: z.string().optional(),
      }),
    )
    .optional(),
  provenance: z
    .array(
      z.looseObject({
        relation: z.string(),
        sourceId: z.string(),
        sourceDigest: z.string().optional(),
      }),
    )
    .optional(),
  signature: z.string().optional(),
});

const lenientEntrySchema = z.looseObject({
  identifier: z.string().transform(identifierKey).refine(isArdIdentifier),
  displayName: text,
  type: text,
  '@context': whenValid(z.union([uri, z.custom(isJsonObject), z.array(z.unknown())])),
  '@id': text,
  url: text.transform((url) => asUri(url ?? '')),
  description: text,
  version: text,
  updatedAt: whenValid(z.iso.datetime({ offset: true }).regex(/T\d\d:\d\d:\d\d/)),
  tags: texts,
  capabilities: texts,
  // ARD asks for two to five, and its 0.9 schema refuses any other number.
  representativeQueries: whenValid(z.array(z.string()).min(2)).transform((all) => all?.slice(0, 5)),
  trustManifest: whenValid(trustManifestSchema),
  // The schema of ARD 0.91 spells it so.
  TrustManifest: whenValid(trustManifestSchema),
  metadata: whenValid(z.record(z.string(), z.unknown())).transform(
    (metadata) =>
      metadata &&
      Object.fromEntries(Object.entries(metadata).filter(([, value]) => isScalar(value))),
  ),
});

/** ARD's schema asks for RFC 3986, which allows fewer characters than browsers do. */
export function asUri(link: string): string | undefined {
  const url = parseHttpUrl(link);
  if (!url) return undefined;
  const escaped = (part: string): string =>
    part.replace(/[[\]\\^`{|}#]|%(?![\da-f]{2})/gi, encodeURIComponent);
  const fragment = url.hash && `#${escaped(url.hash.slice(1))}`;
  return url.origin + escaped(url.pathname + url.search) + fragment;
}

function isUri(link: string): boolean {
  const isMisspelt = /[^\w.~:/?#@!$&'()*+,;=%-]|%(?![\da-f]{2})|#[^#]*#/i.test(link);
  return !isMisspelt && URL.canParse(link);
}

function isScalar(value: unknown): boolean {
  return value === null || typeof value !== 'object';
}

/**
 * An entry as ARD lets a registry return it. Entries come from other people's catalogs and
 * registries, so a member that breaks ARD's schema is left out, and unknown members stay. A client
 * may refuse a whole answer for one entry, so the required members are always there.
 */
export function conformingEntry(value: unknown): ArdEntry | undefined {
  const entry = lenientEntrySchema.safeParse(value).data;
  if (!entry) return undefined;
  const { identifier, displayName, type, url, data } = entry;
  return {
    ...entry,
    displayName: displayName || identifierName(identifier),
    type: type || 'application/json',
    ...(url === undefined ? inlineArtifact(data) : { data: undefined }),
  };
}

/** AI Catalog allows any JSON as `data`, and ARD only an object. A digest would not fit the wrapped one. */
function inlineArtifact(data: unknown): { data: unknown; digest?: undefined } {
  if (isJsonObject(data)) return { data };
  return { data: data == null ? {} : { content: data }, digest: undefined };
}
