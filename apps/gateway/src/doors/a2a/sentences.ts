import { isOpen } from '@waypost/model';
import type { Auth, Candidate, Decision } from '@waypost/model';
import { oneLine } from '../../platform/one-line';
import type { Profile } from '../profile';

function label({ name, capability }: Candidate): string {
  return oneLine(capability ? `${name} (${capability})` : name);
}

export function candidateSentence(candidate: Candidate): string {
  const where = candidate.endpoint ? `at ${candidate.endpoint}` : 'run by the caller';
  return oneLine(`${label(candidate)}, over ${candidate.protocol.toUpperCase()}, ${where}.`);
}

/** What else a decision contains: fallbacks, near matches, and why relevant services were rejected. */
export function alternativeSentences({ candidates, near, rejected }: Decision): string[] {
  const fallbacks = candidates.slice(1);
  return [
    ...(fallbacks.length > 0 ? [`Also fit: ${fallbacks.map(label).join(', ')}.`] : []),
    ...(near.length > 0 ? [`Near matches: ${near.map(label).join(', ')}.`] : []),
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
