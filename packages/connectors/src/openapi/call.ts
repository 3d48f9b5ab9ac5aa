import { httpRequestOf } from '@waypost/model';
import type { HttpOperation, JsonObject } from '@waypost/model';
import type { Endpoint, RequestOptions } from '../connector';

/** Makes an operation's request at `endpoint`, whatever server the operation names. */
export async function callOperation(
  { endpoint }: Endpoint,
  { operation, input }: { operation: HttpOperation; input: JsonObject },
  { fetch, signal }: Pick<RequestOptions, 'fetch' | 'signal'>,
): Promise<Response> {
  const { url, parts, ...request } = httpRequestOf(
    { ...operation, server: undefined },
    endpoint,
    input,
  );
  if (!parts) return fetch(url, { ...request, signal });
  const form = new FormData();
  for (const [name, value, isFile] of parts) {
    if (isFile) form.append(name, new Blob([value]), name);
    else form.append(name, value);
  }
  const encoded = new Response(form);
  const headers = { ...request.headers, 'content-type': encoded.headers.get('content-type') ?? '' };
  return fetch(url, {
    ...request,
    headers,
    body: Buffer.from(await encoded.arrayBuffer()),
    signal,
  });
}
