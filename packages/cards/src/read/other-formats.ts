import type { Field } from './field';
import type { DocumentKind } from './reading';

const PROMISES: [RegExp, DocumentKind][] = [
  [/(?:^|\/)(?:ai-catalog|ard)\.json$/, 'catalog'],
  [/(?:^|\/)ai-card\.json$/, 'ai-card'],
  [/(?:^|\/)agent(?:[-_]card)?\.json$/, 'a2a'],
  [/(?:^|\/)server\.json$/, 'mcp-registry'],
  [/(?:^|\/)ucp(?:\.json)?$/, 'ucp'],
  [/(?:server-cards?|(?:^|\/)mcp)(?:\.json)?$|\.well-known\/mcp/, 'mcp'],
];

/** The kind of document that an address or a file name suggests. */
export function promisedKind(location: string | undefined): DocumentKind | undefined {
  const path = location?.split(/[?#]/, 1)[0]?.replaceAll('\\', '/').toLowerCase() ?? '';
  return PROMISES.find(([pattern]) => pattern.test(path))?.[1];
}

const NEEDS: Record<DocumentKind, string> = {
  catalog: 'A catalog lists its items under "entries".',
  'ai-card': 'An AI Card has "id", "name" and "protocols".',
  a2a: 'An A2A card has "name", "supportedInterfaces" and "skills" at its root.',
  mcp: 'An MCP Server Card has "name", "version" and "remotes".',
  'mcp-registry': 'A server.json has "name", "version", and "remotes" or "packages".',
  ucp: 'A UCP profile keeps "version", "services" and "capabilities" under "ucp".',
};
const NEEDS_ANY =
  'Waypost reads catalogs ("entries"), AI Cards ("protocols"), A2A cards ("skills"), MCP cards ("remotes"), server.json and UCP profiles ("ucp").';

/** Whether a document only says that nothing is offered. */
export function isNotice(field: Field): boolean {
  return ['available', 'mcpAvailable', 'supported', 'implemented', 'enabled'].some(
    (name) => field.peek(name) === false,
  );
}

const OTHERS: [(root: Field) => boolean, string][] = [
  [(root) => Array.isArray(root.value), 'a JSON list, where a discovery document is an object'],
  [(root) => !root.isObject, 'a lone JSON value, where a discovery document is an object'],
  [(root) => root.members().length === 0, 'an empty object'],
  [
    (root) => [root, root.get('serverInfo'), root.get('ucp')].some(isNotice),
    'a notice that no such service is offered',
  ],
  [(root) => root.has('openapi', 'swagger') && root.has('info'), 'an OpenAPI description'],
  [(root) => root.has('jsonrpc'), 'a JSON-RPC message, as from a live endpoint'],
  [(root) => root.has('mcpServers', 'servers'), "an MCP client's launch configuration"],
  [(root) => root.has('nameForModel'), 'an OpenAI plugin manifest'],
  [(root) => root.has('linkset'), 'a linkset, such as an API catalog'],
  [(root) => root.has('issuer', 'authorizationServers'), 'OAuth metadata'],
  [(root) => root.has('verificationMethod'), 'a DID document'],
  [(root) => root.has('keys', 'kty'), 'a key or a key set'],
  [(root) => root.has('@context'), 'JSON-LD of another vocabulary'],
  [(root) => root.has('error', 'errors', 'statusCode', 'detail'), 'an error message'],
];

/** Says what JSON is that no reader recognizes, and what it would need. */
export function describeOther(root: Field, promised: DocumentKind | undefined): string {
  const other = OTHERS.find(([test]) => test(root))?.[1] ?? 'JSON of another format';
  return `This is ${other}. ${promised ? NEEDS[promised] : NEEDS_ANY}`;
}
