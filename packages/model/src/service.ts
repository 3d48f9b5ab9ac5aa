import { z } from 'zod';
import { jsonObjectSchema } from './json';

export const maturitySchema = z.enum(['preview', 'stable', 'deprecated']);
export type Maturity = z.infer<typeof maturitySchema>;

/** The kinds of credential that a caller can have. */
export const credentialSchema = z.enum(['bearer', 'apiKey', 'basic', 'oauth2', 'mtls']);

/** `other` stands for a scheme that is unknown or not stated, which no caller can present. */
export const authSchemeSchema = z.enum([...credentialSchema.options, 'other']);
export type AuthScheme = z.infer<typeof authSchemeSchema>;

export const authSchema = z
  .object({
    /** Any one of these suffices. Empty for an open interface. */
    schemes: z.array(authSchemeSchema),
    /** Set when some schemes work only together: any one list suffices, with all its members. */
    combinations: z.array(z.array(authSchemeSchema)).optional(),
    /** Callers without a credential are served too. */
    optional: z.boolean().optional(),
    issuer: z.string().optional(),
    scopes: z.array(z.string()).optional(),
    authorizationUrl: z.string().optional(),
    tokenUrl: z.string().optional(),
    /** The resource indicator that the server's RFC 9728 metadata names. */
    resource: z.string().optional(),
    apiKey: z.object({ in: z.string(), name: z.string() }).optional(),
    /** The bearer token is one of Waypost's own, and callers need nothing else. */
    waypostToken: z.boolean().optional(),
  })
  .meta({ id: 'Auth' });
export type Auth = z.infer<typeof authSchema>;

/** Where one argument of an OpenAPI operation goes in its request. */
export const httpArgumentSchema = z
  .object({
    /** Its name in the input schema. */
    argument: z.string(),
    in: z.enum(['path', 'query', 'header', 'cookie', 'body']),
    /** Its name in the request. Absent when it is the whole body. */
    name: z.string().optional(),
    /** As in OpenAPI; `json` for a value that is sent as JSON; `file` for a file in a form. Absent for the place's default. */
    style: z.string().optional(),
    explode: z.boolean().optional(),
  })
  .meta({ id: 'HttpArgument' });
export type HttpArgument = z.infer<typeof httpArgumentSchema>;

/** How the request of an OpenAPI operation is made. */
export const httpOperationSchema = z.object({
  method: z.string(),
  /** Follows the endpoint, with `{name}` for each argument that goes in the path. */
  path: z.string(),
  /** A server of the operation's own; or only a base path, where no server's address is known. */
  server: z.string().optional(),
  /** Of the body. Absent when it takes none. */
  contentType: z.string().optional(),
  /** Set when a body whose members are arguments is left out if none of them is given. */
  optionalBody: z.boolean().optional(),
  arguments: z.array(httpArgumentSchema),
});
export type HttpOperation = z.infer<typeof httpOperationSchema>;

/** One thing that an interface does. */
export const capabilitySchema = z
  .object({
    name: z.string(),
    /** `skill` is A2A's, and `instructions` an Agent Skill. `listed` is known only by name, from a catalog entry. */
    kind: z.enum([
      'skill',
      'tool',
      'prompt',
      'resource',
      'ucp',
      'listed',
      'operation',
      'instructions',
    ]),
    /** A skill's id, or a resource's URI. */
    id: z.string().optional(),
    title: z.string().optional(),
    description: z.string().optional(),
    tags: z.array(z.string()).optional(),
    examples: z.array(z.string()).optional(),
    /** Absent when the interface's modes apply. */
    inputModes: z.array(z.string()).optional(),
    outputModes: z.array(z.string()).optional(),
    inputSchema: jsonObjectSchema.optional(),
    outputSchema: jsonObjectSchema.optional(),
    /** MCP's safety hints, such as `readOnlyHint`. */
    annotations: jsonObjectSchema.optional(),
    /** Absent when the interface's auth applies. */
    auth: authSchema.optional(),
    http: httpOperationSchema.optional(),
  })
  .meta({ id: 'Capability' });
