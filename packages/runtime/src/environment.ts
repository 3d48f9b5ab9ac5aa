import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { z } from 'zod';
import { errorCode } from './error-code';

/** Each may instead be read from the file that `<name>_FILE` names. */
const SECRETS = [
  'WAYPOST_DATABASE_URL',
  'WAYPOST_REDIS_URL',
  'WAYPOST_ADMIN_TOKEN',
  'WAYPOST_SECRET_KEY',
];
const SECRET_KEY_CHARACTERS = 32;

function oneOf<const Values extends string[]>(...values: Values) {
  const choice = z.enum(values, `must be one of ${values.join(', ')}`);
  return z.string().toLowerCase().pipe(choice);
}

function urlOf(...schemes: string[]) {
  const starts = schemes.map((scheme) => `${scheme}://`);
  return z.string().refine(
    // PostgreSQL's URLs may name no host, as in postgres://me@/db?host=/run/postgresql.
    (url) =>
      starts.some((start) => url.startsWith(start)) && URL.canParse(url.replace('@/', '@h/')),
    `must be a URL that starts with ${starts.join(' or ')} (percent-encode the password)`,
  );
}

const tokenSchema = z.string().regex(/^[!-~]+$/, 'must be ASCII, with no spaces');

const variablesSchema = z.object({
  WAYPOST_DATA_DIR: z.string().default('.waypost'),
  WAYPOST_DATABASE_URL: urlOf('postgres', 'postgresql').optional(),
  WAYPOST_REDIS_URL: urlOf('redis', 'rediss').optional(),
  WAYPOST_ADMIN_TOKEN: tokenSchema.optional(),
  WAYPOST_SECRET_KEY: z
    .string()
    .min(SECRET_KEY_CHARACTERS, `must have ${SECRET_KEY_CHARACTERS} characters or more`)
    .optional(),
  WAYPOST_MODEL: z.string().optional(),
  WAYPOST_URL: z.string().optional(),
  WAYPOST_TOKEN: tokenSchema.optional(),
  WAYPOST_LOG_LEVEL: oneOf('trace', 'debug', 'info', 'warn', 'error', 'silent').default('info'),
  WAYPOST_LOG_FORMAT: oneOf('json', 'text').optional(),
  // A platform may set these for all its programs, so no value of theirs stops a start.
  OTEL_EXPORTER_OTLP_ENDPOINT: z.string().optional(),
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: z.string().optional(),
  OTEL_EXPORTER_OTLP_PROTOCOL: z.string().default('http/protobuf'),
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL: z.string().optional(),
  OTEL_TRACES_EXPORTER: z.string().toLowerCase().optional(),
  OTEL_SDK_DISABLED: z.string().toLowerCase().optional(),
});
type Variables = z.infer<typeof variablesSchema>;

export interface Environment {
  /** An absolute path. */
  dataDir: string;
  /** Absent when embedded. */
  cluster?: { databaseUrl: string; redisUrl: string };
  adminToken?: string;
  secretKey?: string;
  /** A Hugging Face name, a folder, or `off`. */
  model?: string;
  /** The server that commands talk to, and their token. */
  url?: string;
  token?: string;
  log: { level: Variables['WAYPOST_LOG_LEVEL']; format?: Variables['WAYPOST_LOG_FORMAT'] };
  /** Absent when no traces are exported. */
  tracing?: { endpoint: string; protocol: string };
}

/** Names the variables at fault, and never their values. */
export class EnvironmentError extends Error {
  override readonly name = 'EnvironmentError';
}

export function readEnvironment(env: NodeJS.ProcessEnv = process.env): Environment {
  // Compose passes an unset variable as empty, and a mounted secret often ends in a line break.
  const given = Object.entries({ ...env, ...secretsInFiles(env) }).map(([name, value]) => [
    name,
    value?.trim() || undefined,
  ]);
  const { data, error } = variablesSchema.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = error.issues.map((issue) => `${issue.path.join()} ${issue.message}`);
    throw new EnvironmentError(faults.join('; '));
  }
  return {
    dataDir: resolve(data.WAYPOST_DATA_DIR),
    cluster: clusterOf(data),
    adminToken: data.WAYPOST_ADMIN_TOKEN,
    secretKey: data.WAYPOST_SECRET_KEY,
    model: data.WAYPOST_MODEL,
    url: data.WAYPOST_URL,
    token: data.WAYPOST_TOKEN,
    log: { level: data.WAYPOST_LOG_LEVEL, format: data.WAYPOST_LOG_FORMAT },
    tracing: tracingOf(data),
  };
}

function tracingOf(variables: Variables): Environment['tracing'] {
  const endpoint =
    variables.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ?? variables.OTEL_EXPORTER_OTLP_ENDPOINT;
  const isOff = variables.OTEL_SDK_DISABLED === 'true' || variables.OTEL_TRACES_EXPORTER === 'none';
  if (isOff || !endpoint) return undefined;
  return {
    endpoint,
    protocol: variables.OTEL_EXPORTER_OTLP_TRACES_PROTOCOL ?? variables.OTEL_EXPORTER_OTLP_PROTOCOL,
  };
}

function secretsInFiles(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const secrets: NodeJS.ProcessEnv = {};
  for (const name of SECRETS) {
    const file = env[`${name}_FILE`];
    try {
      if (file && !env[name]) secrets[name] = readFileSync(file, 'utf8');
    } catch (cause) {
      throw new EnvironmentError(
        `${name}_FILE names a file that cannot be read (${errorCode(cause)})`,
      );
    }
  }
  return secrets;
}

function clusterOf(variables: Variables): Environment['cluster'] {
  const { WAYPOST_DATABASE_URL: databaseUrl, WAYPOST_REDIS_URL: redisUrl } = variables;
  if (databaseUrl && redisUrl) return { databaseUrl, redisUrl };
  if (!databaseUrl && !redisUrl) return undefined;
  const missing = databaseUrl ? 'WAYPOST_REDIS_URL' : 'WAYPOST_DATABASE_URL';
  throw new EnvironmentError(
    `${missing} is not set. Set both WAYPOST_DATABASE_URL and WAYPOST_REDIS_URL for a cluster, or neither`,
  );
}
