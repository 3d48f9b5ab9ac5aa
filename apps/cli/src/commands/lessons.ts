import { lessonStateSchema } from '@waypost/model';
import type { Lesson, LessonState } from '@waypost/model';
import { Option } from 'commander';
import type { Command } from 'commander';
import { markFailed, messageOf } from '../exit';
import { commandLine } from '../invocation';
import { integer, jsonOption } from '../options';
import { connect, ignoreStatus, readList } from '../remote/connect';
import type { Server } from '../remote/connect';
import { waitForLessons } from '../teaching/wait-for-lessons';
import { note, safe } from '../terminal';
import { lessonsView, lessonView } from '../views/lesson';
import { show, showList } from '../views/show';
import type { Format } from '../views/show';
import { listCommand } from './list-command';
import { registerSuggest } from './suggest-lessons';

interface ListOptions extends Format {
  state?: LessonState;
  service?: string;
  limit?: number;
}

export function registerLessons(program: Command): void {
  const lessons = program
    .command('lessons')
    .description('list, suggest, confirm and remove lessons');
  listCommand(lessons, 'list the lessons that you may read, newest first')
    .addOption(new Option('--state <state>', 'only these').choices(lessonStateSchema.options))
    .option('--service <service>', 'only those for this service')
    .option('--limit <n>', 'show at most this many', integer(1))
    .addOption(jsonOption())
    .action(list);
  lessons
    .command('confirm')
    .description('put proposed lessons into effect')
    .argument('<lesson...>', 'their ids')
    .addOption(jsonOption())
    .action(confirm);
  lessons
    .command('remove')
    .description('remove lessons, active or proposed')
    .argument('<lesson...>', 'their ids')
    .addOption(jsonOption())
    .action(remove);
  registerSuggest(lessons);
}

async function list(options: ListOptions): Promise<void> {
  const { state, service, limit } = options;
  const server = await connect();
  const found = await readList((page) => server.listLessons({ ...page, state, service }), limit);
  const hint =
    (state ?? service)
      ? 'No lesson matches.'
      : `No lessons yet. Make one: ${commandLine('teach', 'TEXT', 'SERVICE')}`;
  showList(found, options, lessonsView, hint);
}

async function confirm(ids: string[], options: Format): Promise<void> {
  const server = await connect();
  const items = await changeEach(server, ids, (id) => server.confirmLesson({ id }));
  if (items.length === 0) return;
  const line = (lesson: Lesson): string => `Confirmed ${lessonView(lesson)}.`;
  show({ items, total: items.length }, options, () => items.map(line).join('\n'));
}

async function remove(ids: string[], options: Format): Promise<void> {
  const server = await connect();
  const items = await changeEach(server, ids, async (id) => {
    await server.removeLesson({ id });
    return { id };
  });
  if (items.length === 0) return;
  show({ items, total: items.length }, options, () =>
    items.map(({ id }) => `Removed ${safe(id)}.`).join('\n'),
  );
}

/** Reports each lesson that is refused, and waits until the changes to the rest are in effect. */
async function changeEach<T>(
  server: Server,
  ids: string[],
  change: (id: string) => Promise<T>,
): Promise<T[]> {
  const changed: T[] = [];
  for (const id of new Set(ids)) {
    try {
      changed.push(await change(id));
    } catch (error) {
      ignoreStatus(400, 403, 404)(error);
      note(`${safe(id)}: ${messageOf(error)}`);
      markFailed();
    }
  }
  if (changed.length > 0) await waitForLessons(server);
  return changed;
}
