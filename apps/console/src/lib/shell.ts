/** Quotes a word for a POSIX shell, since a snippet holds text from other people's cards. */
export function shellWord(word: string): string {
  if (/^[\w@%+:,./-][\w@%+=:,./-]*$/.test(word)) return word;
  // A terminal acts on control characters as they are pasted, whatever quotes stand around them.
  return `'${word.replaceAll(/\p{Cc}/gu, ' ').replaceAll("'", `'\\''`)}'`;
}

interface CurlRequest {
  url: string;
  method?: string;
  headers?: Record<string, string>;
  /** The environment variable that holds a bearer token. A token itself is never written. */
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
