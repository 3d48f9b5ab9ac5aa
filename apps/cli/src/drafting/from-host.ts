import { detectService, readHosted } from '@waypost/discovery';
import type { McpDeclaration, ServiceDeclaration } from '@waypost/model';
import type { Outbound } from '@waypost/outbound';
import pMap from 'p-map';
import { commandLine } from '../invocation';
import { count, safe } from '../terminal';
import type { ServiceDraft } from './draft';
import { CONCURRENCY } from './from-urls';
import type { DetectOptions } from './from-urls';
import type { ImportPlan, PlannedServer } from './hosts/plan-import';

/** Reads each server. One that does not answer is drafted too, since its host says what it is. */
export async function draftFromHost(
  servers: PlannedServer[],
  { outbound, onProgress }: Omit<DetectOptions, 'headers'>,
): Promise<ServiceDraft[]> {
  let done = 0;
  const draftOne = async (server: PlannedServer): Promise<ServiceDraft> => {
    const draft = await draftServer(server, outbound);
    onProgress(++done, servers.length);
    return draft;
  };
  return pMap(servers, draftOne, { concurrency: CONCURRENCY });
}

async function draftServer(server: PlannedServer, outbound: Outbound): Promise<ServiceDraft> {
  const { name, written, actual, variables, hasOwnSignIn } = server;
  const { readings = {}, problems = [] } = actual
    ? await readHosted(
        { name, mcp: { url: actual.url, ...readWith(actual.headers) } },
        'operator',
        { outbound },
      )
    : {};
  const problem = readings.mcp ? undefined : problems.find(({ severity }) => severity === 'error');
  const isBare = variables.length === 0;
  const needsSignIn = isBare && problem?.code === 'needs-auth';
  const auth = needsSignIn ? await detectedAuth(written.url, outbound) : authOf(written.headers);
  const isOpen = isBare && !hasOwnSignIn && readings.mcp !== undefined;
  const declaration: ServiceDeclaration = {
    name,
    ...(!isOpen && { visibility: 'private' }),
    mcp: {
      url: written.url,
      // Without the proxy, the address would be published with its variables filled in.
      ...(written.url.includes('${') && { proxy: true }),
      ...readWith(written.headers),
      ...(auth && { auth }),
    },
  };

  const notes: string[] = [];
  if (!actual)
    notes.push(
      'It was not read, since init sends nothing from your environment. Check its address before you set its variables.',
    );
  else if (needsSignIn)
    notes.push(
      'It needs credentials, so its tools are listed only once mcp.readWith or mcp.tools is given.',
    );
  // A message may quote the URL, or an answer that repeats a header.
  else if (problem) notes.push(`It could not be read: ${isBare ? problem.message : problem.code}`);
  if (hasOwnSignIn)
    notes.push(
      'Its OAuth client or header helper was not imported. Give mcp.readWith in its place.',
    );
  return { declaration, readings, notes, variables, isUnread: Boolean(problem) && !needsSignIn };
}

function readWith(headers: Record<string, string>): Pick<McpDeclaration, 'readWith'> {
  return Object.keys(headers).length > 0 ? { readWith: { headers } } : {};
}

async function detectedAuth(url: string, outbound: Outbound): Promise<McpDeclaration['auth']> {
  return (await detectService(url, { outbound, namedBy: 'operator' })).declaration?.mcp?.auth;
}

/** A server's refusal tells how to send a token, but never the name of its key's header. */
function authOf(headers: Record<string, string>): McpDeclaration['auth'] {
  const [name, ...others] = Object.keys(headers).filter((one) =>
    /key|token|^authorization$/i.test(one),
  );
  if (name === undefined || others.length > 0 || /^authorization$/i.test(name)) return undefined;
  return { schemes: ['apiKey'], apiKey: { in: 'header', name } };
}

/** What was not imported, and what to do about it. */
export function leftOutNotice({ commands, disabled, known }: ImportPlan): string[] {
  const list = (names: string[]): string => safe([...new Set(names)].join(', '));
  const lines = known.map((name) => `${safe(name)} is already in the file.`);
  if (disabled.length > 0) lines.push(`Left out, as disabled: ${list(disabled)}.`);
  if (commands.length > 0) {
    lines.push(
      `Left out ${count(new Set(commands).size, 'local command')}, which init never runs from a file: ${list(commands)}.`,
      `  To run one that you trust and record its tools: ${commandLine('init', '--append', '--stdio', '--', 'COMMAND', 'ARGUMENTS')}`,
      '  To route calls to one, serve it over HTTP and give its URL.',
    );
  }
  return lines.length > 0 ? [...lines, ''] : [];
}
