/** The protocols that a hosted service can speak. Every table of protocols is keyed by this list. */
export const HOSTED_PROTOCOLS = ['a2a', 'mcp'] as const;

export type HostedProtocol = (typeof HOSTED_PROTOCOLS)[number];
