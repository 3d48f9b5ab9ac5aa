import { sameJson } from '@waypost/model';
import type {
  InspectedService,
  Inspection,
  InspectionRound,
  ReadinessCheck,
  TraceStep,
  Verdict,
} from '@waypost/model';
import { count, indent, paint, safe, table } from '../terminal';
import type { Cell, Colour } from '../terminal';
import { problemsView } from './crawl';
import { dim, paragraphs, section, status } from './show';

const MAX_SERVICES = 30;
const COLOURS: Record<Verdict | ReadinessCheck['state'], Colour> = {
  ready: 'green',
  rejected: 'red',
  pass: 'green',
  warn: 'yellow',
  fail: 'red',
  skip: 'dim',
};

/** With a title, it is one of several. Problems and services are shown again only when they differ from the round before. */
export function roundView(
  round: InspectionRound,
  previous: InspectionRound | undefined,
  title?: string,
): string {
  const { trace, hidden, problems, services } = round;
  const steps = [
    table(trace.steps.map(stepRow)),
    ...(trace.omitted > 0 ? [paint.dim(`and ${count(trace.omitted, 'more step')}`)] : []),
    ...hidden.map(
      ({ url, freshForMs }) =>
        `${paint.yellow('hidden')} The server has a newer version of ${safe(url)}, which max-age hides for ${Math.ceil(freshForMs / 1000)} s more`,
    ),
    ...(title ? [verdictLine(round)] : []),
  ];
  return paragraphs(
    section(title ?? 'Steps', indent(steps.join('\n'))),
    !sameJson(problems, previous?.problems) && problemsView(problems),
    !sameJson(services, previous?.services) && servicesView(round),
  );
}

export function inspectionView({ checklist, counters, rounds }: Inspection): string {
  const checks = checklist
    .filter(({ state }) => state !== 'skip')
    .flatMap(({ state, title, detail }) => [
      `${paint[COLOURS[state]](state)}  ${title}`,
      ...(detail ? [`      ${paint.dim(detail)}`] : []),
    ]);
  const { requests, freshHits, notModified, ready, rejected, sideRequests } = counters;
  const counted = table([
    ['requests', requests],
    ['fresh hits', freshHits],
    ['304s', notModified],
    ['ready', ready],
    ['rejected', rejected],
    ...(sideRequests > 0 ? [[dim('own checks'), dim(String(sideRequests))]] : []),
  ]);
  return paragraphs(
    rounds.length > 1 && section('Counters', indent(counted)),
    section('Readiness', indent(checks.join('\n'))),
    verdictLine(rounds.at(-1) as InspectionRound),
  );
}

function stepRow({
  via,
  status: code,
  purpose,
  outcome,
  kind,
  durationMs,
  url,
  redirects = [],
}: TraceStep): Cell[] {
  const asked = via === 'request' || via === 'revalidated';
  const absent = outcome === 'not-found' || (outcome === 'ok' && (code ?? 200) >= 400);
  const result: Cell = absent
    ? dim('not found')
    : {
        text: outcome === 'ok' ? (kind ?? 'ok') : outcome,
        colour: outcome === 'ok' ? 'green' : 'yellow',
      };
  return [
    purpose,
    {
      request: 'request',
      revalidated: 'request',
      fresh: 'cache',
      digest: 'cache',
      skipped: 'skipped',
    }[via],
    asked ? code : dim(via === 'skipped' ? '' : via),
    result,
    dim(asked ? `${Math.round(durationMs)} ms` : ''),
    [url, ...redirects].join(' → '),
  ];
}

function servicesView({ services, serviceCount }: InspectionRound): string {
  const lines = services.slice(0, MAX_SERVICES).flatMap(serviceLines);
  if (serviceCount > MAX_SERVICES)
    lines.push(paint.dim(`and ${count(serviceCount - MAX_SERVICES, 'more service')}`));
  return section('Services', indent(lines.join('\n')));
}

function serviceLines({ service, trust, verdict, reasons }: InspectedService): string[] {
  const name = [service.title ?? service.name, service.version].filter(Boolean).join(' ');
  const interfaces = service.interfaces.map(
    ({ protocol, endpoint, transport, capabilities, auth }) => [
      protocol,
      count(capabilities.length, 'capability', 'capabilities'),
      auth.schemes.join(' or ') || 'open',
      endpoint ?? dim(transport ?? 'no endpoint'),
    ],
  );
  return [
    table([
      [
        { text: verdict, colour: COLOURS[verdict] },
        { text: name, colour: 'bold' },
        dim('trust:'),
        status(trust),
      ],
    ]),
    ...(interfaces.length > 0 ? [indent(table(interfaces))] : []),
    ...reasons.map(({ code, message }) => `  ${safe(message)} ${paint.dim(`(${code})`)}`),
  ];
}

function verdictLine({ verdict, cause, services, serviceCount }: InspectionRound): string {
  const ready = services.filter((one) => one.verdict === 'ready').length;
  const share = services.length < serviceCount ? `at least ${ready}` : ready;
  const detail = cause
    ? `${safe(cause.message)} ${paint.dim(`(${cause.code})`)}`
    : `${share} of ${count(serviceCount, 'service')} met the requirements. ${paint.dim('That is what their documents say, and does not show that they are up.')}`;
  return `Verdict: ${paint[COLOURS[verdict]](verdict)}. ${detail}`;
}
