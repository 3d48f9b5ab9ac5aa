import { isJsonObject, isLargerThan } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { compact, nonEmpty, shorten } from '../json/objects';

/** How much of a service its catalog entry repeats. Its card has the whole. */
export const EXCERPT = {
  name: 200,
  description: 1000,
  tags: { count: 50, characters: 1000 },
  capabilities: { count: 200, characters: 5000 },
  /** Of one tag or capability name. A longer one is left out, since a part of it would name nothing. */
  word: 200,
  query: 300,
  version: 256,
  metadataBytes: 4096,
};

/** An entry of bounded size. A trust manifest is dropped if a member that it signs is. */
export function excerptEntry(entry: JsonObject): JsonObject {
  const { displayName, description, tags, capabilities, representativeQueries, version } = entry;
  const hasLongVersion = typeof version === 'string' && version.length > EXCERPT.version;
  return compact({
    ...entry,
    displayName: excerptText(displayName, EXCERPT.name),
    description: excerptText(description, EXCERPT.description),
    tags: limitWords(tags, EXCERPT.tags),
    capabilities: limitWords(capabilities, EXCERPT.capabilities),
    representativeQueries: Array.isArray(representativeQueries)
      ? representativeQueries.map((query) => excerptText(query, EXCERPT.query))
      : undefined,
    metadata: isJsonObject(entry.metadata) ? limitMembers(entry.metadata) : undefined,
    ...(hasLongVersion && { version: undefined, trustManifests: undefined }),
  });
}

/** Whether `text` is what an entry would repeat of `whole`. */
export function isExcerptOf(text: string, whole: string): boolean {
  return text.length > 1 && text.endsWith('…') && whole.startsWith(text.slice(0, -1));
}

function excerptText(text: unknown, length: number): string | undefined {
  return typeof text === 'string' ? shorten(text, length) : undefined;
}

function limitWords(
  words: unknown,
  max: { count: number; characters: number },
): unknown[] | undefined {
  if (!Array.isArray(words)) return undefined;
  let room = max.characters;
  const short = words.filter((word) => String(word).length <= EXCERPT.word).slice(0, max.count);
  return nonEmpty(short.filter((word) => (room -= String(word).length) >= 0));
}

/** ARD allows only plain values here, and nested ones could make the catalog too deep to read. */
function limitMembers(metadata: JsonObject): JsonObject {
  const kept: [string, unknown][] = [];
  let room = EXCERPT.metadataBytes;
  // In the order of names, which does not depend on how the store orders members.
  for (const name of Object.keys(metadata).toSorted()) {
    const value = metadata[name];
    if ((typeof value === 'object' && value !== null) || isLargerThan([name, value], room))
      continue;
    room -= Buffer.byteLength(JSON.stringify([name, value]));
    kept.push([name, value]);
  }
  return Object.fromEntries(kept);
}
