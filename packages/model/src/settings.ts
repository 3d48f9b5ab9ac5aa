import { z } from 'zod';
import { visibilitySchema } from './access';
import { domainSchema, httpUrlSchema, sourceUrlSchema } from './address';
import {
  driftSettingSchema,
  healthSettingSchema,
  reviewerSchema,
  serviceDeclarationSchema,
  sourceDeclarationSchema,
  teamSchema,
} from './declaration';
import { durationMs, durationSchema, MINUTE_MS } from './duration';
import { jsonObjectSchema } from './json';
import { providersSchema } from './providers';
import { requirementsSchema } from './requirements';
import { toolsetDeclarationSchema } from './toolset';

const MIB = 1024 * 1024;
const text = z.string().min(1);
const count = z.int().positive();

export const networkSchema = z.strictObject({
  internet: z.boolean().default(true).describe('false: reach only what the configuration names'),
  allow: z
    .array(text)
    .default([])
    .describe('Private ranges and hosts that API callers may register'),
  connectTo: z
    .record(text, httpUrlSchema)
    .default({})
    .describe('By hostname or *.domain: where the connection goes'),
});
export type Network = z.infer<typeof networkSchema>;

export const limitsSchema = z.strictObject({
  documentBytes: count.default(16 * MIB),
  documentDepth: count.max(1000).default(64),
  documentTimeout: durationSchema.default('15s'),
  crawlDocuments: count.default(20_000),
  catalogDepth: count.default(4),
  repeatedBytes: count
    .default(16 * MIB)
    .describe('Copies, in one crawl, of documents that more than ten entries share'),
  serviceBytes: count.default(8 * MIB).describe('One service, as stored'),
  serviceInterfaces: count.default(100),
  serviceCapabilities: count.default(10_000),
  serviceTags: count.default(1000),
  serviceEntries: count.default(1000).describe('Catalog entries that are read as one service'),
  serviceVersions: count.default(2000).describe('Versions of one identifier in one source'),
  sourceServices: count.default(200_000).describe('Services of one source, each version counted'),
  sourceBytes: count.default(256 * MIB).describe('All the services of one source, as stored'),
  sourceHistoryBytes: count.default(256 * MIB).describe('The earlier revisions of one source'),
  catalogBytes: count.default(16 * MIB).describe('The catalog that Waypost publishes'),
  inspectionTimeout: durationSchema.default('90s').describe('One inspect or preview by the API'),
  redirects: z.int().min(0).default(5),
  hostRequestsPerSecond: z.number().positive().default(10),
  requestBytes: count.default(MIB),
  applyBytes: count.default(16 * MIB),
  needCharacters: count.default(4000),
  anonymousRequestsPerSecond: z.number().positive().default(50),
});
export type Limits = z.infer<typeof limitsSchema>;

export const judgeSchema = z.strictObject({
  url: httpUrlSchema.describe('The base of an OpenAI-compatible API, as in http://llm:8000/v1'),
  model: text,
  apiKey: z
    .string()
    .regex(/^[ -~]*$/, 'Expected a key of printable ASCII characters, on one line')
    .optional()
    .describe('Sent as a bearer token, and stored encrypted'),
  timeout: durationSchema
    .refine((given) => durationMs(given) <= MINUTE_MS, {
      error: 'A caller waits this long, so it can be 1m at most',
      when: ({ issues }) => issues.length === 0,
    })
    .default('3s')
    .describe('After this long, the unsure answer stands'),
});
export type JudgeSettings = z.infer<typeof judgeSchema>;

/** Waypost sets these itself, and the safety of a sign-in rests on them. */
const OWN_PARAMETERS =
  /^(?:client_id|client_secret|redirect_uri|response_type|response_mode|scope|state|nonce|code_challenge|code_challenge_method|request|request_uri)$/;

