import type { Capability, Interface, JsonObject, ServiceRecord } from '@waypost/model';
import { nearest } from '@waypost/runtime';
import { CommandError, UsageError } from '../exit';
import { commandLine } from '../invocation';
import { indent, safe } from '../terminal';
import { capabilitiesView, labelOf, parametersOf } from '../views/service';
import { paragraphs } from '../views/show';
import { looksLikeArguments, toolArguments } from './tool-arguments';

export type ChosenCall =
  | { protocol: 'mcp'; iface: Interface; tool: string; input: JsonObject }
  | { protocol: 'a2a'; iface: Interface; text: string };

function toolsOf(iface: Interface | undefined): Capability[] {
  return iface?.capabilities.filter(({ kind }) => kind === 'tool' || kind === 'listed') ?? [];
}

/** The interfaces that a call may go to. Of several MCP servers, the one that has the tool. */
function targetsOf(
  service: ServiceRecord,
  protocol?: string,
  tool?: string,
): { server?: Interface; agent?: Interface } {
  const interfacesOf = (wanted: string): Interface[] =>
    service.interfaces.filter(
      (iface) => iface.endpoint && iface.protocol === wanted && wanted === (protocol ?? wanted),
    );
  const [servers, [agent]] = [interfacesOf('mcp'), interfacesOf('a2a')];
  const server =
    servers.find((iface) => toolsOf(iface).some(({ name }) => name === tool)) ?? servers[0];
  if (server ?? agent) return { server, agent };
  const kind = protocol?.toUpperCase() ?? 'A2A or MCP';
  throw new CommandError(`${safe(labelOf(service))} has no ${kind} endpoint to call`);
}

/** A first word that names a tool calls it. Other words are a message to the agent. */
export function chooseCall(service: ServiceRecord, words: string[], protocol?: string): ChosenCall {
  const [first = '', ...rest] = words;
  const { server, agent } = targetsOf(service, protocol, first);
  const tools = toolsOf(server);
  const named = tools.find(({ name }) => name === first);
  // A sentence that happens to start with a tool's name is still a sentence.
  const isForTool = words.slice(0, 2).some(looksLikeArguments) || (named && rest.length <= 1);
  if (agent && !(server && isForTool))
    return { protocol: 'a2a', iface: agent, text: words.join(' ') };

  const [only] = tools;
  if (server && named) return toolCall(service, server, named, rest);
  if (server && only && tools.length === 1 && looksLikeArguments(first))
    return toolCall(service, server, only, words);
  // Waypost lists no tools of a server that needs credentials, which may still have this one.
  if (server && !only) return toolCall(service, server, { name: first, kind: 'tool' }, rest);
  throw new UsageError(noSuchTool(first, tools), { hint: usageOf(service, protocol) });
}

function noSuchTool(typed: string, tools: Capability[]): string {
  if (looksLikeArguments(typed)) return 'Name the tool first';
  const guess = nearest(
    typed,
    tools.map(({ name }) => name),
  );
  return safe(
    `There is no tool "${typed}"${guess?.close ? `. Did you mean "${guess.word}"?` : ''}`,
  );
}

function toolCall(
  service: ServiceRecord,
  iface: Interface,
  tool: Capability,
  words: string[],
): ChosenCall {
  try {
    return {
      protocol: 'mcp',
      iface,
      tool: tool.name,
      input: toolArguments(words, tool.inputSchema),
    };
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    const line = [commandLine('call', labelOf(service), tool.name), ...parametersOf(tool)].join(
      ' ',
    );
    throw new UsageError(error.message, { hint: `Usage: ${safe(line)}` });
  }
}

/** How each thing that a service offers is called. */
export function usageOf(service: ServiceRecord, protocol?: string): string {
  const { server, agent } = targetsOf(service, protocol);
  const call = safe(commandLine('call', labelOf(service)));
  return paragraphs(
    server && `${call} TOOL NAME=VALUE…\n${indent(capabilitiesView(toolsOf(server)))}`,
    agent && `${call} MESSAGE\n${indent(capabilitiesView(agent.capabilities))}`,
  );
}
