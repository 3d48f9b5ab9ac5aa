import { parseHttpUrl, shellWord } from '@waypost/model';
import type { Interface, JsonObject } from '@waypost/model';
import { credentialHeaders } from './snippet';
import type { Snippet, SnippetService } from './snippet';

const RUNNERS = new Map([
  ['npm', { command: 'npx', args: ['-y'], versionMark: '@' }],
  ['pypi', { command: 'uvx', args: [], versionMark: '@' }],
  ['oci', { command: 'docker', args: ['run', '-i', '--rm'], versionMark: undefined }],
]);

export function mcpSnippets(service: SnippetService, iface: Interface): Snippet[] {
  const key =
    service.name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 60) ?? 'server';
  const launch =
    remoteServer(key, service, iface) ??
    iface.packages?.map((one) => localServer(key, one)).find(Boolean);
  if (!launch) return [];
  const json = (member: string): string =>
    JSON.stringify({ [member]: { [key]: launch.server } }, null, 2);
  return [
    { client: 'JSON', place: 'mcp.json', text: json('mcpServers') },
    { client: 'VS Code', place: '.vscode/mcp.json', text: json('servers') },
    {
      client: 'Claude Code',
      place: 'Terminal',
      text: `claude mcp add ${launch.words.map((word) => shellWord(word)).join(' ')}`,
    },
  ];
}

interface Launch {
  server: JsonObject;
  words: string[];
}

function remoteServer(key: string, service: SnippetService, iface: Interface): Launch | undefined {
  const { endpoint = '', transport } = iface;
  const url = parseHttpUrl(endpoint)?.href;
  if (!url) return undefined;
  const type = transport === 'sse' ? 'sse' : 'http';
  const headers = credentialHeaders(service, iface, { runsOAuth: true });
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
