import { randomUUID } from 'node:crypto';
import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

// A client of an older revision says in its handshake whether it takes questions. The session id
// carries that back with each request, so that no gateway keeps anything.

const MODES = ['form', 'url'];
const SESSION_ID = /^[\da-f-]{36}((?:\.form)?(?:\.url)?)$/;

export function newSessionId(capabilities: unknown): string {
  return [randomUUID(), ...Object.keys(elicitationIn(capabilities) ?? {})].join('.');
}

export function sessionOf(header: unknown): { id: string; elicitation?: JsonObject } | undefined {
  const [id, modes] = SESSION_ID.exec(String(header)) ?? [];
  if (!id) return undefined;
  const named = MODES.filter((mode) => modes?.includes(mode));
  return { id, elicitation: named.length > 0 ? capabilityOf(named) : undefined };
}

/** Without a mode, the capability means forms. */
export function elicitationIn(capabilities: unknown): JsonObject | undefined {
  const declared = isJsonObject(capabilities) && capabilities.elicitation;
  if (!isJsonObject(declared)) return undefined;
  const named = MODES.filter((mode) => mode in declared);
  return capabilityOf(named.length > 0 ? named : ['form']);
}

function capabilityOf(modes: string[]): JsonObject {
  return Object.fromEntries(modes.map((mode) => [mode, {}]));
}
