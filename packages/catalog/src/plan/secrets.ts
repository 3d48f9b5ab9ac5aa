import { declaredPart, HOSTED_PROTOCOLS, parseHttpUrl, REDACTED, sameJson } from '@waypost/model';
import type {
  CallWith,
  ServiceDeclaration,
  SourceDeclaration,
  SourceEdit,
  SourceSpec,
} from '@waypost/model';
import { refused } from '../authorize/refusals';
import type { Refusal } from '../authorize/refusals';
import { addressOf } from '../source';
import { isOnlyReferences, refuseReferences } from './team-secrets';

const CREDENTIALS = ['readWith', 'callWith'] as const;
const CLIENTS = ['oauth', 'exchange'] as const;

/** The declaration with each secret replaced by `REDACTED`. A reference to a team's secret stays. */
export function maskedDeclaration<Spec extends SourceSpec>(source: Spec): Spec['declaration'] {
  const copy = structuredClone(source);
  const masked = (text: string): string =>
    source.kind === 'hosted' && isOnlyReferences(text) ? text : REDACTED;
  for (const { headers = {}, oauth, exchange } of secretsIn(copy)) {
    for (const [name, value] of Object.entries(headers)) headers[name] = masked(value);
    for (const client of [oauth, exchange])
      if (client) client.clientSecret = masked(client.clientSecret);
  }
  return copy.declaration;
}

export function maskedService(declaration: ServiceDeclaration): ServiceDeclaration {
  return maskedDeclaration({ kind: 'hosted', declaration });
}

export function hasSecrets(source: SourceSpec): boolean {
  return !sameJson(maskedDeclaration(source), source.declaration);
}

/** An edit through the API keeps the members that it leaves out, and drops those that it sets to null. */
export function editedSource(
  edit: SourceEdit & { url: string },
  stored?: SourceDeclaration,
): SourceDeclaration {
  const headers =
    edit.headers && unmasked({ headers: edit.headers }, { headers: stored?.headers }).headers;
  const members = Object.entries({ ...stored, ...withoutUndefined({ ...edit, headers }) });
  return Object.fromEntries(members.filter(([, value]) => value !== null)) as SourceDeclaration;
}

/**
 * An edit through the API keeps `readWith` unless it gives one, and `callWith` only where it repeats
 * it with masks, since an edit that drops `access` must not lend credentials to all. It never takes
 * either to another origin.
 */
export function editedService(
  edit: ServiceDeclaration,
  stored?: ServiceDeclaration,
): ServiceDeclaration {
  const result = structuredClone(edit);
  for (const protocol of HOSTED_PROTOCOLS) {
    const [was, is] = [stored && declaredPart(stored, protocol), declaredPart(result, protocol)];
    if (!was || !is || originOf(was.url) !== originOf(is.url)) continue;
    for (const member of CREDENTIALS) {
      if (is[member] && was[member]) is[member] = unmasked(is[member], was[member]);
    }
    if (was.readWith) is.readWith ??= was.readWith;
  }
  return result;
}

/** Whether a mask is left with no stored value behind it. */
function hasMask(source: SourceSpec): boolean {
  return secretsIn(source).some(({ headers = {}, oauth, exchange }) =>
    [...Object.values(headers), oauth?.clientSecret, exchange?.clientSecret].includes(REDACTED),
  );
}

function unmasked(edit: CallWith, stored: CallWith): CallWith {
  const result = structuredClone(edit);
  const { headers = {} } = result;
  for (const [name, value] of Object.entries(headers)) {
    if (value === REDACTED) headers[name] = stored.headers?.[name] ?? REDACTED;
  }
  for (const member of CLIENTS) {
    const [is, was] = [result[member], stored[member]];
    if (is?.clientSecret === REDACTED && is.issuer === was?.issuer)
      is.clientSecret = was.clientSecret;
  }
  return result;
}

/** `callWith` has every member that the other credentials have. */
function secretsIn({ kind, declaration }: SourceSpec): CallWith[] {
  if (kind === 'external') return [declaration];
  return HOSTED_PROTOCOLS.flatMap((protocol) =>
    CREDENTIALS.flatMap((member) => declaredPart(declaration, protocol)?.[member] ?? []),
  );
}

function originOf(url = ''): string | undefined {
  return parseHttpUrl(url)?.origin;
}

function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

/** Refuses credentials that could never be sent as they are meant. */
export function refuseCredentials(source: SourceSpec): Refusal | undefined {
  if (!hasMask(source)) return refuseReferences(source);
  return refused(
    'masked-secret',
    `"${addressOf(source)}" has a masked secret with no stored value for that address. Give the secret itself.`,
  );
}
