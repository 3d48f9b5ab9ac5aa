import { isJsonObject } from '@waypost/model';
import { quote } from './quote';
import type { Form, FormReader } from './schema-forms';

const OF_ANY_TYPE = ['not', 'if', 'then', 'else'];
/** Each of their members is a rule by itself. */
const BY_MEMBER = ['dependentRequired', 'dependentSchemas', 'dependencies'];
const OF_TYPE: Record<string, string[]> = {
  object: [...BY_MEMBER, 'unevaluatedProperties'],
  array: ['contains', 'minContains', 'maxContains', 'unevaluatedItems'],
};

interface Side {
  form: Form;
  reader: FormReader;
}

/** The effect of these keywords is not worked out, so any that is new or changed counts. */
export function changedRules(type: string, before: Side, after: Side): string[] {
  return [...OF_ANY_TYPE, ...(OF_TYPE[type] ?? [])].flatMap((keyword) => {
    const now = rulesOf(keyword, after);
    const known = new Set(now.length > 0 ? rulesOf(keyword, before) : []);
    if (now.every((rule) => known.has(rule))) return [];
    return `must now meet ${known.size > 0 ? 'another' : 'a'} rule with ${quote(keyword)}`;
  });
}

function rulesOf(keyword: string, { form, reader }: Side): string[] {
  return form
    .all(keyword)
    .filter((value) => !isHarmless(keyword, value))
    .flatMap((value) =>
      BY_MEMBER.includes(keyword) && isJsonObject(value)
        ? Object.entries(value).flatMap(([name, rule]) =>
            [rule].flat().map((one) => reader.canonical([name, one])),
          )
        : reader.canonical(value),
    );
}

/** Refusing members that were never listed is harmless, as with `additionalProperties`. */
function isHarmless(keyword: string, value: unknown): boolean {
  if (value === false) return keyword === 'not' || keyword === 'unevaluatedProperties';
  return value === true && /^(?:then|else|unevaluated)/.test(keyword);
}