const oidcSchema = z
  .strictObject({
    issuer: httpUrlSchema,
    audience: text,
    teamsClaim: text.default('groups'),
    admins: z.array(teamSchema).default([]),
    teams: z
      .array(teamSchema)
      .optional()
      .describe('Only these groups are teams; * stands for any text'),
    require: z
      .record(text, z.union([z.string(), z.number(), z.boolean()]))
      .optional()
      .describe('Claims that a token must have'),
    clientId: text.optional().describe('Turns on "Sign in with SSO" and waypost login'),
    clientSecret: text.optional().describe('Sent to the issuer alone, and stored encrypted'),
    scopes: z
      .array(z.string().regex(/^[!#-[\]-~]+$/, 'Expected one scope, with no spaces'))
      .optional()
      .describe('What a sign-in asks for, besides openid'),
    parameters: z
      .record(text, z.string())
      .optional()
      .describe('More parameters of the authorization request, such as audience or prompt'),
  })
  .superRefine((oidc, context) => {
    const fault = (message: string, ...path: string[]): void =>
      context.addIssue({ code: 'custom', message, path });
    for (const key of ['clientSecret', 'scopes', 'parameters'] as const)
      if (oidc[key] !== undefined && oidc.clientId === undefined) fault('Needs oidc.clientId', key);
    for (const name of Object.keys(oidc.parameters ?? {}))
      if (OWN_PARAMETERS.test(name))
        fault('Waypost sets this parameter itself', 'parameters', name);
  });

/** All of `waypost.yaml` but its services, toolsets and sources. Every role reads it from the store. */
export const settingsSchema = z.strictObject({
  host: z.strictObject({
    name: text,
    domain: domainSchema.describe('Identifiers become urn:air:<domain>:<name>'),
    publicUrl: httpUrlSchema.describe('Every published link starts here; may have a path'),
    description: text.optional(),
    documentationUrl: httpUrlSchema.optional(),
    logoUrl: httpUrlSchema.optional(),
  }),
  defaults: z
    .strictObject({
      visibility: visibilitySchema.default('public'),
      proxy: z.boolean().default(false),
      drift: driftSettingSchema.default('follow'),
      reviewer: reviewerSchema
        .default('team')
        .describe('Who may approve a change under drift: review. A team cannot relax admin'),
      health: healthSettingSchema.default({ every: '10s' }),
      every: durationSchema.default('1m').describe('How often a live service is read again'),
    })
    .prefault({}),
  crawl: z
    .strictObject({
      every: durationSchema.default('1h').describe('How often an external source is read again'),
      lease: durationSchema
        .default('20s')
        .describe('How long a silent worker keeps a source before another takes over'),
      hold: durationSchema.default('1d').describe('How long a mass removal is held'),
    })
    .prefault({}),
  retention: z
    .strictObject({
      changes: durationSchema.default('30d'),
      maxChanges: count.default(1_000_000),
      revisions: count.default(20).describe('Earlier revisions kept of each service'),
      decisions: durationSchema.default('7d'),
      maxDecisions: count.default(100_000),
      usage: durationSchema.default('30d').describe('How long the hourly sums of calls are kept'),
      maxUsageRows: count.default(1_000_000),
      audit: durationSchema.default('365d').describe('How long audit events are kept'),
      maxAuditEvents: count.default(1_000_000),
    })
    .prefault({}),
  routing: z
    .strictObject({
      require: requirementsSchema.default({}),
      judge: judgeSchema.optional().describe('A language model that decides unsure routes'),
    })
    .prefault({}),
  registries: z.array(httpUrlSchema).default([]).describe('ARD registries to federate with'),
  catalog: z
    .strictObject({
      specVersion: z.enum(['0.9', '1.0']).default('0.9'),
      format: z.enum(['entries', 'services']).default('entries'),
    })
    .prefault({}),
  mcp: z
    .strictObject({
      call: z.boolean().default(false).describe('Offer call_tool on /mcp'),
      allowedOrigins: z
        .array(text)
        .default([])
        .describe("Web origins, besides publicUrl's, that may call MCP routes"),
    })
    .prefault({}),
  a2a: z
    .strictObject({
      delegate: z
        .boolean()
        .default(false)
        .describe('Serve /delegate, and offer send_message on /mcp'),
    })
    .prefault({}),
  providers: providersSchema.prefault({}),
  oidc: oidcSchema.optional(),
  security: z
    .strictObject({
      contact: z.array(text).min(1).describe('URIs, such as mailto:security@example.com'),
      expires: z.iso.datetime({ offset: true }).optional(),
      policy: httpUrlSchema.optional(),
    })
    .optional()
    .describe('Served as /.well-known/security.txt'),
  ucp: z
    .strictObject({ profile: jsonObjectSchema })
    .optional()
    .describe('Served as /.well-known/ucp'),
  trustedProxies: z.array(z.union([z.cidrv4(), z.cidrv6(), z.ipv4(), z.ipv6()])).default([]),
  network: networkSchema.prefault({}),
  limits: limitsSchema.prefault({}),
});
export type Settings = z.infer<typeof settingsSchema>;

/** `waypost.yaml` as written. */
export const configSchema = settingsSchema.extend({
  services: z
    .union([
      z.array(serviceDeclarationSchema),
      text.describe('A folder of files, one for each team'),
    ])
    .default([]),
  sources: z.array(z.union([sourceUrlSchema, sourceDeclarationSchema])).default([]),
  toolsets: z.array(toolsetDeclarationSchema).default([]),
  signing: z.strictObject({ keyFile: text }).optional(),
});
export type Config = z.infer<typeof configSchema>;
export type ConfigInput = z.input<typeof configSchema>;
