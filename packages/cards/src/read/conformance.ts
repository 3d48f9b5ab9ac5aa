import { jsonPointer } from '@waypost/model';
import type { Problem } from '@waypost/model';
import { z } from 'zod';
import { Findings, MAX_PATH } from './findings';
import type { CardReading, CatalogReading, DocumentKind } from './reading';

/** Far more than are shown. zod keeps every issue, and overflows the stack on a hundred thousand. */
const MAX_ISSUES = 2000;

/** Checks the items of a list or a map until it has enough issues. */
function eachOf(container: z.ZodType<object>, item: z.ZodType): z.ZodType {
  return container.check(({ value, issues }) => {
    for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
      if (issues.length >= MAX_ISSUES) return;
      for (const issue of item.safeParse(member, { reportInput: true }).error?.issues ?? [])
        issues.push({ ...issue, path: [key, ...issue.path] } as z.core.$ZodRawIssue);
    }
  });
}

function arrayOf(item: z.ZodType): z.ZodType {
  return eachOf(z.array(z.unknown()), item);
}

function mapOf(member: z.ZodType): z.ZodType {
  return eachOf(z.record(z.string(), z.unknown()), member);
}

const text = z.string();
const words = text.min(1, 'It may not be empty');
const texts = arrayOf(text);
const flag = z.boolean();
const link = z.url('It must be a whole URL');
const anyObject = z.looseObject({});
const exactVersion = words.regex(
  /^(?![\^~<>=]|latest$|[\d.]*[x*](?:\.|$))/,
  'It must be one version, not a range',
);

/** An object in which each of `optional` may be absent. */
function object(optional: z.ZodRawShape, required: z.ZodRawShape = {}): z.ZodType {
  return z.looseObject(optional).partial().extend(required);
}

function listOf(optional: z.ZodRawShape, required?: z.ZodRawShape): z.ZodType {
  return arrayOf(object(optional, required));
}

const modes = { inputModes: texts, outputModes: texts };
const flow = object({ scopes: mapOf(text) });
const a2a = object({
  supportedInterfaces: listOf({ protocolVersion: text }),
  capabilities: object({
    extendedAgentCard: flag,
    extensions: listOf({ description: text, required: flag, params: anyObject }, { uri: words }),
  }),
  securitySchemes: mapOf(
    object({
      apiKeySecurityScheme: object({}, { name: words, location: words }),
      httpAuthSecurityScheme: object({}, { scheme: words }),
      oauth2SecurityScheme: object({}, { flows: mapOf(flow) }),
      openIdConnectSecurityScheme: object({}, { openIdConnectUrl: link }),
    }),
  ),
  securityRequirements: listOf({ schemes: mapOf(object({ list: texts })) }),
  defaultInputModes: texts,
  defaultOutputModes: texts,
  skills: listOf({ tags: texts, examples: texts, ...modes }),
  signatures: listOf({}, { protected: words, signature: words }),
});

const server = {
  $schema: link,
  version: exactVersion,
  title: words,
  websiteUrl: link,
  icons: listOf({}, { src: link }),
  repository: object({ url: link, source: text }),
  remotes: listOf({ supportedProtocolVersions: texts, headers: listOf({}, { name: words }) }),
  _meta: anyObject,
};
const transport = z.enum(
  ['stdio', 'streamable-http', 'sse'],
  'Write stdio, streamable-http or sse',
);
const packages = listOf(
  { version: exactVersion },
  { registryType: words, identifier: words, transport: object({}, { type: transport }) },
);

const trustClaims = {
  attestations: listOf({}, { type: words, uri: link }),
  provenance: listOf({}, { relation: words, sourceId: words }),
};
const catalog = object({
  specVersion: words,
  host: object({ identifier: text, documentationUrl: link, logoUrl: link }),
  entries: listOf({
    identifier: words,
    url: words,
    updatedAt: words,
    tags: texts,
    capabilities: texts,
    representativeQueries: texts,
    publisher: object({}, { identifier: words, displayName: words }),
    trustManifest: object(trustClaims, { identity: words }),
    trustManifests: listOf(trustClaims, { contributor: words }),
  }),
});

/** What each current standard asks of the members that a crawl has no use for, or reads past. */
const RULES: Partial<Record<DocumentKind, z.ZodType>> = {
  catalog,
  a2a,
  mcp: object(server),
  'mcp-registry': object({ ...server, packages }),
};

/** The departures that the reader did not report. `within` is the document's place in its catalog. */
export function otherDepartures(
  { kind, json, problems }: CatalogReading | CardReading,
  within = '',
): Problem[] {
  const reported = new Set(problems.map(({ path }) => path).filter((path) => path !== within));
  const findings = new Findings();
  for (const issue of RULES[kind]?.safeParse(json, { reportInput: true }).error?.issues ?? []) {
    const path = within + jsonPointer(issue.path.map((key) => String(key).slice(0, MAX_PATH)));
    if (liesWithin(path, reported)) continue;
    const [code, message] = describe(issue);
    findings.add('warning', code, path, message);
  }
  return findings.list();
}

function liesWithin(path: string, places: ReadonlySet<string>): boolean {
  for (let end = path.length; end > 0; end = path.lastIndexOf('/', end - 1)) {
    if (places.has(path.slice(0, end))) return true;
  }
  return false;
}

const TYPE_NAMES: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  string: 'a string',
};

function describe(issue: z.core.$ZodIssue): [code: string, message: string] {
  if (issue.code !== 'invalid_type') return ['invalid-value', `${issue.message}.`];
  if (issue.input === undefined) {
    return ['missing-field', `The standard requires "${String(issue.path.at(-1))}" here. Add it.`];
  }
  return ['wrong-type', `Write this as ${TYPE_NAMES[issue.expected] ?? 'an object'}.`];
}
