import type { Field } from '../fields/field';
import { saysUnavailable } from '../fields/identity';
import type { DocumentKind } from '../fields/reading';
import { isHostConfiguration, isNoServerNotice } from '../protocols/mcp/lookalikes';
import { FORMATS } from './formats';

const GENERAL_HINT =
  'Waypost reads catalogs ("entries"), AI Cards ("protocols"), A2A cards ("skills"), MCP cards ("remotes"), server.json and UCP profiles ("ucp").';

const OTHERS: [(root: Field) => boolean, string][] = [
  [(root) => Array.isArray(root.value), 'a JSON list, where a discovery document is an object'],
  [(root) => !root.isObject, 'a lone JSON value, where a discovery document is an object'],
  [(root) => root.members().length === 0, 'an empty object'],
  [
    (root) => isNoServerNotice(root) || [root, root.get('ucp')].some(saysUnavailable),
    'a notice that no such service is offered',
  ],
  [(root) => root.has('openapi', 'swagger') && root.has('info'), 'an OpenAPI description'],
  [(root) => root.has('jsonrpc'), 'a JSON-RPC message, as from a live endpoint'],
  [
    (root) => isHostConfiguration(root) || root.has('mcpServers', 'servers'),
    'an MCP client\'s launch configuration, whose servers "waypost init --from" imports',
  ],
  [(root) => root.has('nameForModel'), 'an OpenAI plugin manifest'],
  [(root) => root.has('linkset'), 'a linkset, such as an API catalog'],
  [(root) => root.has('issuer', 'authorizationServers'), 'OAuth metadata'],
  [(root) => root.has('verificationMethod'), 'a DID document'],
  [(root) => root.has('keys', 'kty'), 'a key or a key set'],
  [(root) => root.has('@context'), 'JSON-LD of another vocabulary'],
  [(root) => root.has('error', 'errors', 'statusCode', 'detail'), 'an error message'],
];

/** For JSON that no reader recognizes: says what it seems to be, and what Waypost expected. */
export function describeOther(root: Field, expectedKind: DocumentKind | undefined): string {
  const other = OTHERS.find(([test]) => test(root))?.[1] ?? 'JSON of another format';
  return `This is ${other}. ${expectedKind ? FORMATS[expectedKind].hint : GENERAL_HINT}`;
}
