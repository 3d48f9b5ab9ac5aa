import { createHash } from 'node:crypto';
import { isReadOnly } from '@waypost/model';
import type { Candidate, Capability, Service } from '@waypost/model';
import { memoizeWeak } from '../memoize';
import { effectOfVerb } from '../text/actions';
import type { Effect } from '../text/actions';
import { lettersOf, termsOf } from '../text/terms';

const MAX_TEXT = 4000;
/** As a notice, and not as a subject: a tool may well list deprecated APIs. */
const DEPRECATION =
  /\bDEPRECATED\b|(?:^|[.([]\s?|\bis |@)[Dd]eprecated(?:\s?[:.,;)\]-]| in favou?r| since| use\b|$)/;

/** What a capability's own text says of it, or a service's when it lists none. */
export interface Traits {
  /** Its name without separators. */
  letters: string;
  nameTerms: string[];
  /** Of its name, title and description. */
  terms: ReadonlySet<string>;
  /** The effect of the first general verb in its name. */
  verb?: Effect;
}

export const traitsOf = memoizeWeak((subject: Capability | Service): Traits => {
  const [name = '', title = '', description = ''] = [
    subject.name,
    subject.title,
    subject.description,
  ].map((text) => text?.slice(0, MAX_TEXT));
  const nameTerms = termsOf(name);
  return {
    letters: lettersOf(name),
    nameTerms,
    terms: new Set([...nameTerms, ...termsOf(title), ...termsOf(description)]),
    verb: nameTerms.map(effectOfVerb).find(Boolean),
  };
});

/** Not one of the traits, since a route asks this of every match and needs no terms for it. */
export function saysDeprecated({ title = '', description = '' }: Capability | Service): boolean {
  return [title, description].some((text) => DEPRECATION.test(text.slice(0, MAX_TEXT)));
}

/** By its annotations, or by the verb in its name when it has none. Nothing when neither says. */
export function effectOf(
  capability: Capability | undefined,
  isTrusted: boolean,
): Effect | undefined {
  if (!capability) return undefined;
  const { readOnlyHint, destructiveHint } = capability.annotations ?? {};
  const { verb } = traitsOf(capability);
  // An untrusted `readOnlyHint` does not outweigh a name such as `delete_all`.
  if (isReadOnly(capability) && (isTrusted || verb !== 'destroys')) return 'reads';
  if (destructiveHint === true || verb === 'destroys') return 'destroys';
  return readOnlyHint === false || destructiveHint === false ? 'writes' : verb;
}

/** Stays the same for as long as a capability keeps its service, name and description. */
export function candidateFingerprint({
  serviceId,
  capability,
  description,
}: Pick<Candidate, 'serviceId' | 'capability' | 'description'>): string {
  return createHash('sha256')
    .update(JSON.stringify([serviceId, capability, description?.slice(0, MAX_TEXT)]))
    .digest('base64url')
    .slice(0, 12);
}
