import { CHECKS, identifierKey } from '@waypost/model';
import type { Check, FirstCandidate, Plan } from '@waypost/model';
import { count } from '../terminal';
import { NO_MATCH } from './expectations';
import type { Expectation } from './expectations';

/** A need of the test file that passes now, and would not. */
export interface Regression {
  need: string;
  expected: string[];
  before?: FirstCandidate;
  after?: FirstCandidate;
}

/** A plan, with what the command makes of it. */
export interface CheckedPlan extends Plan {
  regressions: Regression[];
  /** Those that `--fail-on` names. `cause` is absent for one that passes. */
  checks: { check: Check; passed: boolean; cause?: string }[];
}

export function checkPlan(plan: Plan, expectations: Expectation[], asked: Check[]): CheckedPlan {
  const regressions = expectations.flatMap((expectation, at): Regression[] => {
    const { before, after } = plan.routes?.[at] ?? {};
    // A name stands for the service that has it now, and not for another that would answer to it.
    const keys = expectation.expect.flatMap((name) => {
      const named = [before, after].find((one) => one && goesBy(one, name));
      return named ? identifierKey(named.identifier) : [];
    });
    return meets(expectation, keys, before) && !meets(expectation, keys, after)
      ? [{ need: expectation.need, expected: expectation.expect, before, after }]
      : [];
  });
  const checks = CHECKS.filter((check) => asked.includes(check)).map((check) => {
    const cause = causeOf(check, plan, regressions);
    return { check, passed: cause === undefined, cause };
  });
  return { ...plan, regressions, checks };
}

function goesBy({ serviceId, identifier, name }: FirstCandidate, typed: string): boolean {
  if (typed.includes(':')) return identifierKey(typed) === identifierKey(identifier);
  const names = [serviceId, name, identifier.split(':').at(-1)];
  return names.some((one) => one?.toLowerCase() === typed.toLowerCase());
}

function meets(
  { expect, capability, certainty }: Expectation,
  keys: string[],
  first?: FirstCandidate,
): boolean {
  if (!first) return expect.includes(NO_MATCH);
  return (
    keys.includes(identifierKey(first.identifier)) &&
    (!capability || [first.capability, first.skill].includes(capability)) &&
    (!certainty || certainty === first.certainty)
  );
}

/** A check that could not be made fails, or a large change would pass for its size. */
function causeOf(check: Check, plan: Plan, regressions: Regression[]): string | undefined {
  const { impact, unreachable = [] } = plan;
  if (!impact) return 'the server is too old to make this check';
  const some = (amount: number, noun: string, what: string): string[] =>
    amount > 0 ? [`${count(amount, noun)} ${what}`] : [];
  const found = {
    regression: [
      ...some(regressions.length, 'tested need', 'would no longer go where expected'),
      ...some(impact.lessons.lost, 'taught need', 'would be lost'),
    ],
    unreachable: some(
      new Set(unreachable.map(({ service }) => service)).size,
      'service',
      'cannot be reached',
    ),
    breaking: some(impact.breakingTotal, 'change', 'would break callers'),
  }[check];
  if (found.length > 0) return found.join(', and ');
  return impact.unchecked.some((gap) => gap.check === check)
    ? 'it could not be made in full'
    : undefined;
}
