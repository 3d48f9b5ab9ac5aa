import type { CrawlStatus, Problem, Trace, TraceStep } from '@waypost/model';
import { count, indent, paint, relativeTime, safe, table } from '../terminal';
import type { Cell } from '../terminal';
import { dim, paragraphs, section } from './show';

const VIA: Record<TraceStep['via'], string> = {
  request: '',
  revalidated: 'not modified',
  fresh: 'from cache',
  digest: 'same digest',
  skipped: 'not asked',
};

export function timeView(time: string | undefined): string | undefined {
  return time && relativeTime(time);
}

export function crawlFacts(crawl: CrawlStatus): Record<string, Cell> {
  const failures = crawl.failures > 0 ? `, and the last ${crawl.failures} failed` : '';
  return {
    Crawls: `${crawl.crawls}${failures}`,
    'Last good': timeView(crawl.verifiedAt) ?? 'never',
    Next: crawl.crawling ? 'under way' : timeView(crawl.dueAt),
  };
}

export function problemsView(problems: Problem[]): string {
  const lines = problems.flatMap(({ severity, code, message, url, path }) => {
    const place = [url, path].filter(Boolean).join(' ');
    const label = paint[severity === 'error' ? 'red' : 'yellow'](severity);
    return [
      `${label} ${safe(message)} ${paint.dim(`(${code})`)}`,
      place && `  ${paint.dim(place)}`,
    ];
  });
  return section('Problems', indent(lines.filter(Boolean).join('\n')));
}

export function traceView({ steps, outcome, startedAt, durationMs, omitted }: Trace): string {
  const rows = steps.map((step): Cell[] => [
    dim(`${Math.round(step.startMs)} ms`),
    step.purpose,
    { text: step.outcome, colour: step.outcome === 'ok' ? 'green' : 'yellow' },
    VIA[step.via] || step.status,
    `${Math.round(step.durationMs)} ms`,
    [step.url, ...(step.redirects ?? [])].join(' → '),
  ]);
  const problems = steps.flatMap(({ url, problems: found = [] }) =>
    found.map((problem) => ({ url, ...problem })),
  );
  return paragraphs(
    `The last crawl began ${relativeTime(startedAt)} and took ${Math.round(durationMs)} ms: ${paint.bold(outcome)}`,
    rows.length > 0 && table(rows, ['at', 'for', 'outcome', 'answer', 'took', 'url']),
    omitted > 0 && `${count(omitted, 'more step')} were not kept.`,
    problemsView(problems),
  );
}
