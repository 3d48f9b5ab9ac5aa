import { identifierKey, isJsonObject, parseHttpUrl } from '@waypost/model';
import { z } from 'zod';
import type { ArdEntry } from './schemas';

const NAME = "(?:[\\w.~!$&'()*+,;=@/-]|%[0-9a-fA-F]{2})+";
const ARD_IDENTIFIER = new RegExp(`^urn:air:[a-zA-Z0-9.-]+:${NAME}(?::${NAME})?$`);

function whenValid<T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> {
  return schema.optional().catch(undefined);
}

const text = whenValid(z.string());
const texts = whenValid(z.array(z.string()));

const lenientEntrySchema = z.looseObject({
  identifier: z.string().transform(identifierKey).refine(isArdIdentifier),
  displayName: text,
  type: text,
  url: text.transform((url) => parseHttpUrl(url ?? '')?.href),
  data: whenValid(z.custom(isJsonObject)),
  description: text,
  version: text,
  updatedAt: whenValid(z.iso.datetime({ offset: true })),
  tags: texts,
  capabilities: texts,
  representativeQueries: texts,
  metadata: whenValid(z.record(z.string(), z.unknown())).transform(
    (metadata) =>
      metadata &&
      Object.fromEntries(Object.entries(metadata).filter(([, value]) => isScalar(value))),
  ),
});

function isScalar(value: unknown): boolean {
  return value === null || typeof value !== 'object';
}

export function isArdIdentifier(identifier: string): boolean {
  return ARD_IDENTIFIER.test(identifier);
}

/**
 * An entry as ARD lets a registry return it. Entries come from other people's catalogs and
 * registries, so a member that breaks ARD's schema is left out, and unknown members stay.
 */
export function conformingEntry(value: unknown): ArdEntry | undefined {
  const entry = lenientEntrySchema.safeParse(value).data;
  return entry && { ...entry, data: entry.url === undefined ? entry.data : undefined };
}
