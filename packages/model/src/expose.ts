import { z } from 'zod';
import type { Service } from './service';

const MAX_PATTERNS = 5000;
/** Each costs a search in the name of each tool. */
const MAX_WILDCARDS = 100;
/** No pattern is tried on a longer name. MCP advises 128. */
const MAX_NAME_LENGTH = 256;

export const exposeSchema = z
  .array(
    z
      .string()
      .max(MAX_NAME_LENGTH)
      .regex(/^!?[^!]/, 'Give a name, such as read_* or !drop'),
  )
  .max(MAX_PATTERNS, `Give at most ${MAX_PATTERNS} patterns`)
  .refine(
    (patterns) => patterns.join('').split('*').length <= MAX_WILDCARDS + 1,
    `Use "*" at most ${MAX_WILDCARDS} times`,
  )
  .describe('Only these tools are published, listed or callable. "*" is any text; "!" excludes');

/** Whether a name fits a pattern, in which `*` stands for any text. */
export function wildcardTest(pattern: string): (name: string) => boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return (name) => name === first;
  const parts = middle.filter(Boolean);
  return (name) => {
    let at = name.startsWith(first) ? first.length : -1;
    for (const part of parts) {
      const found = at < 0 ? -1 : name.indexOf(part, at);
      if (found < 0) return false;
      at = found + part.length;
    }
    return at >= 0 && name.length - last.length >= at && name.endsWith(last);
  };
}

/**
 * Whether `expose` lets a tool through. An exclusion wins wherever it stands, and a list of nothing
 * but exclusions starts from all tools.
 */
export function exposureTest(expose: readonly string[] | undefined): (tool: string) => boolean {
  if (!expose) return () => true;
  const included = expose.filter((pattern) => !pattern.startsWith('!'));
  const excluded = expose.flatMap((pattern) =>
    pattern.startsWith('!') ? loosely(pattern.slice(1)) : [],
  );
  const isIncluded = anyOf(included.length === 0 && excluded.length > 0 ? ['*'] : included);
  const isExcluded = anyOf(excluded);
  return (tool) => {
    // A server may cut a name at a NUL, or skip invisible characters.
    if (tool.length > MAX_NAME_LENGTH || /\p{C}/u.test(tool)) return false;
    return isIncluded(tool) && (excluded.length === 0 || !isExcluded(loosely(tool)));
  };
}

/** The service without the tools that `mcp.expose` leaves out. */
export function withExposedTools(
  service: Service,
  { mcp }: { mcp?: { expose?: string[] } },
): Service {
  if (!mcp?.expose) return service;
  const isExposed = exposureTest(mcp.expose);
  const interfaces = service.interfaces.map((iface) => ({
    ...iface,
    capabilities: iface.capabilities.filter(({ kind, name }) => kind !== 'tool' || isExposed(name)),
  }));
  const hidesAny = interfaces.some(
    ({ capabilities }, at) => capabilities.length !== service.interfaces[at]?.capabilities.length,
  );
  if (!hidesAny) return service;
  // Catalog entries repeat the tools' names and descriptions.
  const entries = service.entries.map(
    ({ capabilities: _names, representativeQueries: _queries, ...entry }) => entry,
  );
  return { ...service, interfaces, entries };
}

function anyOf(patterns: string[]): (name: string) => boolean {
  const exact = new Set(patterns);
  const tests = patterns.filter((pattern) => pattern.includes('*')).map(wildcardTest);
  return (name) => exact.has(name) || tests.some((fits) => fits(name));
}

/** Some servers take other spellings of a tool's name, so an exclusion covers those too. */
function loosely(name: string): string {
  return name.normalize('NFKC').trim().toUpperCase().replaceAll('-', '_');
}
