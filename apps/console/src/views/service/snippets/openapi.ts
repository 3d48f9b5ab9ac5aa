import { httpRequestOf, isJsonObject, isReadOnly, shellWord, withoutNull } from '@waypost/model';
import type { Capability, HttpRequest, Interface, JsonObject } from '@waypost/model';
import { credentialHeaders } from './snippet';
import type { Snippet, SnippetService } from './snippet';

const UNKNOWN_ORIGIN = 'https://YOUR_API_HOST';
const SAMPLES = new Map<unknown, unknown>([
  ['integer', 1],
  ['number', 1],
  ['boolean', true],
  ['object', {}],
]);

/** The request of one operation, a read-only one if there is any. */
export function openApiSnippets(service: SnippetService, iface: Interface): Snippet[] {
  const operations = iface.capabilities.filter(({ http }) => http);
  const operation = operations.find(isReadOnly) ?? operations[0];
  const request = operation && sampleRequest(operation, iface.endpoint);
  if (!request) return [];
  const { method, url, body, parts = [] } = request;
  const auth = operation.auth ?? iface.auth;
  const credentials = credentialHeaders(service, { ...iface, auth }, { runsOAuth: false });
  const address = shellWord(url.startsWith('/') ? UNKNOWN_ORIGIN + url : url);
  const verb = method === 'HEAD' ? '--head ' : method === 'GET' ? '' : `-X ${shellWord(method)} `;
  const lines = [
    `curl --globoff ${verb}${address}`,
    ...Object.entries({ ...request.headers, ...credentials }).map(
      ([name, value]) => `-H ${shellWord(`${name}: ${value}`)}`,
    ),
    ...(body === undefined ? [] : [`--data-raw ${shellWord(body)}`]),
    // With -F, a name or a value could make curl read a file.
    ...parts.map(([name, value, isFile]) =>
      isFile && /^[\w-]+$/.test(name)
        ? `-F ${name}=@YOUR_FILE`
        : `--form-string ${shellWord(`${name}=${value}`)}`,
    ),
  ];
  return [{ client: 'curl', place: 'Terminal', text: lines.join(' \\\n  ') }];
}

/** Nothing for an operation whose path leads out of the API. */
function sampleRequest(operation: Capability, endpoint?: string): HttpRequest | undefined {
  try {
    return operation.http && httpRequestOf(operation.http, endpoint, sampleInput(operation));
  } catch {
    return undefined;
  }
}

function sampleInput({ inputSchema, http }: Capability): JsonObject {
  const { properties, required } = inputSchema ?? {};
  const names = Array.isArray(required) ? required.map(String) : [];
  const inPath = new Set(http?.arguments.flatMap((one) => (one.in === 'path' ? one.argument : [])));
  return Object.fromEntries(
    names.map((name) => {
      const { type } = withoutNull(isJsonObject(properties) && properties[name]);
      const text = `YOUR_${name.toUpperCase()}`;
      // An empty object would leave its part of the path empty.
      if (type === 'object' && inPath.has(name)) return [name, text];
      return [name, SAMPLES.get(type) ?? (type === 'array' ? [text] : text)];
    }),
  );
}
