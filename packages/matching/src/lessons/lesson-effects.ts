import type { IndexedService } from '../indexing/indexed-service';
import { passagesOf } from '../indexing/passages';
import { dot, sumOf } from '../indexing/vectors';
import type { View } from '../indexing/view';
import { memoizeWeak } from '../memoize';
import { termWeight } from '../ranking/need';
import type { Need, ParsedNeed } from '../ranking/need';
import { LESSONS } from '../ranking/parameters';
import { candidateFingerprint } from '../ranking/traits';
import { needDigest } from '../text/need-digest';
import { vectorSum } from './lesson-index';
import type { IndexedLesson, LessonGroup, LessonIndex } from './lesson-index';

/** A passage is compared with the closest of this many no-match lessons that apply to it. */
const CLOSEST_NO_MATCH = 5;

/** What lessons say of one passage for one need. */
export interface PassageLessons {
  /** The cosine of the need with the passage and its lessons together. */
  cosine?: number;
  /** From 0 to 1: how far the words of its closest lesson are the need's. */
  overlap: number;
}

export interface NoMatchLesson {
  /** Whether it was taught for this very need. */
  isExact: boolean;
  cosine?: number;
  overlap: number;
}

export interface LessonSources {
  lessons: LessonIndex;
  byId: Pick<ReadonlyMap<string, IndexedService>, 'get'>;
}

const timesOf = memoizeWeak(({ createdAt, changedAt }: IndexedService['record']) => ({
  createdMs: Date.parse(createdAt),
  changedMs: Date.parse(changedAt),
}));

/** A service's passages by the names and ids of their capabilities. Its own has no name. */
const placesOf = memoizeWeak((service: IndexedService) => {
  const places = new Map<string | undefined, number[]>();
  for (const [at, { capability }] of passagesOf(service.record).entries()) {
    for (const name of new Set([capability?.name, capability?.id ?? capability?.name])) {
      if (!places.get(name)?.push(at)) places.set(name, [at]);
    }
  }
  return places;
});

const fingerprintsOf = memoizeWeak((record: IndexedService['record']) =>
  passagesOf(record).map(({ capability }) =>
    candidateFingerprint({
      serviceId: record.id,
      capability: capability?.name,
      description: capability?.description ?? record.description,
    }),
  ),
);

/**
 * What the lessons do to one need in one view. A lesson about a service outside the view has no
 * effect at all, and neither has one from before its service took the name.
 */
export class LessonEffects {
  /** The passages that this very need was taught to get. The service's own stands for any capability. */
  readonly taught?: { service: IndexedService; passages: number[] };
  private readonly overlaps = new Map<IndexedLesson, number>();
  private readonly closestNoMatch: [IndexedLesson, NoMatchLesson][];

  /** `mayTeach` says whether a team's lessons count for this need. */
  constructor(
    private readonly need: Need,
    parsed: ParsedNeed,
    private readonly sources: LessonSources,
    private readonly view: View,
    private readonly mayTeach: (team: string) => boolean,
  ) {
    this.measureOverlaps(parsed);
    const exact = [...(sources.lessons.byNeed.get(needDigest(need.text)) ?? [])];
    this.closestNoMatch = this.findClosestNoMatch(exact);
    this.taught = this.findTaught(exact);
  }

  /** The visible services that have lessons, each with its best cosine and overlap, to shortlist them by. */
  *estimates(): Generator<[IndexedService, PassageLessons]> {
    for (const serviceId of this.sources.lessons.groupsByService.keys()) {
      const service = this.visible(serviceId);
      if (!service) continue;
      const all = [...this.of(service).values()];
      const best = (key: keyof PassageLessons): number =>
        all.reduce((most, one) => Math.max(most, one[key] ?? 0), 0);
      yield [service, { cosine: best('cosine'), overlap: best('overlap') }];
    }
  }

  /** By passage, for those that have lessons. */
  readonly of = memoizeWeak((service: IndexedService): Map<number, PassageLessons> => {
    const groupsAt = new Map<number, LessonGroup[]>();
    for (const group of this.sources.lessons.groupsByService.get(service.record.id) ?? []) {
      if (!this.counts(group, service)) continue;
      for (const at of placesOf(service).get(group.answer.capability) ?? []) {
        if (!groupsAt.get(at)?.push(group)) groupsAt.set(at, [group]);
      }
    }
    return new Map([...groupsAt].map(([at, groups]) => [at, this.combine(service, at, groups)]));
  });

  /** The closest no-match lesson that applies to a passage. */
  noMatchFor(service: IndexedService, at: number): NoMatchLesson | undefined {
    return this.closestNoMatch.find(([lesson]) => rejects(lesson, service, at))?.[1];
  }

