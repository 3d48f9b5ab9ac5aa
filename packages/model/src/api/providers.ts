import { z } from 'zod';
import { problemSchema } from '../problem';
import { markProviderSchema } from '../providers';
import { pageOf, pageQuerySchema } from './common';
import type { Operation } from './operation';

export const badMarkSchema = z
  .object({
    provider: markProviderSchema,
    /** `<namespace>/<Service>` or `<project>/<service>`. */
    workload: z.string(),
    owner: z.string().optional(),
    /** The service that it is listed as, if the rest of its marks are enough for that. */
    service: z.string().optional(),
    problems: z.array(problemSchema),
    since: z.string(),
  })
  .meta({ id: 'BadMark' });
export type BadMark = z.infer<typeof badMarkSchema>;

export const providerOperations = {
  listBadMarks: {
    method: 'GET',
    path: '/bad-marks',
    summary: "List the Services and containers of the caller's teams whose marks have a problem",
    role: 'reader',
    query: pageQuerySchema,
    response: pageOf(badMarkSchema),
  },
  acceptProviderRemoval: {
    method: 'POST',
    path: '/providers/{id}/accept-removal',
    summary: "Remove the services of the caller's teams whose removal a provider holds",
    role: 'owner',
    params: z.object({ id: markProviderSchema }),
    response: z.object({ removed: z.number() }),
  },
} as const satisfies Record<string, Operation>;
