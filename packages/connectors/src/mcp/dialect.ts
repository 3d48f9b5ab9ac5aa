import type { FetchFailure } from '@waypost/outbound';
import { isSseUrl } from '../urls';
import { McpError } from './connection';

export const MODERN_REVISION = '2026-07-28';

/** How a server is spoken to: `initialize` over either transport, or the stateless revision. */
export type Dialect = 'initialize' | 'modern' | 'sse';

/** What a server's card says, so that the likely dialect is tried first. */
export interface DialectHints {
  transport?: string;
  protocolVersions?: string[];
}

/** Tries `connect` in each dialect, until one is the server's. */
export async function inServersDialect<Session>(
  endpoint: string,
  hints: DialectHints,
  connect: (dialect: Dialect) => Promise<Session>,
): Promise<Session> {
  const failures: FetchFailure[] = [];
  for (const dialect of dialectsFor(endpoint, hints)) {
    try {
      return await connect(dialect);
    } catch (error) {
      if (!(error instanceof McpError) || !mayBeWrongDialect(error.failure)) throw error;
      failures.push(error.failure);
    }
  }
  const [{ message, status }] = failures as [FetchFailure];
  const cause = `No MCP server answers here, on any revision or transport. ${message}`;
  throw new McpError(
    failures.find(({ code }) => code === 'session-lost') ?? {
      code: 'wrong-protocol',
      message: cause,
      status,
    },
  );
}

/** The likeliest comes first. */
export function dialectsFor(
  endpoint: string,
  { transport, protocolVersions }: DialectHints,
): [Dialect, ...Dialect[]] {
  if (transport === 'sse' || isSseUrl(new URL(endpoint))) return ['sse', 'initialize', 'modern'];
  return protocolVersions?.includes(MODERN_REVISION)
    ? ['modern', 'initialize', 'sse']
    : ['initialize', 'modern', 'sse'];
}

/** A server that loses its sessions may also speak the revision that has none. */
function mayBeWrongDialect({ code }: FetchFailure): boolean {
  return ['wrong-protocol', 'mcp-error', 'not-found', 'http-error', 'session-lost'].includes(code);
}
