import type { Caller } from '@waypost/model';
import { refused } from '../authorize/refusals';
import type { Refusal } from '../authorize/refusals';
import type { LessonFacts } from './lesson-authority';

/**
 * Admins, teams and proposers are counted apart. Once `shared` is reached, only those who have
 * fewer than `reserved` may add more, up to `most`.
 */
export const LESSON_LIMITS = {
  capability: 1000,
  service: 2000,
  noMatch: 2000,
  admins: 20_000,
  teams: { each: 4000, shared: 20_000, reserved: 100, most: 30_000 },
  proposals: { each: 200, eachAdmin: 2000, shared: 10_000, reserved: 10, most: 20_000 },
};

type Counted = Pick<LessonFacts, 'state' | 'serviceId' | 'capability' | 'team' | 'authorId'>;

/** The counts that a lesson is part of. */
function keysOf({ state, serviceId, capability, team, authorId }: Counted): {
  pool: string;
  party: string;
  service: string;
  capability: string;
} {
  const pool = state === 'proposed' ? 'proposals' : team === undefined ? 'admins' : 'teams';
  const party = state === 'proposed' ? authorId : team;
  return {
    pool,
    party: JSON.stringify([pool, party]),
    service: JSON.stringify([pool, party, serviceId]),
    capability: JSON.stringify([pool, party, serviceId, capability]),
  };
}

/** Counts lessons, to say whether another fits. */
export class LessonCounts {
  private readonly counts = new Map<string, number>();

  add(lesson: Counted, amount = 1): void {
    for (const key of Object.values(keysOf(lesson))) this.counts.set(key, this.of(key) + amount);
  }

  /** Why there is no room for one more like this. */
  refuse(caller: Caller, lesson: Counted): Refusal | undefined {
    const [, most, what] = this.limitsOn(caller, lesson).find(([has, max]) => has >= max) ?? [];
    if (most === undefined) return undefined;
    const advice = lesson.state === 'proposed' ? 'Have some confirmed or removed' : 'Remove some';
    return refused('over-limit', `The limit is ${most} ${what}. ${advice} first`);
  }

  private limitsOn(caller: Caller, lesson: Counted): [has: number, most: number, what: string][] {
    const keys = keysOf(lesson);
    const [inPool, own] = [this.of(keys.pool), this.of(keys.party)];
    const { teams, proposals, admins, noMatch, service, capability } = LESSON_LIMITS;
    const room = ({ shared, reserved, most }: typeof teams): number =>
      own < reserved ? most : shared;
    if (lesson.state === 'proposed') {
      const each = caller.role === 'admin' ? proposals.eachAdmin : proposals.each;
      return [
        [own, each, 'proposed lessons for each caller'],
        [inPool, room(proposals), 'proposed lessons in all'],
      ];
    }
    const limits: ReturnType<LessonCounts['limitsOn']> =
      lesson.serviceId === undefined
        ? [[this.of(keys.service), noMatch, 'no-match lessons']]
        : [[this.of(keys.service), service, 'lessons for each service']];
    if (lesson.capability !== undefined)
      limits.push([this.of(keys.capability), capability, 'lessons for each capability']);
    if (lesson.team === undefined) return [...limits, [inPool, admins, 'lessons from admins']];
    return [
      ...limits,
      [own, teams.each, 'lessons for each team'],
      [inPool, room(teams), 'lessons from all teams'],
    ];
  }

  private of(key: string): number {
    return this.counts.get(key) ?? 0;
  }
}
