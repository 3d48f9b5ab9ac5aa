import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { FetchFailureCode } from '@waypost/outbound';
import { McpError } from './connection';
import type { McpSession } from './session';

const METHOD_NOT_FOUND = -32601;
const INVALID_PARAMS = -32602;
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
    const page = await server
      .request(method, cursor === undefined ? {} : { cursor })
      .catch((error: unknown): JsonObject => {
        const hasNoMore = cursor === '' ? isRefusal(error) : !pages[0] && isUnknownMethod(error);
        if (hasNoMore) return { [key]: [] };
        throw error;
      });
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
  return (
    code === 'mcp-error' || error.rpcCode === INVALID_PARAMS || status === 400 || status === 422
  );
}
