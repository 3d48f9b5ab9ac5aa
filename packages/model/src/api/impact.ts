import { z } from 'zod';
import { driftSchema } from '../service-record';
import { idParamsSchema } from './common';
import type { Operation } from './operation';

export const breakingChangeSchema = z
  .object({
    kind: z.enum([
      'removed',
      'parameter-required',
      'parameter-narrowed',
      'parameter-removed',
      'request-changed',
      'endpoint-removed',
      'auth-changed',
      'access-narrowed',
    ]),
    /** Its path, as in `lines[].sku`. A `*` stands for any key of a map. */
    parameter: z.string().optional(),
    /** Names and values in it are quoted as in JSON. */
    message: z.string(),
  })
  .meta({ id: 'BreakingChange' });
export type BreakingChange = z.infer<typeof breakingChangeSchema>;

/** A service, interface, capability or toolset that would break for some of its callers. */
export const breakageSchema = z
  .object({
    subject: z.enum(['service', 'toolset']),
    name: z.string(),
    /** Absent when it concerns the whole service. */
    protocol: z.string().optional(),
    /** Absent when it concerns the whole interface. */
    capability: z.string().optional(),
    changes: z.array(breakingChangeSchema),
    /** The last week's calls through Waypost, by those whom it would hurt. Absent where none are recorded. */
    calls: z
      .object({
        total: z.number(),
        /** The busiest first. A caller's calls count for each of its teams. */
        teams: z.array(z.object({ team: z.string(), calls: z.number() })),
        withoutTeam: z.number(),
      })
      .optional(),
    /** The toolsets that hold it. */
    toolsets: z.array(z.string()),
    /** How many more hold it, which are hidden from the reader or past the list's limit. */
    otherToolsets: z.number(),
  })
  .meta({ id: 'Breakage' });
export type Breakage = z.infer<typeof breakageSchema>;

const placeSchema = z.object({ service: z.string(), capability: z.string().optional() });

/** Counts alone. Those that go to a service which is hidden from the reader are in none of them. */
const movedNeedsSchema = z.object({
  total: z.number(),
  /** How many of them were routed, within the limits. */
  examined: z.number(),
  moved: z.number(),
  /** The largest first. An absent side is nothing that the reader may see. */
  moves: z.array(
    z.object({
      from: placeSchema.optional(),
      to: placeSchema.optional(),
      /** In the place of `to`: it goes to one of the changed services, which only an admin is told. */
      toChanged: z.boolean().optional(),
      count: z.number(),
    }),
  ),
});
export type MovedNeeds = z.infer<typeof movedNeedsSchema>;

/** What `plan --fail-on` takes. */
export const CHECKS = ['regression', 'unreachable', 'breaking'] as const;
export type Check = (typeof CHECKS)[number];

/** Whom a change would hurt. */
export const impactSchema = z
  .object({
    /** The most called first. */
    breaking: z.array(breakageSchema),
    /** More than `breaking` has, when that is cut short. */
    breakingTotal: z.number(),
    /** `lost` counts those of `moved` that would no longer get the service that they teach. */
    lessons: movedNeedsSchema.extend({ lost: z.number() }),
    /** The needs of the last week's kept decisions, each routed for whoever asked it. */
    needs: movedNeedsSchema,
    /** What a limit or a fault kept from being checked, so that finding nothing proves nothing. */
    unchecked: z.array(z.object({ check: z.enum(CHECKS), message: z.string() })),
  })
  .meta({ id: 'Impact' });
export type Impact = z.infer<typeof impactSchema>;

export const driftReviewSchema = driftSchema
  .extend({ impact: impactSchema })
  .meta({ id: 'DriftReview' });
export type DriftReview = z.infer<typeof driftReviewSchema>;

export const impactOperations = {
  reviewDrift: {
    method: 'GET',
    path: '/services/{id}/drift',
    summary: 'Read the change that awaits review, and whom it would hurt',
    role: 'owner',
    params: idParamsSchema,
    response: driftReviewSchema,
  },
} as const satisfies Record<string, Operation>;
