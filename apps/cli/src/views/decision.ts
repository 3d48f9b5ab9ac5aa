import { HOSTED_PROTOCOLS } from '@waypost/model';
import type {
  Candidate,
  Certainty,
  Decision,
  Explained,
  HostedProtocol,
  Reason,
  Rejection,
} from '@waypost/model';
import { commandLine } from '../invocation';
import { facts, indent, paint, safe, table } from '../terminal';
import { authView, parametersOf } from './service';
import { dim, paragraphs, section } from './show';

/** The strongest comes first, and `--json` has the rest. */
const SHOWN_EVIDENCE = 3;

export function scoreView(score: number): string {
  return score.toFixed(2);
}

/** Nothing for an answer of release 0.1, which has no certainty. */
function certaintyView(certainty: Certainty | undefined): string | undefined {
  return certainty && paint[certainty === 'sure' ? 'green' : 'yellow'](certainty);
}

/** What follows the service in a `call` command. A tool's required arguments are left to fill in. */
const CALL_WORDS: Record<
  HostedProtocol,
  (candidate: Candidate, need: string) => string[] | undefined
> = {
  a2a: (_candidate, need) => [need],
  mcp: ({ call }) => withRequired(call.tool, call),
  openapi: ({ call }) => withRequired(call.http && call.operation, call),
  skill: () => undefined,
};

function withRequired(name: string | undefined, call: Candidate['call']): string[] | undefined {
  if (!name) return undefined;
  const required = parametersOf(call).filter((parameter) => !parameter.startsWith('['));
  return [name, ...required.map((parameter) => parameter.replace(/=.*\|.*/, '=CHOICE'))];
}

/** The `call` command for a candidate, if it can be called that way. */
export function callLine(candidate: Candidate, need: string): string | undefined {
  const { serviceId, identifier, endpoint } = candidate;
  const name = identifier.endsWith(`:${serviceId}`) ? serviceId : identifier;
  const protocol = HOSTED_PROTOCOLS.find((known) => known === candidate.protocol);
  const words = endpoint && protocol ? CALL_WORDS[protocol](candidate, need) : undefined;
  return words && commandLine('call', name, ...words);
}

function candidateView(candidate: Candidate, place: number, need: string): string {
  const { identifier, capability, protocol, endpoint, trust, health, call } = candidate;
  const head = [
    `${place}.`,
    paint.bold(identifier),
    capability && `› ${paint.cyan(capability)}`,
    paint.dim(` ${scoreView(candidate.score)}`),
    certaintyView(candidate.certainty),
  ];
  const details = facts({
    [safe(protocol).toUpperCase()]: call.http
      ? `${call.http.method} ${call.http.url}`
      : (endpoint ?? call.transport),
    Auth: authView(call.auth),
    Trust: `${trust}, health ${health}`,
    Why: candidate.why.slice(0, SHOWN_EVIDENCE),
    Call: place === 1 ? callLine(candidate, need) : undefined,
  });
  return `${head.filter(Boolean).join(' ')}\n${indent(details, 3)}`;
}

function reasonView({ code, message }: Reason): string {
  return `${paint.yellow(code)}: ${safe(message)}`;
}

function rejectionView({ identifier, reasons }: Rejection): string {
  return [safe(identifier), ...reasons.map((reason) => indent(reasonView(reason)))].join('\n');
}

function explainedView(explained: Explained, { candidates: [first] }: Decision): string {
  const { serviceId, identifier, capability, rank, score, evidence, reasons } = explained;
  const details = facts({
    Capability: capability,
    Rank: rank === undefined ? 'not ranked' : String(rank),
    Score: scoreView(score),
    Evidence: evidence.length > 0 ? evidence : 'none',
  });
  return section(
    `Why ${identifier} ${first?.serviceId === serviceId ? 'won' : 'lost'}`,
    indent([details, ...reasons.map(reasonView)].join('\n')),
  );
}

function matchedView({ certainty, confidence }: Decision): string {
  const measured = `with confidence ${scoreView(confidence)}`;
  if (certainty === 'unsure')
    return `${paint.yellow('Matched, but unsure')}, ${measured}. Check that a candidate fits before you call it.`;
  return `${paint.green(certainty ? 'Matched, and sure' : 'Matched')}, ${measured}`;
}

function noMatchCause({ judged, rejected }: Decision): string {
  if (judged) return 'the judge found that none of the nearest meets the need';
  return rejected.length > 0
    ? 'each relevant service was rejected, for the reasons below'
    : 'nothing is relevant enough';
}

export function decisionView(decision: Decision, need: string): string {
  const { outcome, judged, candidates, near, rejected, explained } = decision;
  const nearRows = near.map((one) => [dim(scoreView(one.score)), one.identifier, one.capability]);
  return paragraphs(
    outcome === 'matched'
      ? matchedView(decision)
      : `${paint.yellow('No match')}: ${noMatchCause(decision)}`,
    ...candidates.map((candidate, index) => candidateView(candidate, index + 1, need)),
    section('Rejected', indent(rejected.map(rejectionView).join('\n'))),
    section(judged ? 'Near' : 'Near, but below the cutoff', indent(table(nearRows))),
    explained && explainedView(explained, decision),
  );
}
