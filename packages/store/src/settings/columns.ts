import { isJsonObject, settingsSchema } from '@waypost/model';
import type { Settings } from '@waypost/model';
import type { SecretBox } from '../secret-box';

type Shape = { [key: string]: Shape | true };

const keys = (names: string): Shape =>
  Object.fromEntries(names.split(' ').map((name) => [name, true]));

/** The first release refuses any other key, and its processes still run during a rolling upgrade. */
const FIRST_RELEASE: Shape = {
  ...keys('registries ucp trustedProxies'),
  routing: keys('require'),
  host: keys('name domain publicUrl description documentationUrl logoUrl'),
  defaults: { ...keys('visibility proxy drift every'), health: keys('every') },
  crawl: keys('every lease hold'),
  retention: keys('changes maxChanges revisions decisions maxDecisions'),
  catalog: keys('specVersion format'),
  mcp: keys('call allowedOrigins'),
  oidc: keys('issuer audience teamsClaim admins'),
  security: keys('contact expires policy'),
  network: keys('internet allow connectTo'),
  limits: keys(
    'documentBytes documentDepth documentTimeout crawlDocuments catalogDepth redirects hostRequestsPerSecond requestBytes applyBytes needCharacters anonymousRequestsPerSecond',
  ),
};

export function settingsColumns(
  settings: Settings,
  box: SecretBox,
): { value: string; newer: string } {
  const [value, newer] = split(
    withSecrets(settings, (secret) => box.seal(secret)),
    FIRST_RELEASE,
  );
  return { value: JSON.stringify(value), newer: JSON.stringify(newer) };
}

/**
 * Parsing fills in the defaults of settings that are newer than the row. Secrets are left out
 * without a `box`, or when another secret key sealed them.
 */
export function settingsOf(
  { value, newer }: { value: unknown; newer: string | null },
  box?: SecretBox,
): Settings {
  const stored = settingsSchema.parse(join(value, JSON.parse(newer ?? '{}'), FIRST_RELEASE));
  return withSecrets(stored, (sealed) => box?.openIfPossible(sealed));
}

type Convert = (secret: string) => string | undefined;

function withSecrets(settings: Settings, convert: Convert): Settings {
  return withClientSecret(withJudgeKey(settings, convert), convert);
}

function withClientSecret(settings: Settings, convert: Convert): Settings {
  const { oidc } = settings;
  if (oidc?.clientSecret === undefined) return settings;
  return { ...settings, oidc: { ...oidc, clientSecret: convert(oidc.clientSecret) } };
}

function withJudgeKey(settings: Settings, convert: Convert): Settings {
  const { routing } = settings;
  if (routing.judge?.apiKey === undefined) return settings;
  const judge = { ...routing.judge, apiKey: convert(routing.judge.apiKey) };
  return { ...settings, routing: { ...routing, judge } };
}

function split(value: unknown, shape: Shape | true): [known: unknown, newer: unknown] {
  if (shape === true || !isJsonObject(value)) return [value, undefined];
  const known: Record<string, unknown> = {};
  const newer: Record<string, unknown> = {};
  for (const [key, member] of Object.entries(value)) {
    const inner = shape[key];
    [known[key], newer[key]] = inner ? split(member, inner) : [undefined, member];
  }
  return [known, newer];
}

/** A section that a process of the first release has removed stays removed. */
function join(known: unknown, newer: unknown, shape: Shape | true): unknown {
  if (shape === true || !isJsonObject(known) || !isJsonObject(newer)) return known;
  const joined: Record<string, unknown> = { ...known };
  for (const [key, member] of Object.entries(newer)) {
    const inner = shape[key];
    if (!inner) joined[key] = member;
    else if (key in known) joined[key] = join(known[key], member, inner);
  }
  return joined;
}
