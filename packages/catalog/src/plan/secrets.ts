import { HOSTED_PROTOCOLS, parseHttpUrl, REDACTED, sameJson } from '@waypost/model';
import type {
  ReadWith,
  ServiceDeclaration,
  SourceDeclaration,
  SourceEdit,
  SourceSpec,
} from '@waypost/model';
import { refused } from '../authorize/refusals';
import type { Refusal } from '../authorize/refusals';
import { addressOf } from '../source';

/** The declaration with each secret replaced by `REDACTED`. */
export function maskedDeclaration<Spec extends SourceSpec>(source: Spec): Spec['declaration'] {
  const copy = structuredClone(source);
  for (const { headers = {}, oauth } of secretsIn(copy)) {
    for (const name of Object.keys(headers)) headers[name] = REDACTED;
    if (oauth) oauth.clientSecret = REDACTED;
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
  const headers = edit.headers && unmasked({ headers: edit.headers }, stored ?? {}).headers;
  const members = Object.entries({ ...stored, ...withoutUndefined({ ...edit, headers }) });
  return Object.fromEntries(members.filter(([, value]) => value !== null)) as SourceDeclaration;
}

/** An edit through the API keeps `readWith` unless it gives one, but never takes it to another origin. */
export function editedService(
  edit: ServiceDeclaration,
  stored?: ServiceDeclaration,
): ServiceDeclaration {
  const result = structuredClone(edit);
  for (const protocol of HOSTED_PROTOCOLS) {
    const [was, is] = [stored?.[protocol], result[protocol]];
    if (!was?.readWith || !is || originOf(was.url) !== originOf(is.url)) continue;
    is.readWith = is.readWith ? unmasked(is.readWith, was.readWith) : was.readWith;
  }
  return result;
}

/** Whether a mask is left with no stored value behind it. */
function hasMask(source: SourceSpec): boolean {
  return secretsIn(source).some(
    ({ headers = {}, oauth }) =>
      oauth?.clientSecret === REDACTED || Object.values(headers).includes(REDACTED),
  );
}

function unmasked({ headers, oauth }: ReadWith, stored: ReadWith): ReadWith {
  const keepsSecret = oauth?.clientSecret === REDACTED && oauth.issuer === stored.oauth?.issuer;
  return withoutUndefined({
    headers:
      headers &&
      Object.fromEntries(
        Object.entries(headers).map(([name, value]) => [
          name,
          value === REDACTED ? (stored.headers?.[name] ?? REDACTED) : value,
        ]),
      ),
    oauth: keepsSecret ? { ...oauth, clientSecret: stored.oauth?.clientSecret ?? REDACTED } : oauth,
  });
}

function secretsIn({ kind, declaration }: SourceSpec): ReadWith[] {
  if (kind === 'external') return [declaration];
  return HOSTED_PROTOCOLS.flatMap((protocol) => declaration[protocol]?.readWith ?? []);
}

function originOf(url = ''): string | undefined {
  return parseHttpUrl(url)?.origin;
}

function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}

export function refuseMask(source: SourceSpec): Refusal | undefined {
  if (!hasMask(source)) return undefined;
  return refused(
    'masked-secret',
    `"${addressOf(source)}" has a masked secret with no stored value for that address. Give the secret itself.`,
  );
}
