import { parseJson } from '@waypost/cards';
import { isJsonObject } from '@waypost/model';
import type { Capability, JsonObject, Limits } from '@waypost/model';
import { isListed } from '../../call-rules';
import type { ToolRules } from '../../call-rules';

/**
 * A list is known by its shape, and not by the request, since its answer can come on any stream: the
 * one of HTTP+SSE, a resumed one, or that of another request with the same id.
 */
export function isToolList({ result }: JsonObject): boolean {
  return isJsonObject(result) && 'tools' in result;
}

/** A message or a batch, with only the tools that callers get. Nothing when it is too large to parse. */
export function withListedTools(
  body: Buffer,
  rules: ToolRules,
  limits: Limits,
): string | undefined {
  const parsed = parseJson(body, limits);
  if (!('json' in parsed)) return undefined;
  const filtered = (message: JsonObject): JsonObject => {
    if (!isToolList(message)) return message;
    const result = message.result as JsonObject;
    return { ...message, result: { ...result, tools: listed(result.tools, rules) } };
  };
  const json = parsed.json as JsonObject | JsonObject[];
  return JSON.stringify(Array.isArray(json) ? json.map(filtered) : filtered(json));
}

function listed(tools: unknown, rules: ToolRules): JsonObject[] {
  return (Array.isArray(tools) ? tools : []).filter(isJsonObject).flatMap((tool): JsonObject[] => {
    if (typeof tool.name !== 'string' || !isListed(rules, tool.name)) return [];
    const approved = rules.approved?.get(tool.name);
    return [approved ? asApproved(tool, approved) : tool];
  });
}

/** All that a model reads is as it was approved. What only the host reads is the server's. */
function asApproved({ icons, execution, _meta }: JsonObject, approved: Capability): JsonObject {
  const {
    name,
    title,
    description,
    inputSchema = { type: 'object' },
    outputSchema,
    annotations,
  } = approved;
  return {
    name,
    title,
    description,
    inputSchema,
    outputSchema,
    annotations,
    icons,
    execution,
    _meta,
  };
}
