import type { Capability, Interface, JsonObject, ServiceRecord } from '@waypost/model';
import { nearest } from '@waypost/runtime';
import { CommandError, UsageError } from '../exit';
import { commandLine } from '../invocation';
import { indent, safe } from '../terminal';
import { capabilitiesView, labelOf, parametersOf } from '../views/service';
import { paragraphs } from '../views/show';
import { looksLikeArguments, toolArguments } from './tool-arguments';

export type ChosenCall =
  | { protocol: 'mcp'; face: Interface; tool: string; input: JsonObject }
  | { protocol: 'a2a'; face: Interface; text: string };

function toolsOf(face: Interface | undefined): Capability[] {
  return face?.capabilities.filter(({ kind }) => kind === 'tool' || kind === 'listed') ?? [];
}

/** A first word that names a tool calls it. Other words are a message to the agent. */
export function chooseCall(service: ServiceRecord, words: string[], protocol?: string): ChosenCall {
  const callable = service.interfaces.filter(
    (face) => face.endpoint && face.protocol === (protocol ?? face.protocol),
  );
  const servers = callable.filter((face) => face.protocol === 'mcp');
  const agent = callable.find((face) => face.protocol === 'a2a');
  const [first = '', ...rest] = words;
  const server =
    servers.find((face) => toolsOf(face).some(({ name }) => name === first)) ?? servers[0];
  if (!server && !agent) {
    const kind = protocol?.toUpperCase() ?? 'A2A or MCP';
    throw new CommandError(`${safe(labelOf(service))} has no ${kind} endpoint to call`);
  }

  const usage = usageOf(service, server, agent);
  const tools = toolsOf(server);
  const named = tools.find(({ name }) => name === first);
  const hasArguments = words.slice(0, 2).some(looksLikeArguments);
  // A sentence that happens to start with a tool's name is still a sentence.
  const isSentence = agent !== undefined && !hasArguments && rest.length > 1;
  if (server && named && !isSentence) return toolCall(service, server, named, rest);
  if (words.length === 0) throw new UsageError('Say what to call', { hint: usage });
  if (agent && !(server && hasArguments))
    return { protocol: 'a2a', face: agent, text: words.join(' ') };

  const [only] = tools;
  if (server && only && tools.length === 1 && looksLikeArguments(first))
    return toolCall(service, server, only, words);
  // A server that Waypost may not list, for want of credentials, may still know the tool.
  if (server && !only) return toolCall(service, server, { name: first, kind: 'tool' }, rest);
  const guess = nearest(
    first,
    tools.map(({ name }) => name),
  );
  const advice = guess?.close ? `. Did you mean "${safe(guess.word)}"?` : '';
  const fault = looksLikeArguments(first)
    ? 'Name the tool first'
    : `There is no tool "${safe(first)}"${advice}`;
  throw new UsageError(fault, { hint: usage });
}

function toolCall(
  service: ServiceRecord,
  face: Interface,
  tool: Capability,
  words: string[],
): ChosenCall {
  try {
    return {
      protocol: 'mcp',
      face,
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

function usageOf(service: ServiceRecord, server?: Interface, agent?: Interface): string {
  const call = safe(commandLine('call', labelOf(service)));
  return paragraphs(
    server && `${call} TOOL NAME=VALUE…\n${indent(capabilitiesView(toolsOf(server)))}`,
    agent && `${call} MESSAGE\n${indent(capabilitiesView(agent.capabilities))}`,
  );
}
