/** The protocols that Waypost proxies, and calls on a caller's behalf. */
export const CALL_PROTOCOLS = ['a2a', 'mcp'] as const;

export type CallProtocol = (typeof CALL_PROTOCOLS)[number];

/** The protocols that a hosted service can speak. Tables of protocols are keyed by one of these two lists. */
export const HOSTED_PROTOCOLS = [...CALL_PROTOCOLS, 'openapi', 'skill'] as const;

export type HostedProtocol = (typeof HOSTED_PROTOCOLS)[number];

export function isCallProtocol(name: string): name is CallProtocol {
  return CALL_PROTOCOLS.some((protocol) => protocol === name);
}
