import { feedbackSchema, needKey } from '@waypost/model';
import type { Feedback } from '@waypost/model';
import { readTextFile } from '@waypost/runtime';
import { isNode, isSeq, LineCounter, parseDocument } from 'yaml';
import { expectationsSchema, NO_MATCH } from '../gitops/expectations';
import type { Expectation } from '../gitops/expectations';
import { readUsersYaml } from '../users-files';

/** One need of a file: its lesson, or why it makes none. Only `failed` is a fault of the file. */
export type LessonLine = { line: number; need: string } & (
  | { kind: 'lesson'; feedback: Feedback }
  | { kind: 'skipped' | 'failed'; message: string }
);

export async function readLessonFile(file: string): Promise<LessonLine[]> {
  const expectations = await readUsersYaml(file, expectationsSchema);
  const read = await readTextFile(file);
  return lessonLines(expectations, 'text' in read ? itemLines(read.text) : []);
}

function itemLines(text: string): number[] {
  const lineCounter = new LineCounter();
  const { contents } = parseDocument(text, { lineCounter, uniqueKeys: false });
  const items = isSeq(contents) ? contents.items : [contents];
  return items.map((item) => lineCounter.linePos(isNode(item) ? item.range[0] : 0).line);
}

function isConditional({ require, exclude }: Expectation): boolean {
  return Object.keys(require).length > 0 || exclude.length > 0;
}

/** Why a lesson would go against what the line itself says. */
function skipReason(expectation: Expectation): string | undefined {
  if (expectation.certainty === 'unsure')
    return 'Skipped, since a lesson would make this unsure match sure';
  return isConditional(expectation) && feedbackOf(expectation).noMatch
    ? 'Skipped, since a no-match lesson would also hold without require and exclude'
    : undefined;
}

function feedbackOf({ need, expect, capability }: Expectation): Feedback {
  const service = expect.find((name) => name !== NO_MATCH);
  return service === undefined ? { need, noMatch: true } : { need, service, capability };
}

/**
 * A lesson holds whatever a request requires or excludes, and a need has one answer. So the first
 * line without conditions speaks for its need, or else the first that expects a service.
 */
export function lessonLines(expectations: Expectation[], lines: number[]): LessonLine[] {
  const all = expectations.map((expectation, at) => ({
    line: lines[at] ?? 1,
    need: expectation.need,
    feedback: feedbackOf(expectation),
    conditional: isConditional(expectation),
    skipped: skipReason(expectation),
  }));
  const teachable = all
    .filter(({ skipped }) => !skipped)
    .toSorted((a, b) => Number(a.conditional) - Number(b.conditional));
  const firstByNeed = new Map(teachable.toReversed().map((one) => [needKey(one.need), one]));

  return all.map((one): LessonLine => {
    const { line, need, feedback, conditional, skipped } = one;
    if (skipped) return { line, need, kind: 'skipped', message: skipped };
    const first = firstByNeed.get(needKey(need))!;
    if (first === one) {
      const [issue] = feedbackSchema.safeParse(feedback).error?.issues ?? [];
      return issue
        ? { line, need, kind: 'failed', message: issue.message }
        : { line, need, kind: 'lesson', feedback };
    }
    return conditional || first.feedback.service === feedback.service
      ? { line, need, kind: 'skipped', message: `Skipped, since line ${first.line} has this need` }
      : {
          line,
          need,
          kind: 'failed',
          message: `Line ${first.line} gives this need another answer`,
        };
  });
}
