import { identifierKey, isArdIdentifier } from '@waypost/model';
import type { LocalName } from '@waypost/catalog';
import type { JsonObject, ServiceRecord } from '@waypost/model';

/** ARD's pattern for an identifier. An entry that has another kind cannot be a result. */
const ARD_IDENTIFIER = /^urn:air:[a-z0-9.-]+(?::(?:[\w.~!$&'()*+,;=@/-]|%[0-9a-fA-F]{2})+){1,2}$/;
const MAX_ARD_IDENTIFIER_LENGTH = 10_000;

export type ClaimReader = (identifier: string) => LocalName | undefined;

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
  claim?: LocalName;
  entries: Entry[];
}

export function identityOf(record: ServiceRecord, claimOf: ClaimReader): Identity {
  const claim = record.hosted ? undefined : claimOf(record.identifier);
  const own = identifierKey(record.identifier);
  const entries = record.entries.flatMap((json): Entry[] => {
    const key = typeof json.identifier === 'string' ? identifierKey(json.identifier) : own;
    // An entry stands in our namespace only under the name that its service answers for.
    const named = record.hosted ? undefined : claimOf(key);
    if (named && (named.name !== claim?.name || named.form !== claim.form)) return [];
    const isArd = key.length <= MAX_ARD_IDENTIFIER_LENGTH && isArdIdentifier(key);
    return [{ json, key, isArd }];
  });
  return { claim, entries: entries.length > 0 ? entries : [{ key: own, isArd: false }] };
}
