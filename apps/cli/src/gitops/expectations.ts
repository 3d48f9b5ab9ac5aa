import { certaintySchema, identifierKey, routeRequestSchema } from '@waypost/model';
import type { Certainty, Decision, RouteRequestInput } from '@waypost/model';
import { z } from 'zod';

export const NO_MATCH = 'no-match';

const text = z.string().min(1);
const expectationSchema = routeRequestSchema
  .pick({ need: true, require: true, exclude: true })
  .extend({
    /** Names or identifiers, any of which may come first; or `no-match`. */
    expect: z.array(text).min(1),
    capability: text.optional(),
    /** What a match must have. Without it, either passes. */
    certainty: certaintySchema.optional(),
  });
export type Expectation = z.infer<typeof expectationSchema>;

/** The file that `test` and `plan --test` read. */
export const expectationsSchema = z.array(expectationSchema).min(1);

export interface ExpectationResult {
  need: string;
  passed: boolean;
  expected: string[];
  capability?: string;
  certainty?: Certainty;
  /** The first candidate; absent for a no-match. */
  got?: { identifier: string; capability?: string; certainty?: Certainty };
  /** Why an expected service was not a candidate. */
  reasons: string[];
}

export function requestOf({ need, require, exclude }: Expectation): RouteRequestInput {
  return { need, require, exclude };
}

/** `identifiers` has the identifier of each expected name that some service goes by. */
export function checkExpectation(
  { need, expect, capability, certainty }: Expectation,
  decision: Decision,
  identifiers: ReadonlyMap<string, string>,
): ExpectationResult {
  const keys = expect.flatMap((name) => identifiers.get(name) ?? []).map(identifierKey);
  const isExpected = ({ identifier }: { identifier: string }): boolean =>
    keys.includes(identifierKey(identifier));
  const unknown = expect.filter((name) => name !== NO_MATCH && !identifiers.has(name));
  const [first] = decision.candidates;
  const passed = first
    ? isExpected(first) &&
      (!capability || [first.capability, first.call.skill].includes(capability)) &&
      (!certainty || certainty === first.certainty)
    : expect.includes(NO_MATCH);
  const rejections = decision.rejected.filter(isExpected);
  return {
    need,
    passed,
    expected: expect,
    capability,
    certainty,
    got: first && {
      identifier: first.identifier,
      capability: first.capability,
      certainty: first.certainty,
    },
    reasons: [
      ...unknown.map((name) => `There is no service "${name}"`),
      ...rejections.flatMap(({ reasons }) => reasons.map(({ message }) => message)),
    ],
  };
}
