import { MAX_LESSONS_PER_BATCH, takeWithinBytes } from '@waypost/model';
import type { Feedback } from '@waypost/model';
import { UsageError } from '../exit';
import type { Server } from '../remote/connect';
import { lookUpService } from '../remote/find-service';
import { endProgress, progress } from '../terminal';
import type { LessonLine } from './lesson-file';

/** Within the default of `limits.requestBytes`, even at three bytes for a character. */
const BATCH_CHARACTERS = 256 * 1024;

interface Untaught {
  line: number;
  need: string;
  message: string;
}

export interface TeachingReport {
  active: number;
  proposed: number;
  /** How many of the active and proposed lessons were there before. */
  known: number;
  skipped: Untaught[];
  failed: Untaught[];
}

/** Sends a file's lessons in batches. A line that is refused does not stop the rest. */
export async function teachLines(server: Server, lines: LessonLine[]): Promise<TeachingReport> {
  const report: TeachingReport = { active: 0, proposed: 0, known: 0, skipped: [], failed: [] };
  for (const one of lines) {
    if (one.kind !== 'lesson')
      report[one.kind].push({ line: one.line, need: one.need, message: one.message });
  }
  const wanted = lines.filter((one) => one.kind === 'lesson');
  const ids = await idsOf(
    server,
    wanted.map(({ feedback }) => feedback.service),
  );
  const withId = ({ feedback }: (typeof wanted)[number]): Feedback => ({
    ...feedback,
    service: ids.get(feedback.service) ?? feedback.service,
  });
  for (let sent = 0; sent < wanted.length;) {
    if (sent > 0) progress(`Sent ${sent} of ${wanted.length}`);
    const next = wanted.slice(sent, sent + MAX_LESSONS_PER_BATCH);
    const lessons = takeWithinBytes(next, withId, BATCH_CHARACTERS);
    const { results } = await server.addLessons({ body: { lessons } });
    for (const [at, result] of results.entries()) {
      if ('error' in result) {
        const { line, need, feedback } = next[at]!;
        const about = feedback.service === undefined ? '' : `${feedback.service}: `;
        report.failed.push({ line, need, message: about + result.error.message });
      } else {
        report[result.lesson.state]++;
        if (!result.isNew) report.known++;
      }
    }
    sent += lessons.length;
  }
  endProgress();
  return report;
}

/** The API knows a crawled service only by its id or identifier. It refuses the names that are left. */
async function idsOf(
  server: Server,
  names: (string | undefined)[],
): Promise<Map<string | undefined, string>> {
  const ids = new Map<string | undefined, string>();
  for (const name of new Set(names)) {
    if (name === undefined || name.includes(':')) continue;
    const service = await lookUpService(server, name).catch((error: unknown) => {
      if (!(error instanceof UsageError)) throw error;
    });
    if (service) ids.set(name, service.id);
  }
  return ids;
}
