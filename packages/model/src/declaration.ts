import { z } from 'zod';
import { visibilitySchema } from './access';
import { httpUrlSchema, serviceUrls, sourceUrlSchema } from './address';
import { callWithSchema, headersSchema, readWithSchema } from './credentials';
import { durationSchema } from './duration';
import { healthTimeoutSchema } from './health';
import { exposeSchema } from './expose';
import { RESERVED_NAME } from './identifier';
import { jsonObjectSchema } from './json';
import { HOSTED_PROTOCOLS, isCallProtocol } from './protocol';
import type { HostedProtocol } from './protocol';
import { credentialSchema, maturitySchema } from './service';

/** "At least one of these members" in JSON Schema, which cannot be derived from a refinement. */
export function atLeastOneOf([first, ...others]: readonly string[]): z.GlobalMeta {
  const required = { required: [first] };
  return others.length === 0 ? required : { if: required, else: atLeastOneOf(others) };
}

export const serviceNameSchema = z
  .string()
  .max(63)
  .regex(/^[a-z0-9][a-z0-9-]*$/, 'A name has only a-z, 0-9 and "-", and does not start with "-"')
  .refine((name) => name !== RESERVED_NAME, `The name "${RESERVED_NAME}" is reserved`)
  .meta({ not: { const: RESERVED_NAME } });

export const teamSchema = z.string().min(1).max(200);
const text = z.string().min(1);
const texts = z.array(text);

/** In `access`, this stands for anyone who is signed in. */
export const ANYONE_SIGNED_IN = '*';
const MAX_ACCESS_TEAMS = 200;
const accessTeams = z
  .array(teamSchema.refine((team) => !/[\p{Cc}\p{Cs}]/u.test(team), 'Not a valid team name'))
  .max(MAX_ACCESS_TEAMS, `Name at most ${MAX_ACCESS_TEAMS} teams, or "*" for anyone signed in`);

export const accessSchema = z
  .strictObject({
    share: accessTeams.optional().describe('More teams that see it; "*" is anyone signed in'),
    call: accessTeams
      .optional()
      .describe(
        'Teams that may call it through Waypost, beside admins. Default: whoever can reach it',
      ),
    callsPerMinute: z.int().positive().max(1_000_000_000).optional().describe('For each caller'),
  })
  .meta({ id: 'ServiceAccess' });
export type ServiceAccess = z.infer<typeof accessSchema>;

export const healthSettingSchema = z.union([
  z.boolean(),
  // `every` is filled in, since the first release and its API's clients count on it.
  z.strictObject({ every: durationSchema.default('10s'), timeout: healthTimeoutSchema.optional() }),
]);
export const driftSettingSchema = z.enum(['follow', 'review']);
export const reviewerSchema = z.enum(['team', 'admin']);
export type Reviewer = z.infer<typeof reviewerSchema>;

const upstream = {
  publicUrl: httpUrlSchema
    .optional()
    .describe('Published in place of url, when an ingress routes there'),
  proxy: z.boolean().optional().describe('Serve it under /agents/{name}/'),
  readWith: readWithSchema.optional().describe('Credentials for reading it; never lent to callers'),
  callWith: callWithSchema
    .optional()
    .describe('Credentials that Waypost adds to the calls of signed-in callers'),
  auth: z
    .strictObject({
      schemes: z.array(credentialSchema),
      issuer: httpUrlSchema.optional(),
      scopes: texts.optional(),
      apiKey: z.strictObject({ in: z.enum(['header', 'query', 'cookie']), name: text }).optional(),
    })
    .optional()
    .describe('What callers need'),
  protocolVersions: texts.optional().describe('For an interface that is not read live'),
};

const a2aDeclarationSchema = z.strictObject({
  url: httpUrlSchema.describe('The base or card URL; with skills, the endpoint'),
  ...upstream,
  streaming: z.boolean().optional().describe('For an agent that is not read live'),
  skills: z
    .array(
      z.looseObject({
        id: text.optional(),
        name: text,
        description: z.string().optional(),
        tags: texts.optional(),
        examples: texts.optional(),
        inputModes: texts.optional(),
        outputModes: texts.optional(),
      }),
    )
    .optional()
    .describe('When given, even empty, the agent is not read live'),
});
export type A2aDeclaration = z.infer<typeof a2aDeclarationSchema>;

const mcpDeclarationSchema = z
  .strictObject({
    url: httpUrlSchema.optional().describe('The endpoint'),
    ...upstream,
    packages: z
      .array(jsonObjectSchema)
      .min(1)
      .optional()
      .describe('For a server that callers run, as in server.json'),
    expose: exposeSchema.optional(),
    call: z
      .enum(['none', 'read-only', 'all'])
      .optional()
      .describe('The tools that call_tool may call; default read-only'),
    tools: z
      .array(
        z.looseObject({
          name: text,
          title: z.string().optional(),
          description: z.string().optional(),
          inputSchema: jsonObjectSchema.optional(),
          outputSchema: jsonObjectSchema.optional(),
          annotations: jsonObjectSchema.optional(),
        }),
      )
      .optional()
      .describe('When given, even empty, the server is not read live'),
  })
  .refine((mcp) => mcp.url !== undefined || mcp.packages !== undefined, 'Give url or packages')
  .meta(atLeastOneOf(['url', 'packages']));
