import { HOSTED_PROTOCOLS, parseHttpUrl, REDACTED, sameJson } from '@waypost/model';
import type { ReadWith, ServiceDeclaration, SourceDeclaration, SourceEdit } from '@waypost/model';

export type Declaration = ServiceDeclaration | SourceDeclaration;

export function isHosted(declaration: Declaration): declaration is ServiceDeclaration {
  return 'name' in declaration;
}

export function masked<T extends Declaration>(declaration: T): T {
  const copy = structuredClone(declaration);
  for (const { headers = {}, oauth } of secretsIn(copy)) {
    for (const name of Object.keys(headers)) headers[name] = REDACTED;
    if (oauth) oauth.clientSecret = REDACTED;
  }
  return copy;
}

export function hasSecrets(declaration: Declaration): boolean {
  return !sameJson(masked(declaration), declaration);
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
export function hasMask(declaration: Declaration): boolean {
  return secretsIn(declaration).some(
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

function secretsIn(declaration: Declaration): ReadWith[] {
  if (!isHosted(declaration)) return [declaration];
  return HOSTED_PROTOCOLS.flatMap((protocol) => declaration[protocol]?.readWith ?? []);
}

function originOf(url = ''): string | undefined {
  return parseHttpUrl(url)?.origin;
}

function withoutUndefined<T extends object>(object: T): T {
  return Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined)) as T;
}
