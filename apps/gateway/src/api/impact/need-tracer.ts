import { Inject, Injectable } from '@nestjs/common';
import { MatcherUnavailableError, routeRequestSchema, sameJson, SECOND_MS } from '@waypost/model';
import type {
  Caller,
  Candidate,
  Impact,
  MovedNeeds,
  Rehearsed,
  RehearsedRequest,
  ServiceRecord,
} from '@waypost/model';
import { ImpactRepository } from '@waypost/store';
import type { TaughtAnswer } from '@waypost/store';
import { Routing } from '../../routing/routing';
import { RecentNeeds } from './recent-needs';
import type { Changes } from './service-change';

const MAX_LESSONS = 500;
const ROUTING_MS = 20 * SECOND_MS;
const MAX_MOVES = 20;

type Move = MovedNeeds['moves'][number];
type Traced = Pick<Impact, 'lessons' | 'needs' | 'unchecked'>;

/** Routes taught and recently asked needs before and after some changes, and counts those that move. */
@Injectable()
export class NeedTracer {
  constructor(
    @Inject(ImpactRepository) private readonly impact: ImpactRepository,
    @Inject(RecentNeeds) private readonly recent: RecentNeeds,
    @Inject(Routing) private readonly routing: Routing,
  ) {}

  async trace(reader: Caller, changes: Changes): Promise<Traced> {
    const hostedIds = changes.services.flatMap(
      ({ before, after }) => (after ?? before)?.record.id ?? [],
    );
    const ids = [...new Set([...changes.removedIds, ...hostedIds])];
    if (ids.length === 0) {
      const none = { total: 0, examined: 0, moved: 0, moves: [] };
      return { lessons: { ...none, lost: 0 }, needs: none, unchecked: [] };
    }
    const counted = await this.impact.countLessons(reader, ids);
    const changedIds = new Set(ids);
    const isAdmin = reader.role === 'admin';
    const lessons = (await this.impact.lessons(reader, ids, MAX_LESSONS)).filter(
      ({ serviceId = '' }) => isAdmin || changedIds.has(serviceId),
    );
    const { chosen, total } = await this.recent.choose(reader, changedIds);
    const told = (moves: Move[]): Move[] => (isAdmin ? moves : withoutGuesses(moves, changedIds));
    const outcomes = await this.rehearse(reader, changes, [
      ...lessons.map(({ need }) => routeRequestSchema.parse({ need, limit: 1 })),
      ...chosen.map(({ request }) => request),
    ]);

    // A lesson whose answer is removed is lost wherever its need goes, so all of those are counted.
    const isGone = goneTest(changes);
    const gone = counted.answers.filter(isGone).reduce((sum, { count }) => sum + count, 0);
    const ofLessons = outcomes.slice(0, lessons.length);
    const others = ofLessons.flatMap((outcome, at) => {
      const lesson = lessons[at];
      return lesson && !isGone(lesson) ? { lesson, ...outcome } : [];
    });
    const lost = others.filter(
      ({ lesson, before, after }) =>
        lesson.serviceId !== undefined &&
        isAnswer(lesson, before.candidates[0]) &&
        !isAnswer(lesson, after.candidates[0]),
    );
    const [unrouted] = lessons.slice(ofLessons.length);
    // Those of the changed services come first. Running out of time after them is no fault.
    const isUnchecked =
      unrouted && (outcomes.length === 0 || ids.includes(unrouted.serviceId ?? ''));
    const message = 'The matcher did not route the taught needs in time';
    const ofNeeds = outcomes
      .slice(lessons.length)
      .map((outcome, at) => moveOf(outcome, chosen[at]?.count ?? 0));
    return {
      lessons: {
        total: isAdmin ? counted.total : sumOf(counted.answers),
        examined: gone + others.length,
        moved: gone + told(others.map((outcome) => moveOf(outcome, 1))).filter(isMove).length,
        lost: gone + lost.length,
        moves: grouped(told(ofLessons.map((outcome) => moveOf(outcome, 1))).filter(isMove)),
      },
      needs: {
        total,
        ...(await this.ofNeeds(reader, told(ofNeeds), hostedIds)),
      },
      unchecked: isUnchecked ? [{ check: 'regression', message }] : [],
    };
  }

