import { LESSON_LIMITS, LessonCounts } from './lesson-limits';

const reader = { name: 'r', role: 'reader' as const, teams: [] };
const active = (more) => ({ state: 'active' as const, serviceId: 'billing', ...more });
const proposal = (authorId) => ({ state: 'proposed' as const, serviceId: 'billing', authorId });

it.each([
  ['for each capability', active({ capability: 'refund' }), 1000, active({ capability: 'pay' })],
  ['for each service', active({ team: 'a' }), 2000, active({})],
  ['no-match', active({ serviceId: undefined }), 2000, active({})],
  ['for each caller', proposal('a'), 200, proposal('b')],
])('has a limit %s, which leaves room for others', (what, lesson, most, other) => {
  const counts = new LessonCounts();
  counts.add(lesson, most - 1);
  expect(counts.refuse(reader, lesson)).toBeUndefined();
  counts.add(lesson);
  expect(counts.refuse(reader, lesson)?.message).toContain(what);
  expect(counts.refuse(reader, other)).toBeUndefined();
});

it.each([
  ['teams', (team) => active({ team })],
  ['proposals', proposal],
])('keeps room for a newcomer when other %s have filled what is shared', (pool, lessonOf) => {
  const { shared, reserved, most } = LESSON_LIMITS[pool];
  const counts = new LessonCounts();
  counts.add(lessonOf('others'), shared);
  expect(counts.refuse(reader, lessonOf('new'))).toBeUndefined();
  counts.add(lessonOf('new'), reserved);
  expect(counts.refuse(reader, lessonOf('new'))?.code).toBe('over-limit');
  counts.add(lessonOf('others'), most - shared);
  expect(counts.refuse(reader, lessonOf('newer'))?.code).toBe('over-limit');
});
