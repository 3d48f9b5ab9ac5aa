import { MAX_LESSONS_PER_BATCH, takeWithinBytes } from '@waypost/model';
import type { Server } from '../remote/connect';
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
  for (let sent = 0; sent < wanted.length;) {
    if (sent > 0) progress(`Sent ${sent} of ${wanted.length}`);
    const next = wanted.slice(sent, sent + MAX_LESSONS_PER_BATCH);
    const lessons = takeWithinBytes(next, ({ feedback }) => feedback, BATCH_CHARACTERS);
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
