import { z } from 'zod';
import { visibilitySchema } from '../access';
import { certaintySchema, routeRequestSchema } from '../decision';
import { serviceNameSchema } from '../declaration';
import { problemSchema } from '../problem';
import { providerSchema } from '../source';
import { toolsetDeclarationSchema } from '../toolset';
import { idParamsSchema, pageOf, pageQuerySchema } from './common';
import type { Operation } from './operation';

const MAX_NEEDS = 50;

export const toolsetSummarySchema = z
  .object({
    name: z.string(),
    title: z.string().optional(),
    description: z.string().optional(),
    owner: z.string().optional(),
    visibility: visibilitySchema,
    url: z.string().describe('The address to give an MCP host'),
    cardUrl: z.string(),
    toolCount: z.number().describe('The tools that this caller gets'),
    managedBy: providerSchema.optional().describe('This and the rest are for its team and admins'),
    problems: z.array(problemSchema).optional(),
  })
  .meta({ id: 'ToolsetSummary' });
export type ToolsetSummary = z.infer<typeof toolsetSummarySchema>;

export const toolsetSchema = toolsetSummarySchema
  .extend({
    tools: z.array(z.object({ name: z.string(), service: z.string(), tool: z.string() })),
    declaration: toolsetDeclarationSchema.optional(),
    etag: z.string().optional(),
  })
  .meta({ id: 'Toolset' });
export type Toolset = z.infer<typeof toolsetSchema>;

export const toolSuggestionSchema = z.object({
  need: z.string(),
  /** As a toolset names it. Absent when no tool that a toolset can have meets the need. */
  tool: z.string().optional(),
  certainty: certaintySchema.optional(),
});
export type ToolSuggestion = z.infer<typeof toolSuggestionSchema>;

export const toolsetOperations = {
  listToolsets: {
    method: 'GET',
    path: '/toolsets',
    summary: 'List toolsets',
    role: 'anonymous',
    query: pageQuerySchema,
    response: pageOf(toolsetSummarySchema),
  },
  getToolset: {
    method: 'GET',
    path: '/toolsets/{id}',
    summary: 'Show a toolset, with the tools that the caller gets',
    role: 'anonymous',
    params: idParamsSchema,
    response: toolsetSchema,
  },
  declareToolset: {
    method: 'PUT',
    path: '/toolsets/{id}',
    summary: 'Declare a toolset',
    role: 'owner',
    params: z.object({ id: serviceNameSchema }),
    body: toolsetDeclarationSchema.partial({ name: true }),
    response: toolsetSchema,
    statuses: [200, 201],
  },
  removeToolset: {
    method: 'DELETE',
    path: '/toolsets/{id}',
    summary: 'Remove a toolset',
    role: 'owner',
    params: idParamsSchema,
    statuses: [204],
  },
  suggestTools: {
    method: 'POST',
    path: '/tool-suggestions',
    summary: 'Find a tool for each need, to make a toolset of',
    role: 'reader',
    body: z.strictObject({ needs: z.array(routeRequestSchema.shape.need).min(1).max(MAX_NEEDS) }),
    response: z.object({ items: z.array(toolSuggestionSchema) }),
  },
} as const satisfies Record<string, Operation>;
