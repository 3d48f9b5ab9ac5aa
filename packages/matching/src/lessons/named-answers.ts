import type { Capability, Service } from '@waypost/model';
import type { IndexedService } from '../indexing/indexed-service';
import { memoizeWeak } from '../memoize';
import { choicesOf } from '../ranking/choices';
import type { Choice } from '../ranking/choices';
import { termWeight } from '../ranking/need';
import type { ParsedNeed } from '../ranking/need';
import { RELEVANCE_CUTOFF } from '../ranking/relevance';
import type { Match } from '../ranking/scorer';
import { traitsOf } from '../ranking/traits';
import { effectOfVerb } from '../text/actions';

/** How many of the best services are checked for a name that the need has. */
const CHECKED = 5;

/** Finds the hosted services that answer one need by name. No other team's lessons may take it from them. */
export class NamedAnswers {
  private readonly terms: ReadonlySet<string>;
  private readonly verdicts = new Map<string, boolean>();
  private readonly first?: IndexedService;

  /** `hosted` has the best first. Neither its order nor `match` takes lessons into account. */
  constructor(
    private readonly need: ParsedNeed,
    private readonly hosted: IndexedService[],
    private readonly match: (service: IndexedService) => Match,
  ) {
    this.terms = new Set(need.terms.map(({ forms }) => forms[0].term));
    const score = (service: IndexedService): number => this.scored(service).relevant[0]?.score ?? 0;
    [this.first] = hosted.slice(0, CHECKED).sort((a, b) => score(b) - score(a));
  }

  mayTeach(team: string): boolean {
    if (!this.verdicts.has(team))
      this.verdicts.set(team, !this.bestOfOthers(team).some(this.answersByName));
    return this.verdicts.get(team)!;
  }

  /** The team's own take no place, or it could push the others' out of the check. */
  private bestOfOthers(team: string): IndexedService[] {
    const others: IndexedService[] = [];
    for (const service of this.hosted) {
      if (service.record.owner !== team && others.push(service) === CHECKED) break;
    }
    return others;
  }

  private readonly scored = memoizeWeak(
    (service: IndexedService): { isNeed: boolean; relevant: Choice[] } => {
      const match = this.match(service);
      const relevant = choicesOf(match).filter(({ score }) => score >= RELEVANCE_CUTOFF);
      return { isNeed: match.named.includes(true), relevant };
    },
  );

  private readonly answersByName = memoizeWeak((service: IndexedService): boolean => {
    const { isNeed, relevant } = this.scored(service);
    const [best] = relevant;
    if (!best) return false;
    return (
      isNeed ||
      this.hasName(service.record) ||
      relevant.some(({ capability }) => capability && this.hasName(capability)) ||
      (service === this.first && best.capability !== undefined && this.hasObject(best.capability))
    );
  });

  private hasName(subject: Capability | Service): boolean {
    const { nameTerms } = traitsOf(subject);
    return nameTerms.length > 0 && nameTerms.every((term) => this.terms.has(term));
  }

  /** "I forgot my password" names `reset_password`, but "delete my password" does not. */
  private hasObject(capability: Capability): boolean {
    const { nameTerms, verb } = traitsOf(capability);
    const object = nameTerms.filter((term) => !effectOfVerb(term));
    return (
      (this.need.action?.effect ?? verb) === verb &&
      object.some((term) => termWeight(term) === 1) &&
      object.every((term) => this.terms.has(term))
    );
  }
}
