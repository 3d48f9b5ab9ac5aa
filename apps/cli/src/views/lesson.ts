import type { Lesson } from '@waypost/model';
import { relativeTime, safe, table, truncate } from '../terminal';
import type { Cell } from '../terminal';

const NEED_COLUMNS = 60;

function answerOf({ service, capability }: Lesson): string {
  return service === undefined ? 'no match' : [service, capability].filter(Boolean).join(' › ');
}

/** One lesson on one line. */
export function lessonView(lesson: Lesson): string {
  return `"${truncate(lesson.need, NEED_COLUMNS)}" → ${safe(answerOf(lesson))}`;
}

export function lessonsView(lessons: Lesson[]): string {
  const rows = lessons.map((lesson): Cell[] => [
    lesson.id,
    { text: lesson.state, colour: lesson.state === 'active' ? 'green' : 'yellow' },
    truncate(lesson.need, NEED_COLUMNS),
    answerOf(lesson),
    lesson.createdBy,
    relativeTime(lesson.createdAt),
  ]);
  return table(rows, ['id', 'state', 'need', 'answer', 'by', 'made']);
}
