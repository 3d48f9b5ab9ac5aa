import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { FetchFailureCode } from '@waypost/outbound';
import { McpError } from './connection';
import type { McpSession } from './session';

const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;
/** With 500, since a server that never expected its own empty cursor may throw on it. */
const REFUSING_STATUSES = new Set<unknown>([400, 422, 500]);
const MAX_PAGES = 2000;

/** The bytes and the time that a server's lists may still take. */
export interface ListBudget {
  bytes: number;
  deadline: number;
}

export type Lister = Pick<McpSession, 'request' | 'capabilities'>;

/**
 * Every page of one list. An empty `nextCursor` is a cursor, but many servers send one for "no more",
 * and then refuse it or start over. So it is followed once, and only new items count after it.
 */
export async function listPages(
  server: Lister,
  method: string,
  key: string,
  budget: ListBudget,
): Promise<unknown[]> {
  const pages: unknown[][] = [];
  const cursors = new Set<unknown>();
  let beforeEmptyCursor: Set<unknown> | undefined;
  for (let cursor: unknown; ;) {
    const page = (await pageAt(server, method, cursor)) ?? { [key]: [] };
    // Go's encoder writes an empty list as null.
    const given = page[key] === null || (cursor === '' && !page[key]) ? [] : page[key];
    if (!Array.isArray(given)) throw listError('wrong-protocol', `${method} gave no list`);
    const items = given.filter((item) => !beforeEmptyCursor?.has(identityOf(item)));
    pages.push(items);
    spend(budget, items);

    const next = page.nextCursor;
    const hasStartedOver = cursors.has(next) && (cursor === '' || next === '');
    if (next == null || hasStartedOver) return pages.flat();
    if (cursors.has(next) || pages.length >= MAX_PAGES || Date.now() > budget.deadline) {
      throw listError('endless-list', `The pages of ${method} do not end`);
    }
    if (next === '') beforeEmptyCursor = new Set(pages.flat().map(identityOf));
    cursors.add(next);
    cursor = next;
  }
}

/** Nothing when the server has no such list, or no page for an empty cursor. */
async function pageAt(
  server: Lister,
  method: string,
  cursor: unknown,
): Promise<JsonObject | undefined> {
  const ask = () => server.request(method, cursor === undefined ? {} : { cursor });
  try {
    if (cursor !== '') return await ask();
    // A passing fault looks like a refusal, and must not cut the list short.
    return await ask().catch((error: unknown) =>
      isRefusal(error) ? ask() : Promise.reject(error),
    );
  } catch (error) {
    if (cursor === '' ? isRefusal(error) : cursor === undefined && isUnknownMethod(error))
      return undefined;
    throw error;
  }
}

export function spend(budget: ListBudget, items: unknown[]): void {
  try {
    budget.bytes -= JSON.stringify(items).length;
  } catch {
    throw listError('too-deep', 'Its lists are nested too deeply (limits.documentDepth)');
  }
  if (budget.bytes < 0) throw listError('too-large', 'Its lists exceed limits.documentBytes');
}

function identityOf(item: unknown): unknown {
  return isJsonObject(item) ? (item.uri ?? item.uriTemplate ?? item.name) : item;
}

function listError(code: FetchFailureCode, message: string): McpError {
  return new McpError({ code, message });
}

function isUnknownMethod(error: unknown): boolean {
  return error instanceof McpError && error.rpcCode === METHOD_NOT_FOUND;
}

function isRefusal(error: unknown): boolean {
  if (!(error instanceof McpError)) return false;
  const { code, status } = error.failure;
  return code === 'mcp-error' || error.rpcCode === INVALID_PARAMS || REFUSING_STATUSES.has(status);
}
