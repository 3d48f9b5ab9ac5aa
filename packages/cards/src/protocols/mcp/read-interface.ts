import { isJsonObject } from '@waypost/model';
import type { Auth, Binding, Interface, JsonObject } from '@waypost/model';
import { capList, preferredBinding, readEndpoint, readVersions } from '../../fields/addresses';
import { authOf, readAuthentication } from '../../fields/auth';
import { normalizeName } from '../../fields/field';
import type { Field } from '../../fields/field';
import { quote } from '../../json/findings';
import { compact, nonEmpty } from '../../json/objects';
import { readMcpCapabilities } from './capabilities';
import { knownTransport, remoteFields } from './read-remotes';
import type { Remote } from './read-remotes';

const VERSIONS = ['protocolVersions', 'protocolVersion', 'mcpVersion'];
/** Each placeholder in an address may cost a search through all the variables. */
const MAX_VARIABLES = 16;

/** The interface that an MCP card of any shape, or a server.json, describes. */
export function readMcpInterface(card: Field): Interface {
  const remotes = capList(remoteFields(card), card);
  const versions = readVersions(card.get('supportedProtocolVersions', ...VERSIONS));
  const packages = card
    .get('packages')
    .items()
    .map((item) => item.object())
    .filter(isJsonObject);
  const bindings = remotes.map((remote) => readBinding(remote, versions));
  if (packages.length > 0) bindings.push({ transport: 'stdio', protocolVersions: [] });
  const [first = card] = remotes.map(({ definition }) => definition);
  return compact({
    protocol: 'mcp',
    ...preferredBinding(bindings),
    auth:
      readAuthentication(card.get('authentication', 'auth')) ??
      readAuthentication(first.get('authentication', 'auth')) ??
      readHeaderAuth(first.get('headers')),
    features: {},
    capabilities: readMcpCapabilities(card),
    packages: nonEmpty<JsonObject>(packages),
    cardUrl: card.context.url,
    card: card.object(),
  });
}

function readBinding({ definition, address, type, key }: Remote, cardVersions: string[]): Binding {
  const written = type.text();
  const known = knownTransport(written ?? key ?? '');
  if (written !== undefined && known !== written) {
    const outcome = known ? `was read as ${known}` : 'is no transport that stock clients know';
    type.warn('transport', `${quote(written)} ${outcome}. Write streamable-http or sse.`);
  }
  const endpoint =
    known === 'stdio' ? undefined : readEndpoint(address, (url) => fill(url, definition));
  const guessed = /\/sse\/?$/.test(endpoint ?? '') ? 'sse' : 'streamable-http';
  const versions = readVersions(definition.get('supportedProtocolVersions', ...VERSIONS));
  return {
    endpoint,
    transport:
      known ?? (written === undefined || normalizeName(written) === 'mcp' ? guessed : written),
    protocolVersions: nonEmpty(versions) ?? cardVersions,
  };
}

function fill(template: string, remote: Field): string {
  const variables = remote.get('variables');
  let filled = 0;
  return template.replace(/\{(\w+)\}/g, (placeholder, name: string) => {
    if (++filled > MAX_VARIABLES) return placeholder;
    const value = variables.get(name).get('value', 'default').text();
    return value !== undefined && value.length < 256 ? value : placeholder;
  });
}

/** The current card has no auth block, but it names the headers that a caller must fill. */
function readHeaderAuth(headers: Field): Auth {
  const secrets = (Array.isArray(headers.value) ? headers.items() : []).flatMap((header) => {
    const name = header.get('name').text() ?? '';
    const authorization = name.toLowerCase() === 'authorization';
    if (!name || !(authorization || header.get('isSecret').flag())) return [];
    const basic = /^basic\b/i.test(header.get('value').text() ?? '');
    const scheme = authorization ? (basic ? 'basic' : 'bearer') : 'apiKey';
    return [{ name, scheme, required: header.get('isRequired').flag() } as const];
  });
  const required = secrets.filter((secret) => secret.required);
  const key = [...required, ...secrets].find(({ scheme }) => scheme === 'apiKey');
  const alternatives =
    required.length > 0 ? [required] : [...secrets.map((secret) => [secret]), []];
  return authOf(
    alternatives.map((alternative) => alternative.map(({ scheme }) => scheme)),
    { apiKey: key && { in: 'header', name: key.name } },
  );
}
