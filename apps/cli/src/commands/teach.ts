import type { Command } from 'commander';
import { markFailed, UsageError } from '../exit';
import { commandLine, examples } from '../invocation';
import { jsonOption } from '../options';
import { connect } from '../remote/connect';
import { findService } from '../remote/find-service';
import { waitForLessons } from '../teaching/wait-for-lessons';
import { count, note, safe } from '../terminal';
import { lessonView } from '../views/lesson';
import { show } from '../views/show';
import type { Format } from '../views/show';

interface TeachOptions extends Format {
  /** False with `--no-match`. */
  match: boolean;
  file?: string;
}

export function registerTeach(program: Command): void {
  program
    .command('teach')
    .summary('say what a need should get')
    .description(
      "Say what a need should get. An admin's lesson is active at once, and so is an owner's for the team's own service. Any other is proposed.",
    )
    .argument('[text]', 'the need, in quotes')
    .argument('[service]', 'its name, identifier or id')
    .argument('[capability]', "default: the service's best for the need")
    .option('--no-match', 'nothing here meets the need')
    .option('--file <file>', 'teach each need in a file that "test" reads')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        ['teach', 'give me my money back', 'billing', 'refund'],
        ['teach', 'cancel my flight', '--no-match'],
        ['teach', '--file', 'needs.yaml'],
      ),
    )
    .action(teach);
}

async function teach(
  need: string | undefined,
  service: string | undefined,
  capability: string | undefined,
  options: TeachOptions,
): Promise<void> {
  const noMatch = !options.match;
  if (options.file !== undefined) {
    if (need !== undefined || noMatch) throw new UsageError('Give either a need or --file');
    return teachFromFile(options.file, options);
  }
  if (need === undefined) throw new UsageError('Give a need in quotes, or --file');
  if (noMatch === (service !== undefined))
    throw new UsageError('After the need in quotes, give either its service or --no-match');

  const server = await connect();
  // The API knows a crawled service only by its id or identifier.
  const id = service?.includes(':') === false ? (await findService(server, service)).id : service;
  const lesson = await server.giveFeedback({ body: { need, service: id, capability, noMatch } });
  const isActive = lesson.state === 'active';
  if (isActive) await waitForLessons(server);
  show(lesson, options, () => `${isActive ? 'Taught' : 'Proposed'} ${lessonView(lesson)}.`);
  if (lesson.reason && !options.json)
    note(`${safe(lesson.reason)}: ${commandLine('lessons', 'confirm', safe(lesson.id))}`);
}

async function teachFromFile(file: string, options: Format): Promise<void> {
  const { readLessonFile } = await import('../teaching/lesson-file');
  const { teachLines } = await import('../teaching/teach-lines');
  const lines = await readLessonFile(file);
  const server = await connect();
  const report = await teachLines(server, lines);
  const { active, proposed, known, skipped, failed } = report;
  if (active > 0) await waitForLessons(server);
  if (!options.json) {
    for (const { line, message } of [...skipped, ...failed].toSorted((a, b) => a.line - b.line))
      note(safe(`${file}:${line}: ${message}`));
  }
  const parts = [
    `${count(active, 'lesson')} active`,
    proposed > 0 && `${proposed} proposed`,
    known > 0 && `${known} of them known already`,
    skipped.length > 0 && `${skipped.length} skipped`,
    failed.length > 0 && `${failed.length} not taught`,
  ];
  show(report, options, () => `${parts.filter(Boolean).join(', ')}.`);
  if (proposed > 0 && !options.json)
    note(`To see what waits: ${commandLine('lessons', 'list', '--state', 'proposed')}`);
  if (failed.length > 0) markFailed();
}
