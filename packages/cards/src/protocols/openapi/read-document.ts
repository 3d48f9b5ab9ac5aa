import { isLoopbackHost, parseHttpUrl } from '@waypost/model';
import type { Interface } from '@waypost/model';
import { preferredBinding, readEndpoint } from '../../fields/addresses';
import type { Field } from '../../fields/field';
import { cardService } from '../../fields/identity';
import type { Format } from '../../fields/reading';
import { quote } from '../../json/findings';
import { compact } from '../../json/objects';
import { unreadable } from '../../json/unreadable';
import { parseYaml } from '../../json/yaml';
import { readOperations } from './read-operations';
import { securityReader } from './read-security';
import { Refs } from './refs';
import { readServers } from './servers';
import type { Server } from './servers';

export const TRANSPORT = 'http';
const MAX_TAGS = 50;
const YAML_VERSION = /^["']?(?:openapi|swagger)["']?[ \t]*:[ \t]*["']?\d/m;
/** What frameworks call an API whose author has not named it. */
const DEFAULT_TITLE = /^(?:FastAPI|NinjaAPI|OpenAPI definition|Generated API)$/;

/** OpenAPI 3.0 and 3.1, in JSON or YAML. */
export const openApiDocument: Format = {
  pathPattern: /(?:^|[/.])(?:openapi|swagger)\.(?:json|ya?ml)$/,
  hint: 'An OpenAPI document has "openapi", "info" and "paths".',

  parseText: (text, { limits }) => (YAML_VERSION.test(text) ? parseYaml(text, limits) : undefined),

  recognizes: (root) =>
    ['openapi', 'swagger'].some((name) => /^\d/.test(versionAt(root, name))) &&
    root.has('info', 'paths'),

  refusal(root) {
    if (/^3(?:\.|$)/.test(versionAt(root, 'openapi'))) return undefined;
    const message = root.has('swagger')
      ? 'This is Swagger 2, and Waypost reads OpenAPI 3.0 and 3.1. Convert it, for example with swagger2openapi.'
      : `This is OpenAPI ${quote(versionAt(root, 'openapi'))}, and Waypost reads 3.0 and 3.1.`;
    return unreadable({ cause: 'invalid-document', message });
  },

  read(root) {
    const info = root.get('info');
    root.expect('OpenAPI', 'info');
    if (info.isObject) info.expect('OpenAPI', 'title', 'version');
    const written = info.get('title').text();
    const title = DEFAULT_TITLE.test(written ?? '') ? undefined : written;
    const iface = readOpenApiInterface(root);
    const tags = root.get('tags').items().slice(0, MAX_TAGS);
    const service = cardService(root, {
      name: title ?? hostName(root.context.url) ?? written,
      title,
      version: info.get('version').text(),
      description: info.get('description').text() ?? info.get('summary').text(),
      tags: tags.flatMap((tag) => (tag.isObject ? tag.get('name') : tag).text() ?? []),
      documentationUrl: parseHttpUrl(root.get('externalDocs').get('url').text() ?? '')?.href,
      interfaces: [iface],
    });
    return { kind: 'openapi', services: [service] };
  },
};

/** Nothing for a host that says less than a framework's default title. */
function hostName(url = ''): string | undefined {
  const hostname = parseHttpUrl(url)?.hostname ?? '';
  return /^[a-z]/.test(hostname) && !isLoopbackHost(hostname) ? hostname : undefined;
}

function versionAt(root: Field, name: string): string {
  const version = root.peek(name);
  return typeof version === 'string' || typeof version === 'number' ? String(version) : '';
}

/** A document that lists none is served by its own origin. */
export function serversOf(root: Field): Server[] {
  const listed = root.peek('servers');
  const stated = Array.isArray(listed) && listed.length > 0 ? listed : [{ url: '/' }];
  return readServers(stated, root.context.url);
}

export function readOpenApiInterface(root: Field): Interface {
  const servers = serversOf(root);
  if (servers.length === 0) {
    const message = 'No server has an http(s) URL with a default for each of its variables.';
    root.get('servers').warn('endpoint-template', message);
  }
  // An AI Card may give an API's address in place of its document.
  const urls = root.has('paths', 'info')
    ? servers.flatMap(({ url }) => url ?? [])
    : [readEndpoint(root.get('endpoint', 'url')) ?? []].flat();
  for (const url of urls) root.context.endpoints.add(url);
  const version = /^\d\.\d{1,2}/.exec(versionAt(root, 'openapi'))?.[0];
  const binding = { transport: TRANSPORT, protocolVersions: version ? [version] : [] };

  const refs = new Refs(root);
  const main = urls[0] === undefined ? servers[0] : { url: urls[0], basePath: '', index: 0 };
  const authOf = securityReader(root, refs, main);
  const basePath = urls.length === 0 ? servers[0]?.basePath : undefined;
  return compact({
    protocol: 'openapi',
    ...preferredBinding([binding, ...urls.map((endpoint) => ({ ...binding, endpoint }))]),
    auth: authOf(root.peek('security')) ?? { schemes: [] },
    features: {},
    capabilities: readOperations(root.get('paths'), { refs, authOf, basePath }),
    cardUrl: root.context.url,
    card: root.object(),
  });
}
