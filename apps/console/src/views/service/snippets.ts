import { shellWord } from '@waypost/model';
import { bindingsOf, isOpen, parseHttpUrl } from '@waypost/model';
import type { Auth, Interface, JsonObject, Service } from '@waypost/model';
import { curlCommand } from '../../lib/shell';

export interface Snippet {
  client: string;
  /** Where it goes: a file, or a terminal. */
  place: string;
  text: string;
}

type Named = Pick<Service, 'name' | 'examples'>;

const RUNNERS = new Map([
  ['npm', { command: 'npx', args: ['-y'], versionMark: '@' }],
  ['pypi', { command: 'uvx', args: [], versionMark: '@' }],
  ['oci', { command: 'docker', args: ['run', '-i', '--rm'], versionMark: undefined }],
]);

/** What to paste into a client. All that comes from a card is quoted for where it lands. */
export function snippetsFor(service: Named, iface: Interface): Snippet[] {
  if (iface.protocol === 'mcp') return mcpSnippets(service, iface);
  return iface.protocol === 'a2a' ? a2aSnippets(service, iface) : [];
}

/** Clients run OAuth themselves. Other credentials travel in a header that the user fills in. */
function credentialHeaders(
  auth: Auth,
  { runsOAuth }: { runsOAuth: boolean },
): Record<string, string> | undefined {
  const { schemes, apiKey } = auth;
  if (isOpen(auth) || (runsOAuth && schemes.includes('oauth2'))) return undefined;
  if (schemes.includes('bearer') || schemes.includes('oauth2'))
    return { Authorization: 'Bearer YOUR_TOKEN' };
  if (apiKey?.in === 'header') return { [apiKey.name]: 'YOUR_KEY' };
  return schemes.includes('basic') ? { Authorization: 'Basic YOUR_CREDENTIALS' } : undefined;
}

function mcpSnippets({ name }: Named, iface: Interface): Snippet[] {
  const key =
    name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'server';
  const launch =
    remoteServer(key, iface) ?? iface.packages?.map((one) => localServer(key, one)).find(Boolean);
  if (!launch) return [];
  const json = (member: string): string =>
    JSON.stringify({ [member]: { [key]: launch.server } }, null, 2);
  return [
    { client: 'JSON', place: 'mcp.json', text: json('mcpServers') },
    { client: 'VS Code', place: '.vscode/mcp.json', text: json('servers') },
    {
      client: 'Claude Code',
      place: 'Terminal',
      text: `claude mcp add ${launch.words.map(shellWord).join(' ')}`,
    },
  ];
}

interface Launch {
  server: JsonObject;
  words: string[];
}

function remoteServer(
  key: string,
  { endpoint = '', transport, auth }: Interface,
): Launch | undefined {
  const url = parseHttpUrl(endpoint)?.href;
  if (!url) return undefined;
  const type = transport === 'sse' ? 'sse' : 'http';
  const headers = credentialHeaders(auth, { runsOAuth: true });
  const flags = Object.entries(headers ?? {}).map(([name, value]) => `--header=${name}: ${value}`);
  return { server: { type, url, headers }, words: ['--transport', type, key, url, ...flags] };
}

function localServer(
  key: string,
  { registryType, identifier, version }: JsonObject,
): Launch | undefined {
  const runner = RUNNERS.get(String(registryType));
  // A name that starts with a dash would be read as an option of the runner.
  if (!runner || typeof identifier !== 'string' || !/^[\w@][\w@./:-]*$/.test(identifier))
    return undefined;
  const { command, versionMark } = runner;
  const pinned = versionMark && typeof version === 'string' && /^\w[\w.+-]*$/.test(version);
  const args = [...runner.args, pinned ? identifier + versionMark + version : identifier];
  return { server: { type: 'stdio', command, args }, words: [key, '--', command, ...args] };
}

function a2aSnippets({ examples }: Named, iface: Interface): Snippet[] {
  const text = iface.capabilities[0]?.examples?.[0] ?? examples[0] ?? 'What can you do?';
  const cardUrl = parseHttpUrl(iface.cardUrl ?? '')?.href;
  const curl = a2aCurl(iface, text);
  return [
    ...(curl ? [{ client: 'curl', place: 'Terminal', text: curl }] : []),
    ...(cardUrl
      ? [{ client: 'TypeScript', place: 'With @a2a-js/sdk', text: a2aScript(cardUrl, text) }]
      : []),
  ];
}

function a2aCurl(iface: Interface, text: string): string | undefined {
  const binding = bindingsOf(iface).find(({ transport = 'JSONRPC' }) => transport === 'JSONRPC');
  const url = parseHttpUrl(binding?.endpoint ?? '')?.href;
  if (!binding || !url) return undefined;
  const current = binding.protocolVersions.some((version) => version.startsWith('1.'));
  const message = current
    ? { role: 'ROLE_USER', parts: [{ text }] }
    : { kind: 'message', role: 'user', parts: [{ kind: 'text', text }] };
  return curlCommand({
    url,
    headers: {
      ...(current && { 'A2A-Version': '1.0' }),
      ...credentialHeaders(iface.auth, { runsOAuth: false }),
    },
    body: {
      jsonrpc: '2.0',
      id: 1,
      method: current ? 'SendMessage' : 'message/send',
      params: { tenant: binding.tenant, message: { messageId: '1', ...message } },
    },
  });
}

function a2aScript(cardUrl: string, text: string): string {
  return `import { SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";

const agent = await new ClientFactory().createFromUrl(${JSON.stringify(cardUrl)}, "");
const message = {
  messageId: crypto.randomUUID(),
  role: "ROLE_USER",
  parts: [{ text: ${JSON.stringify(text)} }],
};
console.log(await agent.sendMessage(SendMessageRequest.fromJSON({ message })));`;
}
