import type { z } from 'zod';
import type { Caller } from '../access';

/** One route of the API. The gateway, the client and `/openapi.json` all work from these. */
export interface Operation {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under `/api/v1`, with parameters in braces. */
  path: string;
  summary: string;
  /** The least role that may call it. What a caller then sees or changes depends on their teams. */
  role: Caller['role'];
  params?: z.ZodObject;
  query?: z.ZodObject;
  body?: z.ZodType;
  /** Absent when the answer has no body. */
  response?: z.ZodType;
  /** Of a good answer, the usual one first. Default: 200. */
  statuses?: readonly number[];
}
