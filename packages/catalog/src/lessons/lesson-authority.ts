import { isSameCaller } from '@waypost/model';
import type { Caller, LessonState, Visibility } from '@waypost/model';
import { mayManage, maySee } from '../authorize/access';

/** Why a team's lesson for its own service waits for an admin. */
export type LessonConflict = 'named-elsewhere' | 'taught-elsewhere';

/** What the rules need to know of a lesson. */
export interface LessonFacts {
  state: LessonState;
  /** Absent when nothing here meets the need. */
  serviceId?: string;
  capability?: string;
  /** The team that has its service now. */
  serviceOwner?: string;
  /** Absent while its service is removed. */
  serviceVisibility?: Visibility;
  serviceShare?: string[];
  /** The team on whose word it is active. */
  team?: string;
  authorId?: string;
  conflict?: LessonConflict;
}

/** These name no service and no team, since a proposal's author may not be allowed to see them. */
export const CONFLICT_REASONS: Record<LessonConflict, string> = {
  'named-elsewhere':
    "Only an admin can confirm this lesson, since a team may not teach a need that another's service answers by name",
  'taught-elsewhere':
    'Only an admin can confirm this lesson, since an admin or another team has taught this need',
};

/** Says who can confirm a proposed lesson. */
export function proposalReason({ conflict, serviceId }: LessonFacts): string {
  if (conflict) return CONFLICT_REASONS[conflict];
  return serviceId === undefined
    ? 'Only an admin can confirm that nothing meets a need'
    : "The service's team or an admin can confirm this lesson";
}

/** An admin manages every lesson. A team manages those that it is asked to confirm, or that are active on its word. */
export function managesLesson(caller: Caller, lesson: LessonFacts): boolean {
  return mayManage(caller, {
    owner: lesson.state === 'active' ? lesson.team : lesson.serviceOwner,
  });
}

function isAuthor(caller: Caller, { authorId }: LessonFacts): boolean {
  return isSameCaller(caller, { id: authorId });
}

export function mayReadLesson(caller: Caller, lesson: LessonFacts): boolean {
  return managesLesson(caller, lesson) || isAuthor(caller, lesson);
}

/** An author can withdraw a proposal, but not undo what someone else has confirmed. */
export function mayRemoveLesson(caller: Caller, lesson: LessonFacts): boolean {
  return managesLesson(caller, lesson) || (lesson.state === 'proposed' && isAuthor(caller, lesson));
}

/** A conflict with any other lesson would tell the caller what a hidden service was taught. */
function affects(caller: Caller, lesson: LessonFacts): boolean {
  const {
    serviceId,
    serviceOwner: owner,
    serviceVisibility: visibility,
    serviceShare: share,
  } = lesson;
  return (
    serviceId === undefined ||
    (!!visibility && maySee(caller, { owner, visibility, access: { share } }))
  );
}

export function hasSameAnswer(a: LessonFacts, b: LessonFacts): boolean {
  return a.serviceId === b.serviceId && a.capability === b.capability;
}

export interface LessonWish extends Pick<LessonFacts, 'serviceId' | 'capability' | 'serviceOwner'> {
  /** Another team's hosted service answers the need by name. */
  isNamedElsewhere?: boolean;
  /** Keeps it a proposal, whatever the caller's rights. */
  propose?: boolean;
}

/** The lesson that a caller's word makes, and which of the need's other lessons it replaces. */
export function decideLesson<T extends LessonFacts>(
  caller: Caller,
  { isNamedElsewhere, propose, ...answer }: LessonWish,
  others: T[],
): { lesson: LessonFacts; replaced: T[] } {
  const proposal: LessonFacts = { ...answer, state: 'proposed', authorId: caller.id };
  const ownProposals = others.filter((one) => one.state === 'proposed' && isAuthor(caller, one));
  if (propose || !managesLesson(caller, proposal))
    return { lesson: proposal, replaced: ownProposals };
  if (caller.role === 'admin')
    return { lesson: { ...proposal, state: 'active' }, replaced: others };

  const active = others.filter((one) => one.state === 'active');
  const isTaught = active.some((one) => !managesLesson(caller, one) && affects(caller, one));
  if (isNamedElsewhere || isTaught) {
    const conflict = isNamedElsewhere ? 'named-elsewhere' : 'taught-elsewhere';
    // The index ignores a team's earlier lesson for a need that another's service now names.
    const ignored = isNamedElsewhere ? active.filter((one) => managesLesson(caller, one)) : [];
    return { lesson: { ...proposal, conflict }, replaced: [...ownProposals, ...ignored] };
  }
  return {
    lesson: { ...proposal, state: 'active', team: answer.serviceOwner },
    replaced: others.filter((one) => mayRemoveLesson(caller, one)),
  };
}