export type Capability = z.infer<typeof capabilitySchema>;

/** Where and how an interface is reached. */
export const bindingSchema = z.object({
  /** Absent when there is nothing to call: a `stdio` server, a document, a faulty address. */
  endpoint: z.string().optional(),
  /** In the protocol's spelling: `JSONRPC`, `HTTP+JSON`, `GRPC`; `streamable-http`, `sse`, `stdio`; `rest`; `http`. */
  transport: z.string().optional(),
  protocolVersions: z.array(z.string()),
  /** An A2A routing string that every request repeats. */
  tenant: z.string().optional(),
});
export type Binding = z.infer<typeof bindingSchema>;

/** One way to call a service. Its own binding is the preferred one. */
export const interfaceSchema = bindingSchema
  .extend({
    /** `a2a`, `mcp`, `openapi`, `skill`, `ucp`, or a word for another kind, such as `plugin`. */
    protocol: z.string(),
    /** Further bindings that offer the same capabilities, best first. */
    alternates: z.array(bindingSchema).optional(),
    auth: authSchema,
    features: z.object({
      streaming: z.boolean().optional(),
      pushNotifications: z.boolean().optional(),
      ap2Mandates: z.boolean().optional(),
    }),
    inputModes: z.array(z.string()).optional(),
    outputModes: z.array(z.string()).optional(),
    capabilities: z.array(capabilitySchema),
    /** For a server that callers run themselves, as in `server.json`. */
    packages: z.array(jsonObjectSchema).optional(),
    cardUrl: z.string().optional(),
    /** The native card as it was read, unknown members included. */
    card: jsonObjectSchema.optional(),
  })
  .meta({ id: 'Interface' });
export type Interface = z.infer<typeof interfaceSchema>;

/** One identity, as its documents describe it. */
export const serviceSchema = z.object({
  /** As its source spells it. Compare with `identifierKey`. */
  identifier: z.string(),
  version: z.string().optional(),
  /** Whether its source, such as an MCP registry, calls this version the latest. */
  isLatest: z.boolean().optional(),
  name: z.string(),
  title: z.string().optional(),
  description: z.string().optional(),
  tags: z.array(z.string()),
  examples: z.array(z.string()),
  maturity: maturitySchema.optional(),
  publisher: z
    .object({ name: z.string(), identifier: z.string().optional(), url: z.string().optional() })
    .optional(),
  documentationUrl: z.string().optional(),
  logoUrl: z.string().optional(),
  metadata: jsonObjectSchema.optional(),
  /** When its publisher last changed it, in RFC 3339 form. */
  updatedAt: z.string().optional(),
  /** Its Unified AI Card, or else its first native card. */
  cardUrl: z.string().optional(),
  interfaces: z.array(interfaceSchema),
  /** The catalog entries that list it, its own entry first, in today's shape with unknown members kept. */
  entries: z.array(jsonObjectSchema),
});
export type Service = z.infer<typeof serviceSchema>;

export function bindingsOf(iface: Interface): Binding[] {
  const { endpoint, transport, protocolVersions, tenant } = iface;
  return [{ endpoint, transport, protocolVersions, tenant }, ...(iface.alternates ?? [])];
}

/** Tells an interface apart from the others of its service. */
export function interfaceKey(iface: Pick<Interface, 'protocol' | 'endpoint'>): string {
  return `${iface.protocol} ${iface.endpoint ?? ''}`;
}

/** Tells a capability apart from the others of its interface. */
export function capabilityKey(capability: Capability): string {
  return `${capability.kind} ${capability.id ?? capability.name}`;
}

export function isOpen(auth: Auth): boolean {
  return auth.schemes.length === 0 || auth.optional === true;
}

export function isReadOnly(capability: Capability): boolean {
  return capability.annotations?.readOnlyHint === true;
}