  /** Health and a pending review are left aside, since they pass and the changes stay. */
  private async rehearse(
    reader: Caller,
    { services, removedIds }: Changes,
    requests: RehearsedRequest[],
  ): Promise<Rehearsed[]> {
    if (requests.length === 0) return [];
    const baseline = services
      .flatMap(({ before }) => before?.record ?? [])
      .filter(({ drift, health }) => drift || health === 'down' || health === 'wrong-protocol');
    const rehearsal = {
      requests,
      baseline: baseline.map(inService),
      upsert: services.flatMap(({ after }) => (after ? inService(after.record) : [])),
      remove: removedIds,
      withinMs: ROUTING_MS,
    };
    return this.routing.simulate(rehearsal, reader).catch((error: unknown) => {
      if (error instanceof MatcherUnavailableError) return [];
      throw error;
    });
  }

  /** These were routed for other callers, who may see what the reader may not. */
  private async ofNeeds(
    reader: Caller,
    all: Move[],
    managedIds: string[],
  ): Promise<Omit<MovedNeeds, 'total'>> {
    const named = all.flatMap(({ from, to }) => [from?.service ?? [], to?.service ?? []].flat());
    const visible = new Set([...managedIds, ...(await this.impact.visibleIds(reader, named))]);
    const shown = all
      .filter(({ from }) => !from || visible.has(from.service))
      .map((move) =>
        move.to && !visible.has(move.to.service) ? { ...move, to: undefined } : move,
      );
    const moves = shown.filter(isMove);
    return { examined: sumOf(shown), moved: sumOf(moves), moves: grouped(moves) };
  }
}

function inService(record: ServiceRecord): ServiceRecord {
  return { ...record, drift: undefined, health: 'unknown', interfaceHealth: {} };
}

/** Whether an answer is there now, and would not be. */
function goneTest({ services, removedIds }: Changes): (answer: TaughtAnswer) => boolean {
  const answersOf = (record?: ServiceRecord): Set<string | undefined> =>
    new Set(
      record && [
        undefined,
        ...record.interfaces.flatMap(({ capabilities }) =>
          capabilities.flatMap(({ name, id }) => [name, id]),
        ),
      ],
    );
  const removed = new Set(removedIds);
  const hosted = new Map(
    services.flatMap(({ before, after }) =>
      before ? [[before.record.id, [answersOf(before.record), answersOf(after?.record)]]] : [],
    ),
  );
  return ({ serviceId = '', capability }) => {
    const [was, is] = hosted.get(serviceId) ?? [];
    if (!was) return removed.has(serviceId);
    return was.has(capability) && (removed.has(serviceId) || !is?.has(capability));
  };
}

function isAnswer({ serviceId, capability }: TaughtAnswer, first?: Candidate): boolean {
  if (!first || first.serviceId !== serviceId) return false;
  const { skill, resource } = first.call;
  return capability === undefined || [first.capability, skill, resource].includes(capability);
}

function moveOf({ before, after }: Rehearsed, count: number): Move {
  const [from, to] = [before, after].map(
    ({ candidates: [first] }) =>
      first && { service: first.serviceId, capability: first.capability },
  );
  return { from, to, count };
}

/**
 * Whoever writes a plan could learn a need's words from which of several descriptions takes it. So
 * this keeps the needs that go to the changed services now, and names no destination among those.
 */
function withoutGuesses(moves: Move[], changedIds: ReadonlySet<string>): Move[] {
  return moves
    .filter(({ from }) => from && changedIds.has(from.service))
    .map((move) =>
      isMove(move) && move.to && changedIds.has(move.to.service)
        ? { ...move, to: undefined, toChanged: true }
        : move,
    );
}

function isMove({ from, to }: Move): boolean {
  return !sameJson(from, to);
}

function sumOf(moves: { count: number }[]): number {
  return moves.reduce((sum, { count }) => sum + count, 0);
}

function grouped(moves: Move[]): Move[] {
  const groups = new Map<string, Move>();
  for (const { count, ...way } of moves) {
    const key = JSON.stringify([way.from, way.to, way.toChanged]);
    groups.set(key, { ...way, count: count + (groups.get(key)?.count ?? 0) });
  }
  return [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MAX_MOVES);
}
