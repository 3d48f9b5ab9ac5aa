import { HOSTED_PROTOCOLS } from '@waypost/model';
import type { Candidate, Decision, HostedProtocol, Rejection } from '@waypost/model';
import { commandLine } from '../invocation';
import { facts, indent, paint, safe, table } from '../terminal';
import { authView, parametersOf } from './service';
import { dim, paragraphs, section } from './show';

/** The strongest comes first, and `--json` has the rest. */
const SHOWN_EVIDENCE = 3;

export function scoreView(score: number): string {
  return score.toFixed(2);
}

/** What follows the service in a `call` command. A tool's required arguments are left to fill in. */
const CALL_WORDS: Record<
  HostedProtocol,
  (candidate: Candidate, need: string) => string[] | undefined
> = {
  a2a: (_candidate, need) => [need],
  mcp: ({ call }) => {
    if (!call.tool) return undefined;
    const required = parametersOf(call).filter((parameter) => !parameter.startsWith('['));
    return [call.tool, ...required.map((parameter) => parameter.replace(/=.*\|.*/, '=CHOICE'))];
  },
};

/** The `call` command for a candidate, if it can be called that way. */
function callLine(candidate: Candidate, need: string): string | undefined {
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
  ];
  const details = facts({
    [safe(protocol).toUpperCase()]: endpoint ?? call.transport,
    Auth: authView(call.auth),
    Trust: `${trust}, health ${health}`,
    Why: candidate.why.slice(0, SHOWN_EVIDENCE),
    Call: place === 1 ? callLine(candidate, need) : undefined,
  });
  return `${head.filter(Boolean).join(' ')}\n${indent(details, 3)}`;
}

function rejectionView({ identifier, reasons }: Rejection): string {
  const lines = reasons.map(({ code, message }) => `  ${paint.yellow(code)}: ${safe(message)}`);
  return [safe(identifier), ...lines].join('\n');
}

export function decisionView(decision: Decision, need: string): string {
  const { outcome, confidence, candidates, near, rejected } = decision;
  const cause =
    rejected.length > 0
      ? 'each relevant service was rejected, for the reasons below'
      : 'nothing is relevant enough';
  const nearRows = near.map((one) => [dim(scoreView(one.score)), one.identifier, one.capability]);
  return paragraphs(
    outcome === 'matched'
      ? `${paint.green('Matched')}, with confidence ${scoreView(confidence)}`
      : `${paint.yellow('No match')}: ${cause}`,
    ...candidates.map((candidate, index) => candidateView(candidate, index + 1, need)),
    section('Rejected', indent(rejected.map(rejectionView).join('\n'))),
    section('Near, but below the cutoff', indent(table(nearRows))),
  );
}
