import type { HostedProtocol } from '@waypost/model';
import type { Tone } from '../ui/tone';

interface ProtocolLabels {
  name: string;
  /** What its own document is called. */
  cardName: string;
  tone: Tone;
}

export const PROTOCOLS: Record<HostedProtocol | 'ucp', ProtocolLabels> = {
  a2a: { name: 'A2A', cardName: 'A2A card', tone: 'violet' },
  mcp: { name: 'MCP', cardName: 'MCP Server Card', tone: 'info' },
  openapi: { name: 'OpenAPI', cardName: 'OpenAPI document', tone: 'accent' },
  skill: { name: 'Skill', cardName: 'Agent Skill', tone: 'accent' },
  ucp: { name: 'UCP', cardName: 'UCP profile', tone: 'accent' },
};

/** For a name from a card, which may be any word. */
export function findProtocol(protocol: string): ProtocolLabels | undefined {
  return Object.hasOwn(PROTOCOLS, protocol)
    ? PROTOCOLS[protocol as keyof typeof PROTOCOLS]
    : undefined;
}

export function protocolName(protocol: string): string {
  return findProtocol(protocol)?.name ?? protocol.slice(0, 20);
}
