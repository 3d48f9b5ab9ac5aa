import { isOpen } from '@waypost/model';
import type { Auth, Candidate, Decision } from '@waypost/model';
import { oneLine } from '../../platform/one-line';
import type { Profile } from '../profile';

function label({ name, capability }: Candidate): string {
  return oneLine(capability ? `${name} (${capability})` : name);
}

function listing(heading: string, candidates: Candidate[]): string[] {
  return candidates.length > 0 ? [`${heading}: ${candidates.map(label).join(', ')}.`] : [];
}

export function candidateSentence(candidate: Candidate): string {
  const { http } = candidate.call;
  const address = http ? `${http.method} ${http.url}` : candidate.endpoint;
  const where = address ? `at ${address}` : 'run by the caller';
  return oneLine(`${label(candidate)}, over ${candidate.protocol.toUpperCase()}, ${where}.`);
}

/** The candidates of an unsure decision, for the caller to choose among. */
export function shortlistSentences({ candidates }: Decision): string[] {
  return candidates.map((candidate, at) => `${at + 1}. ${candidateSentence(candidate)}`);
}

/** What else a decision contains: fallbacks, near matches, and why relevant services were rejected. */
export function alternativeSentences({
  certainty,
  candidates,
  near,
  rejected,
}: Decision): string[] {
  // When it is unsure, the shortlist has named them all.
  const fallbacks = certainty === 'unsure' ? [] : candidates.slice(1);
  return [
    ...listing(
      'Also fit',
      fallbacks.filter((one) => one.certainty !== 'unsure'),
    ),
    ...listing(
      'May also fit',
      fallbacks.filter((one) => one.certainty === 'unsure'),
    ),
    ...listing('Near matches', near),
    ...rejected.map(({ name, reasons }) =>
      oneLine(
        `${name} is relevant but was rejected: ${reasons.map(({ message }) => message).join('; ')}`,
      ),
    ),
  ];
}

export function connectionSentences({ name, title, interfaces }: Profile): string[] {
  const sentences = interfaces.map((iface) => {
    const how = [iface.transport, ...iface.protocolVersions].filter(Boolean).join(', ');
    const where = iface.endpoint ? `call ${iface.endpoint}` : 'it has no endpoint';
    const card = iface.cardUrl ? ` Its card is at ${iface.cardUrl}` : '';
    return `${iface.protocol.toUpperCase()}${how && ` (${how})`}: ${where}. ${credentials(iface.auth)}${card}`;
  });
  return [`To connect to ${title ?? name}:`, ...sentences].map(oneLine);
}

function credentials(auth: Auth): string {
  if (isOpen(auth)) return 'It needs no credentials.';
  const schemes = auth.combinations?.map((all) => all.join(' with ')) ?? auth.schemes;
  const issuer = auth.issuer ? `, from ${auth.issuer}` : '';
  const scopes = auth.scopes?.length ? `, with the scopes ${auth.scopes.join(', ')}` : '';
  return `It needs ${schemes.join(' or ')}${issuer}${scopes}.`;
}
