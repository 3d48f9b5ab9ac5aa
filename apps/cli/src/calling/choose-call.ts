import type {
  Capability,
  HttpOperation,
  Interface,
  JsonObject,
  ServiceRecord,
} from '@waypost/model';
import { nearest } from '@waypost/runtime';
import { CommandError, UsageError } from '../exit';
import { commandLine } from '../invocation';
import { indent, safe } from '../terminal';
import { capabilitiesView, labelOf, parametersOf } from '../views/service';
import { paragraphs } from '../views/show';
import { looksLikeArguments, toolArguments } from './tool-arguments';

export type ChosenCall =
  | { protocol: 'mcp'; iface: Interface; tool: string; input: JsonObject }
  | { protocol: 'a2a'; iface: Interface; text: string }
  | { protocol: 'openapi'; iface: Interface; operation: HttpOperation; input: JsonObject };

function toolsOf(iface: Interface | undefined): Capability[] {
  return iface?.capabilities.filter(({ kind }) => kind === 'tool' || kind === 'listed') ?? [];
}

function operationsOf(iface: Interface | undefined): Capability[] {
  return iface?.capabilities.filter(({ http }) => http) ?? [];
}

/** The interfaces that a call may go to. Of several MCP servers, the one that has the tool. */
function targetsOf(
  service: ServiceRecord,
  protocol?: string,
  tool?: string,
): { server?: Interface; agent?: Interface; api?: Interface } {
  const interfacesOf = (wanted: string): Interface[] =>
    service.interfaces.filter(
      (iface) => iface.endpoint && iface.protocol === wanted && wanted === (protocol ?? wanted),
    );
  const [servers, [agent]] = [interfacesOf('mcp'), interfacesOf('a2a')];
  const server =
    servers.find((iface) => toolsOf(iface).some(({ name }) => name === tool)) ?? servers[0];
  // With --endpoint, an API that has no public address can be called too.
  const api = service.interfaces.find(
    (iface) => (protocol ?? 'openapi') === iface.protocol && operationsOf(iface).length > 0,
  );
  if (server ?? agent ?? api) return { server, agent, api };
  const kind = protocol?.toUpperCase() ?? 'A2A, MCP or OpenAPI';
  const skill = service.interfaces.find((iface) => iface.protocol === 'skill')?.cardUrl;
  throw new CommandError(`${safe(labelOf(service))} has no ${kind} endpoint to call`, {
    hint: skill && `It is a skill, which an agent loads from ${safe(skill)}`,
  });
}

/** A first word that names a tool or an operation calls it. Other words are a message to the agent. */
export function chooseCall(service: ServiceRecord, words: string[], protocol?: string): ChosenCall {
  const [first = '', ...rest] = words;
  const { server, agent, api } = targetsOf(service, protocol, first);
  const tools = toolsOf(server);
  const named = tools.find(({ name }) => name === first);
  const operation = named ? undefined : operationsOf(api).find(({ name }) => name === first);
  if (api && operation?.http && (!agent || rest.length <= 1 || rest.some(looksLikeArguments))) {
    const { http } = operation;
    const endpoint = http.server?.startsWith('http') ? http.server : api.endpoint;
    const iface = { ...api, endpoint, auth: operation.auth ?? api.auth };
    return {
      protocol: 'openapi',
      iface,
      operation: http,
      input: inputOf(service, operation, rest),
    };
  }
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
  const message = noSuchTool(
    first,
    [...tools, ...operationsOf(api)],
    server ? 'tool' : 'operation',
  );
  throw new UsageError(message, { hint: usageOf(service, protocol) });
}

function noSuchTool(typed: string, tools: Capability[], what: string): string {
  if (looksLikeArguments(typed)) return `Name the ${what} first`;
  const guess = nearest(
    typed,
    tools.map(({ name }) => name),
  );
  return safe(
    `There is no ${what} "${typed}"${guess?.close ? `. Did you mean "${guess.word}"?` : ''}`,
  );
}

function toolCall(
  service: ServiceRecord,
  iface: Interface,
  tool: Capability,
  words: string[],
): ChosenCall {
  return { protocol: 'mcp', iface, tool: tool.name, input: inputOf(service, tool, words) };
}

function inputOf(service: ServiceRecord, tool: Capability, words: string[]): JsonObject {
  try {
    const input = toolArguments(words, tool.inputSchema, tool.http ? 'operation' : 'tool');
    // A request has no place for any other argument, so it would be dropped unnoticed.
    const places = new Set(tool.http?.arguments.map(({ argument }) => argument));
    const other = tool.http && Object.keys(input).find((name) => !places.has(name));
    if (other) throw new UsageError(`The operation has no parameter "${safe(other)}"`);
    return input;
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
  const { server, agent, api } = targetsOf(service, protocol);
  const call = safe(commandLine('call', labelOf(service)));
  return paragraphs(
    server && `${call} TOOL NAME=VALUE…\n${indent(capabilitiesView(toolsOf(server)))}`,
    api && `${call} OPERATION NAME=VALUE…\n${indent(capabilitiesView(operationsOf(api)))}`,
    agent && `${call} MESSAGE\n${indent(capabilitiesView(agent.capabilities))}`,
  );
}
