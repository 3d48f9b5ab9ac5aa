import { z } from 'zod';

export const OFFICIAL = 'io.modelcontextprotocol.registry/official';
export const MAX_LIMIT = 100;

export const serverQuerySchema = z.object({
  limit: z.int().min(1).default(30).describe(`More than ${MAX_LIMIT} counts as ${MAX_LIMIT}`),
  cursor: z.string().max(2000).optional(),
  search: z.string().max(500).optional().describe("Part of a server's name or title"),
  updated_since: z.iso.datetime({ offset: true }).optional(),
  version: z.string().max(255).optional().describe('A version, or latest'),
});
export type ServerQuery = z.infer<typeof serverQuerySchema>;

export const serverItemSchema = z
  .object({
    server: z.looseObject({ name: z.string(), version: z.string() }).describe('As in server.json'),
    _meta: z.object({
      [OFFICIAL]: z.object({
        status: z.enum(['active', 'deprecated']),
        publishedAt: z.string(),
        updatedAt: z.string(),
        isLatest: z.boolean(),
      }),
    }),
  })
  .meta({ id: 'McpRegistryItem' });
export type ServerItem = z.infer<typeof serverItemSchema>;

export const serverListSchema = z
  .object({
    servers: z.array(serverItemSchema),
    metadata: z.object({ count: z.int(), nextCursor: z.string().optional() }),
  })
  .meta({ id: 'McpRegistryList' });
export type ServerList = z.infer<typeof serverListSchema>;
