import type { ActiveLesson } from '@waypost/model';
import { normalized, sumOf } from '../indexing/vectors';
import type { Vector } from '../indexing/vectors';
import { contentTerms, termWeight } from '../ranking/need';
import { needDigest } from '../text/need-digest';

/** How much of a lesson counts by its words. Each term costs a matcher far more than its letters. */
const INDEXED = { characters: 500, terms: 32 };

export interface IndexedLesson extends Omit<ActiveLesson, 'rejected' | 'activeSince'> {
  readonly activeSinceMs: number;
  readonly rejected: ReadonlySet<string>;
  /** Tells this version of it from any other. */
  readonly serial: number;
  readonly terms: string[];
  /** The sum of its terms' weights. */
  readonly weight: number;
  /** Of length 1. */
  vector?: Float32Array;
}

/** The lessons that give one answer on one party's word. */
export interface LessonGroup extends Pick<ActiveLesson, 'team'> {
  readonly answer: NonNullable<ActiveLesson['answer']>;
  readonly lessons: Set<IndexedLesson>;
  /** The sum of their vectors, kept until a lesson changes. Those before `sinceMs` are left out. */
  sum?: { sinceMs: number; vector?: Float32Array };
}

class SetMap<Value> extends Map<string, Set<Value>> {
  add(key: string, value: Value): void {
    this.set(key, (this.get(key) ?? new Set<Value>()).add(value));
  }

  remove(key: string, value: Value): void {
    const values = this.get(key);
    if (values?.delete(value) && values.size === 0) this.delete(key);
  }
}

function groupKey({ answer, team }: Pick<ActiveLesson, 'answer' | 'team'>): string {
  return JSON.stringify([answer?.serviceId, answer?.capability, team]);
}

/** Every lesson that is in effect. Which of them count for a caller is decided for each need. */
export class LessonIndex {
  readonly byId = new Map<string, IndexedLesson>();
  readonly byNeed = new SetMap<IndexedLesson>();
  readonly byTerm = new SetMap<IndexedLesson>();
  readonly groupsByService = new SetMap<LessonGroup>();
  readonly noMatch = new Set<IndexedLesson>();
  readonly unembedded = new Set<IndexedLesson>();
  private readonly groups = new Map<string, LessonGroup>();
  private serial = 0;

  put({ rejected, activeSince, ...given }: ActiveLesson): void {
    const known = this.byId.get(given.id);
    this.remove(given.id);
    const terms = contentTerms(given.need.slice(0, INDEXED.characters)).slice(0, INDEXED.terms);
    const lesson: IndexedLesson = {
      ...given,
      activeSinceMs: Date.parse(activeSince),
      rejected: new Set(rejected),
      serial: ++this.serial,
      terms,
      weight: terms.reduce((sum, term) => sum + termWeight(term), 0),
      vector: known?.need === given.need ? known.vector : undefined,
    };
    this.byId.set(lesson.id, lesson);
    this.byNeed.add(needDigest(lesson.need), lesson);
    for (const term of terms) this.byTerm.add(term, lesson);
    if (!lesson.vector) this.unembedded.add(lesson);
    const { answer, team } = lesson;
    if (!answer) return void this.noMatch.add(lesson);
    const group = this.groupOf(lesson) ?? { answer, team, lessons: new Set() };
    group.lessons.add(lesson);
    group.sum = undefined;
    this.groups.set(groupKey(lesson), group);
    this.groupsByService.add(answer.serviceId, group);
  }

  remove(id: string): void {
    const lesson = this.byId.get(id);
    if (!lesson) return;
    this.byId.delete(id);
    this.byNeed.remove(needDigest(lesson.need), lesson);
    for (const term of lesson.terms) this.byTerm.remove(term, lesson);
    this.unembedded.delete(lesson);
    this.noMatch.delete(lesson);
    const group = this.groupOf(lesson);
    if (!group) return;
    group.lessons.delete(lesson);
    group.sum = undefined;
    if (group.lessons.size > 0) return;
    this.groups.delete(groupKey(lesson));
    this.groupsByService.remove(group.answer.serviceId, group);
  }

  setVector(lesson: IndexedLesson, vector: Vector): void {
    lesson.vector = normalized(Float32Array.from(vector));
    this.unembedded.delete(lesson);
    const group = this.groupOf(lesson);
    if (group) group.sum = undefined;
  }

  private groupOf(lesson: IndexedLesson): LessonGroup | undefined {
    return this.groups.get(groupKey(lesson));
  }
}

/** The sum of the vectors of a group's lessons since a time. Nothing when none has a vector. */
export function vectorSum(group: LessonGroup, sinceMs: number): Float32Array | undefined {
  if (group.sum?.sinceMs !== sinceMs) {
    const vectors = [...group.lessons].flatMap(({ vector, activeSinceMs }) =>
      vector && activeSinceMs >= sinceMs ? [vector] : [],
    );
    group.sum = { sinceMs, vector: vectors.length > 0 ? sumOf(vectors) : undefined };
  }
  return group.sum.vector;
}
