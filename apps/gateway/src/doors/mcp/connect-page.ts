import type { Settings } from '@waypost/model';
import { ownUrls } from '../../platform/public-urls';
import { html } from '../../publishing/site/html';
import { snippetCard } from '../../publishing/site/page';
import type { HtmlPage } from '../../publishing/site/page';
import { claudeCommand, mcpHostConfig } from '../../publishing/site/snippets';
import { toolsOf } from './tools';

/** What a person sees who opens the MCP endpoint in a browser. */
export function connectPage(settings: Settings): HtmlPage {
  const { name, publicUrl } = settings.host;
  const tools = toolsOf(settings).map(
    (tool) => html`<li><code>${tool.name}</code> ${tool.description}</li>`,
  );
  const cards = [
    snippetCard(
      'Most hosts',
      'Paste this into mcp.json or .mcp.json.',
      mcpHostConfig(settings, 'mcpServers'),
    ),
    snippetCard('VS Code', 'Paste this into .vscode/mcp.json.', mcpHostConfig(settings, 'servers')),
    snippetCard('Claude Code', 'Run this in a terminal.', claudeCommand(settings)),
    snippetCard(
      'Hosts that ask for a URL',
      'Choose Streamable HTTP as the transport.',
      ownUrls(publicUrl).mcp,
    ),
  ];
  return {
    title: 'Connect your MCP host',
    description: `This address is an MCP server. Add it to your assistant or editor, and it can find the agents and tools of ${name}.`,
    main: html`
      <h2>Add the server</h2>
      <ul class="grid wide">
        ${cards}
      </ul>
      <h2>Its tools</h2>
      <ul class="rows">
        ${tools}
      </ul>
    `,
  };
}
