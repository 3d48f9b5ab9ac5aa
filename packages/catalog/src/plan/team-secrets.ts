import {
  declaredPart,
  hasMalformedReference,
  HOSTED_PROTOCOLS,
  liveProtocols,
  MALFORMED_REFERENCE,
  MISPLACED_REFERENCE,
  replaceSecretReferences,
  SECRET_LIMITS,
  SECRET_REFERENCE_START,
  secretNamesIn,
  unresolvedSecret,
} from '@waypost/model';
import type { HostedProtocol, Problem, ServiceDeclaration, SourceSpec } from '@waypost/model';
import { refused } from '../authorize/refusals';
import type { Refusal } from '../authorize/refusals';
import { addressOf } from '../source';

/** One text of a declaration in which `${secret:NAME}` works. */
export interface SecretSlot {
  protocol: HostedProtocol;
  member: 'readWith' | 'callWith';
  path: string;
  isHeader: boolean;
  text: string;
  set(text: string): void;
}

/** A secret's value, or why this use of it does not get one. */
export type SecretLookup = (
  name: string,
  slot: SecretSlot,
) => string | Pick<Problem, 'code' | 'message'>;

export interface ResolvedService {
  /** A reference that could not be resolved is still in it, and keeps its credentials from being sent. */
  declaration: ServiceDeclaration;
  problems: Problem[];
}

function slotsOf(declaration: ServiceDeclaration): SecretSlot[] {
  const slots: SecretSlot[] = [];
  for (const protocol of HOSTED_PROTOCOLS) {
    for (const member of ['readWith', 'callWith'] as const) {
      const credentials = declaredPart(declaration, protocol)?.[member];
      const add = <Key extends string>(
        group: string,
        texts: Record<Key, string>,
        key: Key,
      ): void => {
        const [text, path] = [texts[key], `/${protocol}/${member}/${group}/${key}`];
        if (!text.includes(SECRET_REFERENCE_START)) return;
        const set = (next: string): void => void (texts[key] = next);
        slots.push({ protocol, member, path, isHeader: group === 'headers', text, set });
      };
      for (const [group, members] of Object.entries(credentials ?? {})) {
        if (!members) continue;
        const keys = group === 'headers' ? Object.keys(members) : ['clientId', 'clientSecret'];
        for (const key of keys) add(group, members as Record<string, string>, key);
      }
    }
  }
  return slots;
}

/** The names of the secrets that a service refers to, once for each reference. */
export function secretsUsedBy(declaration: ServiceDeclaration): string[] {
  return slotsOf(declaration).flatMap(({ text }) => secretNamesIn(text));
}

export function resolveSecrets(
  declared: ServiceDeclaration,
  lookUp: SecretLookup,
): ResolvedService {
  if (slotsOf(declared).length === 0) return { declaration: declared, problems: [] };
  const declaration = structuredClone(declared);
  const problems: Problem[] = [];
  const { references, serviceCharacters } = SECRET_LIMITS;
  const used = { references: 0, characters: 0 };
  for (const slot of slotsOf(declaration)) {
    const valueOf = (name: string): string | undefined => {
      // A preview's declaration has not been held to the limit.
      if (++used.references > references) return undefined;
      let found = lookUp(name, slot);
      if (typeof found === 'string' && slot.isHeader && /[^ -~]/.test(found)) {
        const message = `The secret "${name}" is not ASCII, which a header must be. Set it again.`;
        found = { code: 'secret-unusable', message };
      }
      if (typeof found === 'string' && (used.characters += found.length) > serviceCharacters) {
        const message = `With "${name}", its secrets pass the limit of ${serviceCharacters} characters for one service.`;
        found = { code: 'secret-unusable', message };
      }
      if (typeof found === 'string') return found;
      problems.push({ severity: 'error', path: slot.path, ...found });
      return undefined;
    };
    slot.set(replaceSecretReferences(slot.text, valueOf));
  }
  return { declaration, problems };
}

/** The secrets that a reading of `resolved` sends, each with the interface that it is sent for. */
export function secretsReadWith(
  declared: ServiceDeclaration,
  resolved: ServiceDeclaration,
): { name: string; protocol: HostedProtocol }[] {
  const slots = slotsOf(declared).filter(({ member }) => member === 'readWith');
  return liveProtocols(declared)
    .filter((protocol) => !unresolvedSecret(resolved[protocol]?.readWith ?? {}))
    .flatMap((protocol) => {
      const own = slots.filter((slot) => slot.protocol === protocol);
      const names = new Set(own.flatMap(({ text }) => secretNamesIn(text)));
      return [...names].map((name) => ({ name, protocol }));
    });
}

/** The problems of a reading. Those of the references say why, in the place of a read's bare refusal. */
export function withSecretProblems(found: Problem[], { problems }: ResolvedService): Problem[] {
  if (problems.length === 0) return found;
  return [...problems, ...found.filter(({ code }) => code !== 'secret-unresolved')];
}

/** Whether a credential is references alone, after a word such as `Bearer`, and so may be shown. */
export function isOnlyReferences(text: string): boolean {
  const rest = replaceSecretReferences(text, () => '\0');
  return /^(?:[A-Za-z][A-Za-z_-]{0,15}[ =])?\0[\0 :;,]*$/.test(rest);
}

/** Refuses a reference that would never be resolved, or that would be sent as it is written. */
export function refuseReferences(source: SourceSpec): Refusal | undefined {
  const refuse = (why: string): Refusal =>
    refused('secret-reference', `"${addressOf(source)}" is refused: ${why}.`);
  const countIn = (value: unknown): number =>
    JSON.stringify(value).split(SECRET_REFERENCE_START).length - 1;
  if (source.kind === 'external')
    return countIn([source.declaration.headers]) > 0 ? refuse(MISPLACED_REFERENCE) : undefined;

  const { declaration } = source;
  const inSentParts = countIn(
    HOSTED_PROTOCOLS.map((protocol) => {
      const { url, readWith, callWith } = declaredPart(declaration, protocol) ?? {};
      return [url, readWith, callWith];
    }),
  );
  if (inSentParts === 0) return undefined;
  const texts = slotsOf(declaration).map(({ text }) => text);
  if (countIn(texts) < inSentParts) return refuse(MISPLACED_REFERENCE);
  if (texts.some(hasMalformedReference)) return refuse(MALFORMED_REFERENCE);
  return inSentParts > SECRET_LIMITS.references
    ? refuse(`A service has at most ${SECRET_LIMITS.references} references to secrets`)
    : undefined;
}
