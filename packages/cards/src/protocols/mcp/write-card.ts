import { bindingsOf, identifierDomain, identifierKey } from '@waypost/model';
import type { Auth, Capability, Interface, JsonObject, Service } from '@waypost/model';
import { apiKeyOf, tokenNoteOf, writeAuthentication } from '../../fields/auth';
import { Field } from '../../fields/field';
import { compact, nonEmpty, shorten } from '../../json/objects';
import { DEFAULT_VERSION, descriptionOf, displayName } from '../card-text';
import { promptArguments } from './capabilities';
import { MCP_CARD_SCHEMA, MCP_NAME, MCP_TEXT_LENGTH } from './constants';

const SERVER_JSON_SCHEMA =
  'https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json';
const NAME_LENGTH = 200;

/** The MCP Server Card in its final shape, which lists no tools. */
export function writeMcpCard(service: Service, iface: Interface): JsonObject {
  return compact({
    $schema: MCP_CARD_SCHEMA,
    ...identity(service, iface),
    remotes: nonEmpty(remotes(iface)),
  });
}

/** What the final card leaves out, and an AI Card carries beside it. */
export function mcpDetails({ capabilities, auth, packages }: Interface): JsonObject {
  const list = (test: (one: Capability) => boolean): JsonObject[] =>
    capabilities.filter(test).map(writeCapability);
  const isTemplate = ({ id = '' }: Capability): boolean => id.includes('{');

  return compact({
    tools: list(({ kind }) => kind === 'tool'),
    prompts: nonEmpty(list(({ kind }) => kind === 'prompt')),
    resources: nonEmpty(list((one) => one.kind === 'resource' && !isTemplate(one))),
    resourceTemplates: nonEmpty(list((one) => one.kind === 'resource' && isTemplate(one))),
    authentication: writeAuthentication(auth),
    packages,
  });
}

/** The card of the first draft, which scanners still look for. It contains the final members too. */
export function legacyMcpCard(service: Service): JsonObject | undefined {
  const iface = mcpInterface(service);
  if (!iface) return undefined;
  const card = writeMcpCard(service, iface);
  const details = mcpDetails(iface);
  const { endpoint, transport: type } = iface;
  return compact({
    ...card,
    ...details,
    protocolVersion: iface.protocolVersions[0],
    serverInfo: { name: service.name, title: displayName(service), version: card.version },
    transport: compact({ type, endpoint }),
    endpoint,
    capabilities: compact({
      tools: {},
      prompts: details.prompts && {},
      resources: details.resources && {},
    }),
  });
}

/** The service as the MCP Registry lists it; nothing when it has no server to call or to run. */
export function serverJson(service: Service): JsonObject | undefined {
  const iface = mcpInterface(service);
  if (!iface) return undefined;
  const listed = remotes(iface).map((remote) =>
    compact({ ...remote, supportedProtocolVersions: undefined }),
  );
  if (listed.length === 0 && !iface.packages) return undefined;
  return compact({
    $schema: SERVER_JSON_SCHEMA,
    ...identity(service, iface),
    remotes: nonEmpty(listed),
    packages: iface.packages,
  });
}

function mcpInterface(service: Service): Interface | undefined {
  const interfaces = service.interfaces.filter(({ protocol }) => protocol === 'mcp');
  return interfaces.find(({ endpoint }) => endpoint !== undefined) ?? interfaces[0];
}

function identity(service: Service, iface: Interface): JsonObject {
  const repository = Field.root(iface.card).get('repository');
  const [url, source] = [repository.get('url').text(), repository.get('source').text()];
  const logo = asUri(service.logoUrl);
  return {
    name: serverName(service),
    title: shorten(displayName(service), MCP_TEXT_LENGTH),
    description: shorten(descriptionOf(service), MCP_TEXT_LENGTH),
    version: shorten(service.version ?? DEFAULT_VERSION, 255),
    websiteUrl: asUri(service.documentationUrl),
    icons: logo?.startsWith('https:') && logo.length <= 255 ? [{ src: logo }] : undefined,
    repository: asUri(url) && source ? { url: asUri(url), source } : undefined,
  };
}

/** The reversed domain and the name, both from the identifier, so that no one takes another's. */
function serverName({ identifier }: Service): string {
  if (MCP_NAME.test(identifier)) return identifier.slice(0, NAME_LENGTH);
  const key = identifierKey(identifier);
  const namespace = (identifierDomain(key) ?? 'unknown').split('.').reverse().join('.');
  const rest = key.replace(/^(?:urn:air:|did:web:)[^:]+:?|^https?:\/\/[^/]+\/?/, '');
  const name = rest.replace(/[^\w.-]+/g, '-').replace(/^[.-]+/, '') || 'mcp';
  return `${namespace.replace(/[^a-z\d.-]/g, '-').slice(0, 130)}/${name}`.slice(0, NAME_LENGTH);
}

/** Schemas ask for RFC 3986, which is stricter than what browsers take. */
function asUri(link: string | undefined): string | undefined {
  if (link === undefined || !URL.canParse(link)) return undefined;
  const uri = /^[!-~]+$/.test(link) ? link : new URL(link).href;
  return /["<>\\^`{|}[\]]|%(?![\da-f]{2})|#.*#/i.test(uri) ? undefined : uri;
}

function remotes(iface: Interface): JsonObject[] {
  return bindingsOf(iface)
    .filter(
      ({ endpoint, transport }) =>
        endpoint && (transport === 'streamable-http' || transport === 'sse'),
    )
    .map(({ endpoint: url, transport: type, protocolVersions }) =>
      compact({
        type,
        url,
        supportedProtocolVersions: nonEmpty(protocolVersions),
        headers: nonEmpty(headers(iface.auth)),
      }),
    );
}

/** Headers that a caller fills by hand. OAuth needs none, since clients discover it. */
function headers(auth: Auth): JsonObject[] {
  const alternatives = auth.combinations ?? auth.schemes.map((scheme) => [scheme]);
  const authorization = auth.schemes.find((scheme) => scheme === 'bearer' || scheme === 'basic');
  return auth.schemes.flatMap((scheme) => {
    const secret = {
      isSecret: true,
      isRequired:
        !auth.optional && alternatives.every((alternative) => alternative.includes(scheme)),
    };
    const key = apiKeyOf(auth);
    if (scheme === 'apiKey') return key.in === 'header' ? [{ name: key.name, ...secret }] : [];
    if (scheme !== authorization) return [];
    const value = scheme === 'bearer' ? 'Bearer {credential}' : 'Basic {credential}';
    const header = compact({ name: 'Authorization', description: tokenNoteOf(auth), value });
    return [{ ...header, variables: { credential: secret }, ...secret }];
  });
}

function writeCapability(capability: Capability): JsonObject {
  const {
    kind,
    id,
    name,
    title,
    description,
    tags,
    examples,
    inputSchema,
    outputSchema,
    annotations,
  } = capability;
  const shared = { name, title, description, tags, examples, annotations };
  if (kind === 'prompt') return compact({ ...shared, arguments: promptArguments(inputSchema) });
  if (kind !== 'resource') return compact({ ...shared, inputSchema, outputSchema });
  return compact({
    ...shared,
    [id?.includes('{') ? 'uriTemplate' : 'uri']: id,
    mimeType: capability.outputModes?.[0],
  });
}
