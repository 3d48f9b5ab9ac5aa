import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { FetchFailureCode } from '@waypost/outbound';
import { McpError } from './connection';
import { MODERN_REVISION } from './dialect';
import { connectInDialect, connectMcp } from './session';
import type { McpOptions, McpSession } from './session';

const CARD_RESOURCE = 'mcp://server-card.json';
const METHOD_NOT_FOUND = -32601;
const MAX_PAGES = 2000;

/** The bytes and the time that a server's lists may still take. */
export interface ListBudget {
  bytes: number;
  deadline: number;
}

type Lister = Pick<McpSession, 'request' | 'capabilities'>;

/** What a live server says of itself. It only lists, and rejects unless every list is whole. */
export async function describeMcpServer(
  endpoint: string,
  options: McpOptions,
  budget: ListBudget,
): Promise<JsonObject> {
  const session = await connectMcp(endpoint, options);
  const modernBudget = { ...budget };
  const lists = await listEverything(session, budget).finally(() => session.close());
  const alsoModern =
    session.dialect === 'initialize' && (await modernTools(endpoint, options, modernBudget));
  const known = new Set((lists.tools as unknown[]).map(nameOf));
  const onlyModern = (alsoModern || []).filter((tool) => !known.has(nameOf(tool)));
  spend(budget, onlyModern);
  return {
    endpoint,
    transport: session.dialect === 'sse' ? 'sse' : 'streamable-http',
    protocolVersions: [...(alsoModern ? [MODERN_REVISION] : []), session.protocolVersion],
    serverInfo: session.serverInfo,
    instructions: session.instructions,
    ...lists,
    tools: [...(lists.tools as unknown[]), ...onlyModern],
  };
}

/** A server may have more tools for newer clients. False when it does not speak their revision. */
async function modernTools(
  endpoint: string,
  options: McpOptions,
  budget: ListBudget,
): Promise<unknown[] | false> {
  let session: McpSession | undefined;
  try {
    session = await connectInDialect('modern', endpoint, options);
    return session.capabilities.tools
      ? await listPages(session, 'tools/list', 'tools', budget)
      : [];
  } catch (error) {
    // Older servers refuse this revision with all kinds of errors, or never answer.
    if (error instanceof McpError && error.failure.code !== 'aborted') return session ? [] : false;
    throw error;
  } finally {
    await session?.close();
  }
}

function nameOf(tool: unknown): unknown {
  return isJsonObject(tool) ? tool.name : undefined;
}

export async function listEverything(server: Lister, budget: ListBudget): Promise<JsonObject> {
  const list = async (feature: string, method: string, key = feature): Promise<unknown[]> =>
    server.capabilities[feature] || isToolsByDefault(feature, server)
      ? listPages(server, method, key, budget)
      : [];
  const tools = await list('tools', 'tools/list');
  const prompts = await list('prompts', 'prompts/list');
  const resources = await list('resources', 'resources/list');
  const resourceTemplates = await list(
    'resources',
    'resources/templates/list',
    'resourceTemplates',
  );
  const hasCard = resources.some((item) => isJsonObject(item) && item.uri === CARD_RESOURCE);
  const card = hasCard ? await readCardResource(server) : undefined;
  spend(budget, [card]);
  return { tools, prompts, resources, resourceTemplates, card };
}

/** A server that declares no feature at all usually has tools. */
function isToolsByDefault(feature: string, { capabilities }: Lister): boolean {
  return feature === 'tools' && Object.keys(capabilities).length === 0;
}

async function listPages(
  server: Lister,
  method: string,
  key: string,
  budget: ListBudget,
): Promise<unknown[]> {
  const pages: unknown[][] = [];
  const cursors = new Set<unknown>();
  for (let cursor: unknown; ;) {
    const page = await server
      .request(method, cursor === undefined ? {} : { cursor })
      .catch((error: unknown): JsonObject => {
        if (pages.length === 0 && isUnknownMethod(error)) return { [key]: [] };
        throw error;
      });
    // Go's encoder writes an empty list as null.
    const items = page[key] === null ? [] : page[key];
    if (!Array.isArray(items)) throw listError('wrong-protocol', `${method} gave no list`);
    pages.push(items);
    spend(budget, items);

    cursor = page.nextCursor;
    if (cursor == null || cursor === '') return pages.flat();
    if (cursors.has(cursor) || pages.length >= MAX_PAGES || Date.now() > budget.deadline) {
      throw listError('endless-list', `The pages of ${method} do not end`);
    }
    cursors.add(cursor);
  }
}

function spend(budget: ListBudget, items: unknown[]): void {
  try {
    budget.bytes -= JSON.stringify(items).length;
  } catch {
    throw listError('too-deep', 'Its lists are nested too deeply (limits.documentDepth)');
  }
  if (budget.bytes < 0) throw listError('too-large', 'Its lists exceed limits.documentBytes');
}

function listError(code: FetchFailureCode, message: string): McpError {
  return new McpError({ code, message });
}

function isUnknownMethod(error: unknown): boolean {
  return error instanceof McpError && error.rpcCode === METHOD_NOT_FOUND;
}

/** The card only adds to the lists, so a missing or malformed one is no failure. */
async function readCardResource(server: Lister): Promise<unknown> {
  try {
    const { contents } = await server.request('resources/read', { uri: CARD_RESOURCE });
    const [first]: unknown[] = Array.isArray(contents) ? contents : [];
    return isJsonObject(first) ? JSON.parse(String(first.text)) : undefined;
  } catch (error) {
    const refused = error instanceof McpError && error.rpcCode !== undefined;
    if (refused || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
