import { termOf } from './terms';

/** What a call does to the thing that it is about. */
export type Effect = 'reads' | 'writes' | 'destroys';

/** Verbs that apply to nearly any object, and so say little until the object is known. */
const VERBS: Record<Effect, string> = {
  reads: 'check describe display fetch find get list look lookup read retrieve search show view',
  writes: `add approve book change convert create edit enable export insert make move open order
    post register rename reserve reset restart run scale schedule send set start submit toggle
    trigger turn update upload write`,
  destroys:
    'cancel clear close delete destroy disable drop erase kill purge remove revoke stop terminate wipe',
};

const EFFECTS = new Map(
  (Object.keys(VERBS) as Effect[]).flatMap((effect) =>
    VERBS[effect].split(/\s+/).map((verb) => [termOf(verb), effect] as const),
  ),
);

/** Nothing unless the term is one of those verbs. */
export function effectOfVerb(term: string): Effect | undefined {
  return EFFECTS.get(term);
}
