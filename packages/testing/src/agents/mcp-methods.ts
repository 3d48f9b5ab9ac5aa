import type { JsonObject } from '@waypost/model';

export interface ToolContext {
  /** Sends a progress notification at once, if the caller asked for them. */
  progress(step: number): Promise<void>;
  /** Asks the caller. On a stateless server, the tool runs again from its start with the answer. */
  elicit(params: JsonObject): Promise<JsonObject>;
  signal: AbortSignal;
}

export interface TestTool extends JsonObject {
  name: string;
  /** Default: it answers with its name and arguments. */
  run?: (input: JsonObject, context: ToolContext) => string | Promise<string>;
}

export interface McpContent {
  name?: string;
  instructions?: string;
  /** Default: one tool, `echo`. */
  tools?: TestTool[];
  prompts?: JsonObject[];
  /** One with `text` can be read. */
  resources?: JsonObject[];
  /** Items on a page of each list. Default: all. */
  pageSize?: number;
  /** Makes this page of each list fail, counting from 1. */
  failPage?: number;
}

export type Method = (params: JsonObject, context: ToolContext) => unknown;

/** What the server answers, whichever SDK carries it. It reads `content` anew for each request. */
export function mcpMethods(content: McpContent, calls: JsonObject[]): Record<string, Method> {
  const tools = (): TestTool[] => content.tools ?? [{ name: 'echo', description: 'Repeats it' }];
  const list =
    (key: string, items: () => JsonObject[] | undefined): Method =>
    ({ cursor }) => {
      const all = items() ?? [];
      const size = content.pageSize ?? Math.max(all.length, 1);
      const page = Number(cursor ?? 1);
      if (page === content.failPage) throw new Error(`Page ${page} is broken`);
      const nextCursor = page * size < all.length ? String(page + 1) : undefined;
      return { [key]: all.slice((page - 1) * size, page * size), nextCursor };
    };

  return {
    'tools/list': list('tools', () =>
      tools().map(({ run: _run, ...tool }) => ({ inputSchema: { type: 'object' }, ...tool })),
    ),
    'prompts/list': list('prompts', () => content.prompts),
    'resources/list': list('resources', () => content.resources),
    'resources/read': ({ uri }) => ({
      contents: content.resources?.filter((resource) => resource.uri === uri) ?? [],
    }),
    'tools/call': async ({ name, arguments: input = {} }, context) => {
      calls.push({ name, arguments: input });
      const tool = tools().find((candidate) => candidate.name === name);
      if (!tool) throw new Error(`No tool is named ${String(name)}`);
      const text = await tool.run?.(input as JsonObject, context);
      return {
        content: [{ type: 'text', text: text ?? `${tool.name}: ${JSON.stringify(input)}` }],
      };
    },
  };
}
