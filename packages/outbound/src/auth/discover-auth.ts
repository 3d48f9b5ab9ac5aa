import { parseHttpUrl } from '@waypost/model';
import type { Auth, AuthScheme, JsonObject } from '@waypost/model';

export type GetJson = (url: string) => Promise<JsonObject | undefined>;

/** Each service of the server is stored with a copy of them. */
const MAX_SCOPES = 1000;

export interface AuthHints {
  endpoint: string;
  /** What its card says. */
  stated: Auth;
  /** Set when it turned away a caller without credentials: its WWW-Authenticate header, if any. */
  refusal?: { challenge?: string };
}

/** Whether there is more to learn than the card says. */
export function needsDiscovery({ stated, refusal }: AuthHints): boolean {
  return refusal !== undefined || (stated.schemes.includes('oauth2') && !stated.issuer);
}

/** Completes a card's schemes from the server's challenge, RFC 9728, RFC 8414 and OpenID discovery. */
export async function discoverAuth(hints: AuthHints, getJson: GetJson): Promise<Auth> {
  const { endpoint, stated, refusal } = hints;
  const challenge = refusal?.challenge ?? '';
  const resource = await resourceMetadata(endpoint, challenge, getJson);
  const named = httpUrl(stated.issuer) ?? httpUrl(texts(resource?.authorization_servers)[0]);
  // Before RFC 9728, the issuer was to be found on the origin of the token URL or of the server.
  const guessed = (parseHttpUrl(stated.tokenUrl ?? '') ?? new URL(endpoint)).origin;
  const metadata = await issuerMetadata(named ?? guessed, getJson);
  const issuer = stated.issuer ?? named ?? httpUrl(metadata?.issuer);
  const scopes = [
    stated.scopes,
    parameter(challenge, 'scope')?.split(' ').filter(Boolean),
    texts(resource?.scopes_supported).slice(0, MAX_SCOPES),
  ].find((list) => list?.length);

  return withoutUndefined({
    ...stated,
    schemes: schemesOf(stated, issuer !== undefined, challenge),
    optional: refusal ? undefined : stated.optional,
    issuer,
    scopes,
    authorizationUrl: stated.authorizationUrl ?? httpUrl(metadata?.authorization_endpoint),
    tokenUrl: stated.tokenUrl ?? httpUrl(metadata?.token_endpoint),
    resource: httpUrl(resource?.resource) ?? stated.resource,
  });
}

/** An issuer's own metadata, in the order in which MCP clients look for it. */
export function issuerMetadata(issuer: string, getJson: GetJson): Promise<JsonObject | undefined> {
  const { origin, pathname } = new URL(issuer);
  const path = withoutSlash(pathname);
  const urls = [
    `${origin}/.well-known/oauth-authorization-server${path}`,
    `${origin}/.well-known/openid-configuration${path}`,
    `${origin}${path}/.well-known/openid-configuration`,
  ];
  // A document that names another issuer would send secrets to the wrong party.
  const isOwn = (json: JsonObject): boolean =>
    typeof json.issuer === 'string' && withoutSlash(json.issuer) === withoutSlash(issuer);
  return firstThat(isOwn, urls, getJson);
}

/** A server's RFC 9728 metadata. */
export function resourceMetadata(
  endpoint: string,
  challenge: string,
  getJson: GetJson,
): Promise<JsonObject | undefined> {
  const { origin, pathname } = new URL(endpoint);
  const root = `${origin}/.well-known/oauth-protected-resource`;
  const given = parameter(challenge, 'resource_metadata');
  const named = given ? parseHttpUrl(given, endpoint) : undefined;
  // Behind a proxy, a server names its metadata by the public host, and serves that path itself.
  const challenged = named ? [origin + named.pathname + named.search, named.href] : [];
  const urls = [...challenged, root + withoutSlash(pathname), root];
  return firstThat((json) => 'resource' in json || 'authorization_servers' in json, urls, getJson);
}

async function firstThat(
  fits: (json: JsonObject) => boolean,
  urls: string[],
  getJson: GetJson,
): Promise<JsonObject | undefined> {
  for (const url of new Set(urls)) {
    const json = await getJson(url);
    if (json && fits(json)) return json;
  }
  return undefined;
}

function schemesOf(stated: Auth, hasIssuer: boolean, challenge: string): AuthScheme[] {
  const known = stated.schemes.filter((scheme) => scheme !== 'other');
  if (hasIssuer && !stated.combinations) return [...new Set<AuthScheme>([...known, 'oauth2'])];
  if (known.length > 0) return stated.schemes;
  const challenged = (['bearer', 'basic'] as const).filter((scheme) =>
    new RegExp(`(?:^|,)\\s*${scheme}(?:\\s|,|$)`, 'i').test(challenge),
  );
  return challenged.length > 0 ? challenged : ['other'];
}

function parameter(challenge: string, name: string): string | undefined {
  const [, quoted, bare] =
    new RegExp(`[\\s,]${name}\\s*=\\s*(?:"([^"]*)"|([^\\s,]+))`, 'i').exec(challenge) ?? [];
  return quoted ?? bare;
}

function texts(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

function httpUrl(value: unknown): string | undefined {
  return typeof value === 'string' && parseHttpUrl(value) ? value : undefined;
}

function withoutSlash(text: string): string {
  return text.replace(/\/$/, '');
}

function withoutUndefined(auth: Auth): Auth {
  return Object.fromEntries(
    Object.entries(auth).filter(([, value]) => value !== undefined),
  ) as Auth;
}
