import type { LocalName } from '@waypost/catalog';
import { identifierKey, isArdIdentifier } from '@waypost/model';
import type { JsonObject, ServiceRecord } from '@waypost/model';

/** ARD's pattern for an identifier. An entry that has another kind cannot be a result. */
const MAX_ARD_IDENTIFIER_LENGTH = 10_000;

export type LocalNameReader = (identifier: string) => LocalName | undefined;

/** One catalog entry of a service, or the service itself when it has none. */
export interface Entry {
  json?: JsonObject;
  /** Its identifier, as identifiers are compared. */
  key: string;
  isArd: boolean;
}

/** What a service's identifiers say, worked out once instead of for each request. */
export interface Identity {
  /** Set for an external service that names itself in our namespace. */
  localName?: LocalName;
  entries: Entry[];
}

export function identityOf(record: ServiceRecord, localNameOf: LocalNameReader): Identity {
  const localName = record.hosted ? undefined : localNameOf(record.identifier);
  const own = identifierKey(record.identifier);
  const entries = record.entries.flatMap((json): Entry[] => {
    const key = typeof json.identifier === 'string' ? identifierKey(json.identifier) : own;
    // An entry stands in our namespace only under the name that its service answers for.
    const named = record.hosted ? undefined : localNameOf(key);
    if (named && (named.name !== localName?.name || named.form !== localName.form)) return [];
    const isArd = key.length <= MAX_ARD_IDENTIFIER_LENGTH && isArdIdentifier(key);
    return [{ json, key, isArd }];
  });
  return { localName, entries: entries.length > 0 ? entries : [{ key: own, isArd: false }] };
}
