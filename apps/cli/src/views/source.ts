import type { ServiceSummary, Source } from '@waypost/model';
import { commandLine } from '../invocation';
import { count, facts, indent, paint, relativeTime, table } from '../terminal';
import type { Cell } from '../terminal';
import { crawlFacts, problemsView, timeView } from './crawl';
import { servicesView } from './service';
import { dim, paragraphs, section, status } from './show';

function noteOn({ hold, problems }: Source): Cell {
  if (hold) return `the removal of ${count(hold.services, 'service')} is held`;
  const error = problems.find(({ severity }) => severity === 'error');
  return error?.message ?? dim(problems.length > 0 ? count(problems.length, 'warning') : '');
}

export function sourcesView(sources: Source[]): string {
  const rows = sources.map((source): Cell[] => [
    source.url,
    status(source.state),
    source.services,
    timeView(source.verifiedAt) ?? dim('never'),
    noteOn(source),
  ]);
  return table(rows, ['source', 'state', 'services', 'last good', 'problems']);
}

function holdView({ id, hold }: Source, held: ServiceSummary[]): string | undefined {
  if (!hold) return undefined;
  const body = paragraphs(
    held.length > 0 && servicesView(held),
    `They go ${relativeTime(hold.until)}, unless the source lists them again.\nRemove them now: ${commandLine('sources', 'accept-removal', id)}`,
  );
  return section(`The removal of ${count(hold.services, 'service')} is held`, indent(body));
}

export function sourceView(source: Source, held: ServiceSummary[] = []): string {
  const details = facts({
    Id: source.id,
    State: status(source.state),
    Services: source.services,
    ...crawlFacts(source),
    Every: source.every,
    Routable: source.routable?.toString(),
    Visibility: source.visibility,
    Owner: source.owner,
    Headers: Object.keys(source.headers ?? {}).join(', '),
    'Managed by': source.managedBy,
  });
  return paragraphs(
    `${paint.bold(source.url)}\n${details}`,
    holdView(source, held),
    problemsView(source.problems),
  );
}
