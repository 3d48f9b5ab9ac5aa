import { shellWord } from '@waypost/model';
import type { Settings } from '@waypost/model';
import { ownUrls } from '../../platform/public-urls';

function serverName({ host }: Settings): string {
  return host.domain.replaceAll('.', '-');
}

/** Most MCP hosts keep their servers under `mcpServers`; VS Code says `servers`. */
export function mcpHostConfig(settings: Settings, member: 'mcpServers' | 'servers'): string {
  const server = { type: 'http', url: ownUrls(settings.host.publicUrl).mcp };
  return JSON.stringify({ [member]: { [serverName(settings)]: server } }, null, 2);
}

export function claudeCommand(settings: Settings): string {
  const url = shellWord(ownUrls(settings.host.publicUrl).mcp);
  return `claude mcp add --transport http ${serverName(settings)} ${url}`;
}

export function routeCommand({ host }: Settings, need: string): string {
  return [
    `curl ${shellWord(`${ownUrls(host.publicUrl).api}/route`)}`,
    "-H 'Content-Type: application/json'",
    `-d ${shellWord(JSON.stringify({ need }))}`,
  ].join(' \\\n  ');
}