export type McpDeclaration = z.infer<typeof mcpDeclarationSchema>;

const openApiDeclarationSchema = z.strictObject({
  url: httpUrlSchema.describe('The OpenAPI 3 document, in JSON or YAML'),
  publicUrl: httpUrlSchema
    .optional()
    .describe("The base URL at which callers reach the API; it replaces the document's servers"),
  readWith: upstream.readWith,
  auth: upstream.auth,
});

const skillDeclarationSchema = z.strictObject({
  url: httpUrlSchema.describe("The skill's SKILL.md"),
  readWith: upstream.readWith,
});

/** The members that several protocols' parts of a declaration share. */
export type InterfaceDeclaration = Pick<McpDeclaration, 'url' | keyof typeof upstream>;

const interfaceDeclarations = {
  a2a: a2aDeclarationSchema.optional(),
  mcp: mcpDeclarationSchema.optional(),
  openapi: openApiDeclarationSchema.optional(),
  skill: skillDeclarationSchema.optional(),
} satisfies Record<HostedProtocol, z.ZodType>;

/** The members of a declaration, before the rules that span them. */
export const serviceFieldsSchema = z.strictObject({
  name: serviceNameSchema,
  owner: teamSchema.optional(),
  contact: text.max(200).optional().describe('How to reach its team; shown to those signed in'),
  visibility: visibilitySchema.optional(),
  access: accessSchema.optional(),
  title: text.optional(),
  description: text.optional(),
  version: text.max(255).optional(),
  tags: texts.optional(),
  examples: texts.optional(),
  maturity: maturitySchema.optional(),
  metadata: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  drift: driftSettingSchema.optional(),
  reviewer: reviewerSchema.optional().describe('Who may approve a change under drift: review'),
  health: healthSettingSchema.optional(),
  every: durationSchema.optional().describe('How often a live service is read again'),
  ...interfaceDeclarations,
});

/** One item of `services:`. */
export const serviceDeclarationSchema = serviceFieldsSchema
  .refine(
    (service) => HOSTED_PROTOCOLS.some((protocol) => service[protocol] !== undefined),
    `Give ${HOSTED_PROTOCOLS.join(', ')} or several`,
  )
  .meta({ id: 'ServiceDeclaration', ...atLeastOneOf(HOSTED_PROTOCOLS) });
export type ServiceDeclaration = z.infer<typeof serviceDeclarationSchema>;

const IS_READ_LIVE: Record<HostedProtocol, (service: ServiceDeclaration) => boolean> = {
  a2a: ({ a2a }) => a2a !== undefined && !a2a.skills,
  mcp: ({ mcp }) => Boolean(mcp?.url) && !mcp?.tools,
  openapi: ({ openapi }) => openapi !== undefined,
  skill: ({ skill }) => skill !== undefined,
};

/** One protocol's part of a declaration, for code that treats all protocols alike. */
export function declaredPart(
  service: ServiceDeclaration,
  protocol: HostedProtocol,
): InterfaceDeclaration | undefined {
  return service[protocol];
}

/** The interfaces of a declaration that are read from the running service. */
export function liveProtocols(service: ServiceDeclaration): HostedProtocol[] {
  return HOSTED_PROTOCOLS.filter((protocol) => IS_READ_LIVE[protocol](service));
}

/** One item of `sources:`, in its long form. */
export const sourceDeclarationSchema = z
  .strictObject({
    url: sourceUrlSchema.describe('A domain, or the URL of a site, catalog, card or MCP registry'),
    every: durationSchema.optional(),
    routable: z.boolean().optional().describe('Default: true, but false for an MCP registry'),
    live: z
      .boolean()
      .optional()
      .describe(
        'List the tools of servers whose cards name none. Default: true, but false for an MCP registry',
      ),
    health: healthSettingSchema.optional().describe('Probe its services; default false'),
    headers: headersSchema.optional().describe('Sent to its origin alone'),
    visibility: visibilitySchema.optional().describe('Default: private with headers, else public'),
    owner: teamSchema.optional().describe('The team that sees its private services'),
  })
  .meta({ id: 'SourceDeclaration' });
export type SourceDeclaration = z.infer<typeof sourceDeclarationSchema>;

/** The addresses by which callers may know one of a hosted service's interfaces. */
export function publicUrlsOf(
  declaration: ServiceDeclaration,
  protocol: HostedProtocol,
  host: { publicUrl: string },
): string[] {
  const urls = serviceUrls(host.publicUrl, declaration.name);
  const proxied = isCallProtocol(protocol) ? urls[protocol] : [];
  return [declaredPart(declaration, protocol)?.publicUrl ?? [], proxied, urls.base].flat();
}
