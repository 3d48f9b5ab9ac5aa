import { isJsonObject } from '@waypost/model';
import type { Caller, Settings } from '@waypost/model';
import type { JWTPayload } from 'jose';

export type Oidc = NonNullable<Settings['oidc']>;

/** What Keycloak, Okta, Active Directory, Supabase and Kubernetes give to every account. */
const BUILT_IN_ROLES = [
  'offline_access',
  'uma_authorization',
  'uma_protection',
  'default-roles-*',
  'manage-account',
  'manage-account-links',
  'view-profile',
  'Everyone',
  'Domain Users',
  'authenticated',
  'system:authenticated',
  'system:authenticated:*',
  'system:serviceaccounts',
];

/** A member of any team owns that team's services; someone in none only reads. */
export function callerOf(claims: JWTPayload, oidc: Oidc): Caller {
  const groups = valuesAt(claims, oidc.teamsClaim).filter((group) => typeof group === 'string');
  const teams = groups.filter((group) => isTeam(group, oidc));
  const member = teams.length > 0 ? 'owner' : 'reader';
  return {
    name: nameOf(claims) ?? (typeof claims.sub === 'string' ? claims.sub : 'oidc'),
    role: groups.some((group) => oidc.admins.includes(group)) ? 'admin' : member,
    teams,
  };
}

/** Entra's tokens of version 1 have only the last two, and a guest's only the last. */
export function nameOf(claims: JWTPayload): string | undefined {
  return [claims.email, claims.preferred_username, claims.upn, claims.unique_name].find(
    (value): value is string => typeof value === 'string' && value !== '',
  );
}

export function hasTeamsClaim(claims: JWTPayload, { teamsClaim }: Oidc): boolean {
  return valuesAt(claims, teamsClaim).some((value) => value !== undefined && value !== null);
}

/** Why these claims make no caller, although the issuer vouches for them. */
export function refusalOf(claims: JWTPayload, oidc: Oidc): string | undefined {
  const unmet = unmetClaim(claims, oidc);
  if (unmet !== undefined) return `The token's "${unmet}" claim is not what oidc.require asks for`;
  return overageOf(claims, oidc);
}

export function overageOf(claims: JWTPayload, oidc: Oidc): string | undefined {
  if (!hasOverage(claims, oidc)) return undefined;
  return `The issuer left the "${oidc.teamsClaim}" claim out of the token, as Entra does for someone in too many groups (a groups overage), so your teams are unknown. An admin can have it send only the groups that are assigned to the application, or use app roles with oidc.teamsClaim: roles`;
}

/** The token says where the claim could be fetched, or only that there are groups. */
function hasOverage(claims: JWTPayload, oidc: Oidc): boolean {
  if (hasTeamsClaim(claims, oidc)) return false;
  const elsewhere = claims['_claim_names'];
  if (isJsonObject(elsewhere) && Object.hasOwn(elsewhere, oidc.teamsClaim)) return true;
  return oidc.teamsClaim === 'groups' && (claims.hasgroups === true || claims.hasgroups === 'true');
}

/**
 * The first claim of `oidc.require` that the token lacks. A claim that is a list must include the
 * value.
 */
export function unmetClaim(claims: JWTPayload, { require = {} }: Oidc): string | undefined {
  return Object.entries(require).find(
    ([name, wanted]) => !valuesAt(claims, name).includes(wanted),
  )?.[0];
}

export function oidcWarnings({ oidc }: Settings): string[] {
  if (!oidc || oidc.teams) return [];
  return [
    'oidc.teams is not set, so any group at the issuer is a team whose members may publish services on this domain. List the groups that are teams, as in teams: ["team-*"].',
  ];
}

function isTeam(group: string, { teams = ['*'] }: Oidc): boolean {
  const fits = (pattern: string): boolean => matches(pattern, group);
  return group !== '' && teams.some(fits) && !BUILT_IN_ROLES.some(fits);
}

/** `*` stands for any text. A regular expression would backtrack on a group's name. */
function matches(pattern: string, text: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return text === first;
  if (!text.startsWith(first)) return false;
  let from = first.length;
  for (const part of middle) {
    const at = text.indexOf(part, from);
    if (at < 0) return false;
    from = at + part.length;
  }
  return text.length - last.length >= from && text.endsWith(last);
}

/** A claim's name may contain dots (a URL), or be a path such as `realm_access.roles`. */
function valuesAt(claims: JWTPayload, name: string): unknown[] {
  const value =
    claims[name] ??
    name.split('.').reduce<unknown>((at, key) => (isJsonObject(at) ? at[key] : undefined), claims);
  return [value].flat();
}
