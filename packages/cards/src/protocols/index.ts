import type { CallProtocol, HostedProtocol } from '@waypost/model';
import { a2a } from './a2a';
import { mcp } from './mcp';
import { openapi } from './openapi';
import type { DocumentCards, EndpointCards, ProtocolCards } from './protocol';
import { skill } from './skill';

export const PROTOCOLS: {
  readonly [Protocol in HostedProtocol]: Protocol extends CallProtocol
    ? EndpointCards
    : DocumentCards;
} = { a2a, mcp, openapi, skill };

/** For a name from a document, which may be any word. */
export function findProtocol(name: string): ProtocolCards | undefined {
  return Object.hasOwn(PROTOCOLS, name) ? PROTOCOLS[name as HostedProtocol] : undefined;
}

/** UCP is read from others' profiles and never hosted, so it has no row in the table. */
export function isCallableProtocol(name: string): boolean {
  return findProtocol(name)?.isCallable ?? name === 'ucp';
}
