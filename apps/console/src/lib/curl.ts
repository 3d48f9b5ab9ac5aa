import { shellWord } from '@waypost/model';

interface CurlRequest {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  /** The environment variable that contains a bearer token. A token itself is never written. */
  tokenVariable?: string;
  body?: unknown;
}

export function curlCommand({ url, method, headers, tokenVariable, body }: CurlRequest): string {
  const hasBody = body !== undefined;
  const allHeaders = { ...(hasBody && { 'Content-Type': 'application/json' }), ...headers };
  const impliedMethod = hasBody ? 'POST' : 'GET';
  return [
    `curl ${method && method !== impliedMethod ? `-X ${shellWord(method)} ` : ''}${shellWord(url)}`,
    ...(tokenVariable ? [`-H "Authorization: Bearer $${tokenVariable}"`] : []),
    ...Object.entries(allHeaders).map(([name, value]) => `-H ${shellWord(`${name}: ${value}`)}`),
    ...(hasBody ? [`-d ${shellWord(JSON.stringify(body))}`] : []),
  ].join(' \\\n  ');
}
