import {
  decisionSchema,
  delegationNoteSchema,
  jsonObjectSchema,
  requirementsSchema,
  routeRequestSchema,
} from '@waypost/model';
import type { JsonObject, Settings } from '@waypost/model';
import { z } from 'zod';
import { profileSchema } from '../profile';

const LOOKUP_HINTS = { readOnlyHint: true, idempotentHint: true, openWorldHint: false };

/**
 * Checked but not stated: they cost a model tokens, and some hosts read a pattern as the whole
 * value.
 */
const UNSTATED_KEYWORDS = ['pattern', 'propertyNames', 'minLength', 'maxLength', 'maxItems'];

const serviceReference = z.string().min(1).max(2048);
const limit = z.int().min(1).max(100);

export const searchInputSchema = z.strictObject({
  query: routeRequestSchema.shape.need.describe('What is needed, in plain words, or a name'),
  protocol: z.string().optional().describe('Only services that speak this, such as mcp or a2a'),
  limit: limit.default(10).describe('The most services to return'),
});

const foundSchema = z.object({
  id: z.string(),
  identifier: z.string(),
  name: z.string().optional(),
  description: z.string().optional(),
  capability: z.string().optional().describe('The capability that matched best'),
  cardUrl: z.string().optional(),
  score: z.number(),
  why: z.array(z.string()),
});
export type Found = z.infer<typeof foundSchema>;

export const routeInputSchema = z.strictObject({
  need: routeRequestSchema.shape.need.describe('The task, in plain words'),
  // Spelled out, since many hosts cannot follow a `$ref` in a tool's input.
  require: z
    .strictObject(requirementsSchema.shape)
    .default({})
    .describe('What the caller asks of the interface'),
  exclude: routeRequestSchema.shape.exclude.describe('Identifiers to leave out'),
  per: routeRequestSchema.shape.per.describe('One candidate for each service, or each capability'),
  limit: limit.default(5).describe('The most candidates and near matches to return'),
  explain: serviceReference
    .optional()
    .describe("A service's id, identifier or name: also say why it won or lost"),
});

export const describeInputSchema = z.strictObject({
  service: serviceReference.describe("The service's id, identifier or name"),
});

export const callInputSchema = z.strictObject({
  service: serviceReference.describe("A hosted service's name or identifier"),
  tool: z.string().min(1).describe("The tool's name"),
  arguments: jsonObjectSchema.default({}).describe("As the tool's input schema describes"),
});

const id = z.string().min(1);

export const sendInputSchema = z.strictObject({
  message: z
    .string()
    .min(1)
    .optional()
    .describe('The task or the reply, in plain words. Leave it out to read the task'),
  service: id.optional().describe("An agent's name, to choose it yourself"),
  contextId: id.optional().describe("An earlier answer's, to go on with the same agent"),
  taskId: id
    .optional()
    .describe("An earlier answer's, while its state is input-required or working"),
  messageId: id.optional().describe('Repeat it in a retry, and the task is not done twice'),
});

export const sentSchema = z.object({
  text: z.string().describe("The agent's answer, or why there is none"),
  parts: z.array(jsonObjectSchema).optional().describe('Its data and files'),
  state: z.string().optional().describe('Of the task, if there is one'),
  contextId: z.string(),
  taskId: z.string().optional(),
  ...delegationNoteSchema.shape,
});

export interface ToolDefinition {
  name: 'search_services' | 'route_need' | 'describe_service' | 'call_tool' | 'send_message';
  title: string;
  description: string;
  inputSchema: ObjectSchema;
  outputSchema?: ObjectSchema;
  annotations: Record<string, boolean>;
}

type ObjectSchema = JsonObject & { type: 'object' };

/** An output is described as it is read, so that a later release may add members to it. */
function jsonSchema(schema: z.ZodObject): ObjectSchema {
  // Without `$schema` it is JSON Schema 2020-12 to MCP, and older clients' validators accept it too.
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema, {
    io: 'input',
    override: ({ jsonSchema: part }) => {
      for (const keyword of UNSTATED_KEYWORDS) delete part[keyword];
    },
  });
  return { ...rest, type: 'object' };
}

const LOOKUP_TOOLS: ToolDefinition[] = [
  {
    name: 'search_services',
    title: 'Search services',
    description:
      'Searches the known agents and MCP servers by what they do, best first. Use it to see what exists; use route_need to choose one to call.',
    inputSchema: jsonSchema(searchInputSchema),
    outputSchema: jsonSchema(
      z.object({
        services: z.array(foundSchema),
        near: z.array(foundSchema).describe('Below the relevance cutoff'),
      }),
    ),
    annotations: LOOKUP_HINTS,
  },
  {
    name: 'route_need',
    title: 'Route a need',
    description:
      'Chooses the service and capability that best meet a need and its requirements. Gives all that is needed to make the call, fallbacks, and the reasons for each rejection, or an honest no-match. When certainty is "sure", act on the first candidate. When it is "unsure", the candidates are only a shortlist: choose one yourself if it clearly fits, or else ask the user. Set per to "capability" for a fuller shortlist.',
    inputSchema: jsonSchema(routeInputSchema),
    outputSchema: jsonSchema(
      z.object({
        ...decisionSchema.shape,
        certainty: decisionSchema.shape.certainty.describe(
          'sure: act on the first candidate. unsure: choose among the candidates, or ask. Absent without a match',
        ),
      }),
    ),
    annotations: LOOKUP_HINTS,
  },
  {
    name: 'describe_service',
    title: 'Describe a service',
    description:
      'Describes one service: its endpoints, the credentials it needs, its health, and its tools and skills with their schemas.',
    inputSchema: jsonSchema(describeInputSchema),
    outputSchema: jsonSchema(profileSchema),
    annotations: LOOKUP_HINTS,
  },
];

const CALL_TOOL: ToolDefinition = {
  name: 'call_tool',
  title: "Call a hosted service's tool",
  description:
    "Calls a tool of a hosted MCP service that needs no credentials of yours, and returns that tool's own result. Find the tool and its input schema with route_need or describe_service first. Only read-only tools can be called, unless the service allows more.",
  inputSchema: jsonSchema(callInputSchema),
  annotations: { readOnlyHint: false, openWorldHint: true },
};

const SEND_MESSAGE: ToolDefinition = {
  name: 'send_message',
  title: 'Send a task to the right agent',
  description:
    'Passes a task in plain words to the hosted agent that does it, and returns its answer. When the outcome is "unsure", nothing was sent: call again with the taskId and the service of one of the choices, or ask the user. When it is "unknown", the agent may have started, so do not send the task again.',
  inputSchema: jsonSchema(sendInputSchema),
  outputSchema: jsonSchema(sentSchema),
  annotations: { readOnlyHint: false, openWorldHint: true },
};

/** The one list from which the server's tools and all its cards come. */
export function toolsOf({ mcp, a2a }: Settings): ToolDefinition[] {
  return [
    ...LOOKUP_TOOLS,
    ...(mcp.call ? [CALL_TOOL] : []),
    ...(a2a.delegate ? [SEND_MESSAGE] : []),
  ];
}
