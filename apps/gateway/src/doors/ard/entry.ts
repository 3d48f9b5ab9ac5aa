import { identifierKey, isArdIdentifier, isJsonObject, parseHttpUrl } from '@waypost/model';
import { z } from 'zod';
import type { ArdEntry } from './schemas';

function whenValid<T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> {
  return schema.optional().catch(undefined);
}

const text = whenValid(z.string());
const texts = whenValid(z.array(z.string()));

const lenientEntrySchema = z.looseObject({
  identifier: z.string().transform(identifierKey).refine(isArdIdentifier),
  displayName: text,
  type: text,
  '@context': whenValid(z.union([z.url(), z.custom(isJsonObject), z.array(z.unknown())])),
  '@id': text,
  url: text.transform((url) => asUri(url ?? '')),
  data: whenValid(z.custom(isJsonObject)),
  description: text,
  version: text,
  updatedAt: whenValid(z.iso.datetime({ offset: true })),
  tags: texts,
  capabilities: texts,
  // ARD asks for two to five, and its 0.9 schema refuses any other number.
  representativeQueries: whenValid(z.array(z.string()).min(2)).transform((all) => all?.slice(0, 5)),
  trustManifest: whenValid(z.looseObject({ identity: z.string() })),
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

function isScalar(value: unknown): boolean {
  return value === null || typeof value !== 'object';
}

/**
 * An entry as ARD lets a registry return it. Entries come from other people's catalogs and
 * registries, so a member that breaks ARD's schema is left out, and unknown members stay.
 */
export function conformingEntry(value: unknown): ArdEntry | undefined {
  const entry = lenientEntrySchema.safeParse(value).data;
  return entry && { ...entry, data: entry.url === undefined ? entry.data : undefined };
}
