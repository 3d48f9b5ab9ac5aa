import type { A2ARequestHandler } from '@a2a-js/sdk/server';
import type { CallToolResult } from '@modelcontextprotocol/server';
import type { JsonObject, SearchHit } from '@waypost/model';
import type { z } from 'zod';
import type { ToolCall } from '../../calls/tools/tool-caller';
import { notFound } from '../../platform/http/http-error';
import { parseInput } from '../../platform/http/parse-input';
import type { DoorQueries } from '../door-queries';
import { profileOf } from '../profile';
import { lenientInput } from './lenient-input';
import { inRevision } from './revisions';
import { sendMessage } from './send-message';
import {
  callInputSchema,
  describeInputSchema,
  routeInputSchema,
  searchInputSchema,
  sendInputSchema,
} from './tools';
import type { Found, ToolDefinition } from './tools';

export interface ToolContext {
  queries: DoorQueries;
  delegate: A2ARequestHandler;
  /** Gives the JSON text of the result. */
  callTool(input: ToolCall, signal: AbortSignal): Promise<string>;
}

type Run = (input: unknown, context: ToolContext, signal: AbortSignal) => Promise<CallToolResult>;

export const TOOL_RUNS: Record<ToolDefinition['name'], Run> = {
  async search_services(input, { queries }) {
    const { query, protocol, limit } = parseArguments(searchInputSchema, input);
    const { hits } = await queries.search({
      text: query,
      filter: protocol ? { protocol: [protocol.toLowerCase()] } : undefined,
      listing: { currentOnly: true },
      includeNear: true,
      per: 'service',
      offset: 0,
      limit,
    });
    return structured({
      services: hits.filter((hit) => hit.relevant).map(found),
      near: hits.filter((hit) => !hit.relevant).map(found),
    });
  },

  async route_need(input, { queries }) {
    return structured(await queries.route(parseArguments(routeInputSchema, input)));
  },

  async describe_service(input, { queries }) {
    const service = await queries.service(parseArguments(describeInputSchema, input).service);
    if (!service) throw notFound('service');
    return structured(profileOf(service));
  },

  send_message: (input, { delegate }) =>
    sendMessage(delegate, parseArguments(sendInputSchema, input)).then(
      (sent) => ({
        ...structured(sent),
        ...(['failed', 'rejected'].includes(sent.state ?? '') && { isError: true }),
      }),
      // The delegate throws only what its caller may be told.
      (error: Error) => errorResult(error.message),
    ),

  // Only a call in a batch comes this way.
  async call_tool(input, context, signal) {
    const call = parseArguments(callInputSchema, input);
    const result = await context.callTool(
      { ...call, arguments: JSON.stringify(call.arguments) },
      signal,
    );
    return JSON.parse(inRevision(result)) as CallToolResult;
  },
};

export function parseArguments<Schema extends z.ZodType>(
  schema: Schema,
  input: unknown,
): z.output<Schema> {
  return parseInput(schema, lenientInput(schema, input ?? {}));
}

/** As a result, the reason reaches the model, which can then mend its call. */
export function errorResult(text: string): CallToolResult {
  return { isError: true, content: [{ type: 'text', text }] };
}

function found({ serviceId, identifier, entry, capability, score, why }: SearchHit): Found {
  const text = (member: string): string | undefined =>
    typeof entry?.[member] === 'string' ? entry[member] : undefined;
  return {
    id: serviceId,
    identifier,
    name: text('displayName'),
    description: text('description'),
    capability,
    cardUrl: text('url'),
    score,
    why,
  };
}

/** The text repeats the data, for hosts that read only content. */
function structured(value: JsonObject): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(value) }], structuredContent: value };
}
