import type { HostedProtocol, Interface } from '@waypost/model';
import { a2aSnippets } from './a2a';
import { mcpSnippets } from './mcp';
import { openApiSnippets } from './openapi';
import { skillSnippets } from './skill';
import type { Snippet, SnippetService } from './snippet';

export interface ConnectGuide {
  title: string;
  /** All that comes from a card must be quoted for where it is pasted. */
  snippets(service: SnippetService, iface: Interface): Snippet[];
  /** Shown when the interface has no endpoint, and its snippets run a package instead. */
  packageWarning?: string;
}

const GUIDES: Record<HostedProtocol, ConnectGuide> = {
  a2a: { title: 'From an A2A client', snippets: a2aSnippets },
  mcp: {
    title: 'From an MCP host',
    snippets: mcpSnippets,
    packageWarning: 'This runs the publisher’s code on your machine. Check the package first.',
  },
  openapi: { title: 'Over HTTP', snippets: openApiSnippets },
  skill: { title: 'For an agent that loads skills', snippets: skillSnippets },
};

export function guideFor({ protocol }: Interface): ConnectGuide | undefined {
  return Object.hasOwn(GUIDES, protocol) ? GUIDES[protocol as HostedProtocol] : undefined;
}

/** What to paste into a client. */
export function snippetsFor(service: SnippetService, iface: Interface): Snippet[] {
  return guideFor(iface)?.snippets(service, iface) ?? [];
}
