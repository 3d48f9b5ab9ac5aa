import { z } from 'zod';

export const API_PREFIX = '/api/v1';
export const MAX_PAGE_SIZE = 1000;

/** Stands for a stored secret in answers. Sent back in an edit, it keeps that secret. */
export const REDACTED = '[redacted]';

/** The body of every error: RFC 9457 problem details. */
export const problemDetailsSchema = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.number(),
    /** Stable, for programs to branch on. */
    code: z.string(),
    detail: z.string(),
    requestId: z.string().optional(),
    /** Each fault of the input, by JSON Pointer. */
    errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
  })
  .meta({ id: 'ProblemDetails' });
export type ProblemDetails = z.infer<typeof problemDetailsSchema>;

export const idSchema = z.string().min(1).max(200);
export const idParamsSchema = z.object({ id: idSchema });

export const pageQuerySchema = z.object({
  limit: z.int().min(1).max(MAX_PAGE_SIZE).default(100),
  cursor: z.string().max(500).optional().describe("An earlier answer's nextCursor"),
});
export type PageQuery = z.infer<typeof pageQuerySchema>;

export interface Page<T> {
  items: T[];
  total: number;
  nextCursor?: string;
}

export function pageOf<T extends z.ZodType>(
  item: T,
): z.ZodObject<{
  items: z.ZodArray<T>;
  total: z.ZodNumber;
  nextCursor: z.ZodOptional<z.ZodString>;
}> {
  return z.object({ items: z.array(item), total: z.number(), nextCursor: z.string().optional() });
}
