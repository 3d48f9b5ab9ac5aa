import type { McpServerAnswers } from '@waypost/cards';
import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { FetchFailure } from '@waypost/outbound';
import { McpError } from './connection';
import { MODERN_REVISION } from './dialect';
import { listPages, spend } from './list-pages';
import type { ListBudget, Lister } from './list-pages';
import { connectInDialect, connectMcp } from './session';
import type { McpOptions, McpSession } from './session';

const CARD_RESOURCE = 'mcp://server-card.json';
const INTERNAL_ERROR = -32603;
const MAX_CAUSE_CHARACTERS = 250;

/** Each with the feature that a server declares for it, and its method. */
const SECONDARY_LISTS = [
  ['prompts', 'prompts', 'prompts/list'],
  ['resources', 'resources', 'resources/list'],
  ['resourceTemplates', 'resources', 'resources/templates/list'],
] as const;

/**
 * What a live server says of itself. It only lists, and rejects unless the tools are whole. Any other
 * part that fails is left out, and named in `unread`.
 */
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
  const { capabilities } = server;
  // A server that declares no feature at all usually has tools.
  const hasTools = capabilities.tools || Object.keys(capabilities).length === 0;
  const tools = hasTools ? await listPages(server, 'tools/list', 'tools', budget) : [];

  const parts: JsonObject = { tools };
  const unread: NonNullable<McpServerAnswers['unread']> = [];
  let throttled: FetchFailure | undefined;
  const readPart = async (part: string, method: string, read: () => Promise<unknown>) => {
    const { bytes } = budget;
    try {
      if (throttled) throw new McpError(throttled);
      parts[part] = await read();
    } catch (error) {
      if (!(error instanceof McpError) || error.failure.code === 'aborted') throw error;
      if (error.failure.code === 'throttled') throttled = error.failure;
      budget.bytes = bytes;
      unread.push({ part, method, cause: error.message.slice(0, MAX_CAUSE_CHARACTERS) });
    }
  };
  for (const [part, feature, method] of SECONDARY_LISTS) {
    parts[part] = [];
    if (capabilities[feature])
      await readPart(part, method, () => listPages(server, method, part, budget));
  }
  const resources = parts.resources as unknown[];
  if (resources.some((item) => isJsonObject(item) && item.uri === CARD_RESOURCE))
    await readPart('card', 'resources/read', () => readCardResource(server, budget));
  return unread.length > 0 ? { ...parts, unread } : parts;
}

/** Fills each part that could not be read from the server's earlier answers. */
export function withEarlierParts(answers: JsonObject, earlier: () => JsonObject): JsonObject {
  const parts = (answers.unread as McpServerAnswers['unread'])?.map(({ part }) => part);
  if (!parts) return answers;
  // The card is one of the resources.
  if (parts.includes('resources')) parts.push('card');
  const known = Object.entries(earlier()).filter(([part]) => parts.includes(part));
  return { ...answers, ...Object.fromEntries(known) };
}

/** The card only adds to the lists, so a missing or malformed one is no failure. */
async function readCardResource(server: Lister, budget: ListBudget): Promise<unknown> {
  try {
    const { contents } = await server.request('resources/read', { uri: CARD_RESOURCE });
    const [first]: unknown[] = Array.isArray(contents) ? contents : [];
    const card: unknown = isJsonObject(first) ? JSON.parse(String(first.text)) : undefined;
    spend(budget, [card]);
    return card;
  } catch (error) {
    const rpcCode = error instanceof McpError ? error.rpcCode : undefined;
    const isMissing = rpcCode !== undefined && rpcCode !== INTERNAL_ERROR;
    if (isMissing || error instanceof SyntaxError) return undefined;
    throw error;
  }
}