  private combine(service: IndexedService, at: number, groups: LessonGroup[]): PassageLessons {
    const { createdMs } = timesOf(service.record);
    let overlap = 0;
    for (const { lessons } of groups) {
      for (const lesson of lessons) {
        if (lesson.activeSinceMs >= createdMs)
          overlap = Math.max(overlap, this.overlaps.get(lesson) ?? 0);
      }
    }
    const [embedding, { vectors }] = [this.need.embedding?.whole, service];
    const sums = groups.map((group) => vectorSum(group, createdMs)).filter((sum) => !!sum);
    if (!embedding || !vectors || sums.length === 0) return { overlap };
    // Worked out from dot products, since making the mean vector for each passage costs far more.
    const sum = sums.length === 1 ? sums[0]! : sumOf(sums);
    const own = LESSONS.ownVector;
    const length = Math.sqrt(dot(sum, sum) + 2 * own * vectors.cosine(at, sum) + own ** 2) || 1;
    return {
      overlap,
      cosine: (dot(sum, embedding) + own * vectors.cosine(at, embedding)) / length,
    };
  }

  private measureOverlaps({ terms }: ParsedNeed): void {
    const { overlaps } = this;
    let weight = 0;
    for (const { forms } of terms) {
      const own = termWeight(forms[0].term);
      weight += own;
      for (const lesson of this.sources.lessons.byTerm.get(forms[0].term) ?? [])
        overlaps.set(lesson, (overlaps.get(lesson) ?? 0) + own);
    }
    for (const [lesson, shared] of overlaps)
      overlaps.set(lesson, shared / Math.sqrt(weight * lesson.weight));
  }

  private findClosestNoMatch(exact: IndexedLesson[]): [IndexedLesson, NoMatchLesson][] {
    const embedding = this.need.embedding?.whole;
    const closeness = ([, { isExact, cosine, overlap }]: [unknown, NoMatchLesson]): number =>
      Number(isExact) + (cosine ?? overlap);
    return [...this.sources.lessons.noMatch]
      .map((lesson): [IndexedLesson, NoMatchLesson] => [
        lesson,
        {
          isExact: exact.includes(lesson),
          cosine: embedding && lesson.vector && dot(lesson.vector, embedding),
          overlap: this.overlaps.get(lesson) ?? 0,
        },
      ])
      .sort((a, b) => closeness(b) - closeness(a))
      .slice(0, CLOSEST_NO_MATCH);
  }

  /**
   * An admin's lesson beats a team's, and then the later one wins. A team may teach a need without
   * knowing that it was taught for a hidden service, so that one comes first for those who see it,
   * and their own before one that is shared with them.
   */
  private findTaught(exact: IndexedLesson[]): LessonEffects['taught'] {
    const precedence = ({ team, answer }: IndexedLesson): number => {
      if (team === undefined) return 0;
      if (answer && this.visible(answer.serviceId)?.record.visibility === 'public') return 3;
      return this.view.teams.includes(team) ? 1 : 2;
    };
    const inOrder = exact.toSorted(
      (a, b) => precedence(a) - precedence(b) || b.activeSinceMs - a.activeSinceMs,
    );
    for (const [rank, lesson] of inOrder.entries()) {
      const service = lesson.answer && this.visible(lesson.answer.serviceId);
      if (!service || !this.counts(lesson, service)) continue;
      if (lesson.activeSinceMs < timesOf(service.record).createdMs) continue;
      const overruling = inOrder.slice(0, rank).filter(({ answer }) => !answer);
      const passages = (placesOf(service).get(lesson.answer?.capability) ?? []).filter(
        (at) => !overruling.some((noMatch) => rejects(noMatch, service, at)),
      );
      if (passages.length > 0) return { service, passages };
    }
    return undefined;
  }

  private visible(serviceId: string): IndexedService | undefined {
    const service = this.sources.byId.get(serviceId);
    return service && this.view.includes[service.whole] ? service : undefined;
  }

  /** A team's lessons end when the service is no longer that team's. */
  private counts({ team }: { team?: string }, { record }: IndexedService): boolean {
    return team === undefined || (team === record.owner && this.mayTeach(team));
  }
}

/** A no-match lesson is about the capabilities that there were, and never one that was added or rewritten since. */
function rejects(lesson: IndexedLesson, { record }: IndexedService, at: number): boolean {
  return (
    timesOf(record).changedMs <= lesson.activeSinceMs ||
    lesson.rejected.has(fingerprintsOf(record)[at]!)
  );
}
