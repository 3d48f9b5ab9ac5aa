import { basename } from 'node:path';
import { serviceFromMcpServer } from '@waypost/cards';
import { describeStdioServer } from '@waypost/connectors';
import { serviceName } from '@waypost/discovery';
import { isJsonObject, limitsSchema, serviceDeclarationSchema } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import { CommandError, messageOf } from '../exit';
import { safe } from '../terminal';
import type { ServiceDraft } from './draft';

const TOOL_MEMBERS = ['name', 'title', 'description', 'inputSchema', 'outputSchema', 'annotations'];
const REGISTRIES: Record<string, string> = {
  npx: 'npm',
  bunx: 'npm',
  uvx: 'pypi',
  pipx: 'pypi',
  docker: 'oci',
  podman: 'oci',
};
/** Options of those runners whose value comes as the next word. */
const TAKES_VALUE =
  /^(?:-[evpwu]|--(?:env|env-file|volume|mount|name|network|publish|user|workdir|entrypoint|platform|python|with|registry|index-url))$/;

/** Records the tools of a server that callers run themselves. */
export async function draftFromCommand(command: string[]): Promise<ServiceDraft> {
  const maxBytes = limitsSchema.parse({}).documentBytes;
  const server = await describeStdioServer(command, { version: VERSION, maxBytes }).catch(
    (error: unknown) => {
      throw new CommandError(
        `${safe(command[0] ?? '')} did not answer as an MCP server: ${safe(messageOf(error))}`,
      );
    },
  );
  const info = isJsonObject(server.serverInfo) ? server.serverInfo : {};
  const { known, ...described } = packageOf(command);
  const tools = (server.tools as unknown[])
    .filter(isJsonObject)
    .map((tool) => pick(tool, TOOL_MEMBERS));
  const { description } = serviceFromMcpServer({
    endpoint: '',
    transport: 'stdio',
    protocolVersions: [],
    serverInfo: info,
    instructions: typeof server.instructions === 'string' ? server.instructions : undefined,
  }).service;
  const { data: declaration, error } = serviceDeclarationSchema.safeParse({
    name: serviceName(String(info.name), described.identifier),
    ...pick({ ...info, description }, ['title', 'description', 'version']),
    mcp: { packages: [{ ...described, transport: { type: 'stdio' } }], tools },
  });
  if (error) {
    const { path, message } = error.issues[0] as (typeof error.issues)[number];
    throw new CommandError(`The server's answer is faulty at ${safe(path.join('.'))}: ${message}`);
  }
  const note = known
    ? "The command's arguments were left out, since they may be secret. Add those that callers need to packages."
    : 'The command names no published package. Say in packages how callers get this server.';
  return { declaration, readings: {}, notes: [note] };
}

/** The package that a command runs, as server.json describes one. */
export function packageOf([program = '', ...args]: string[]): {
  known: boolean;
  registryType: string;
  identifier: string;
  version?: string;
  runtimeHint: string;
} {
  const runtimeHint = basename(program).replace(/\.(?:cmd|exe)$/i, '');
  const registryType = Object.hasOwn(REGISTRIES, runtimeHint) ? REGISTRIES[runtimeHint] : undefined;
  const isOperand = (word: string, at: number): boolean =>
    !word.startsWith('-') && word !== 'run' && !TAKES_VALUE.test(args[at - 1] ?? '');
  const operand = args.find(isOperand);
  if (!registryType || !operand)
    return { known: false, registryType: 'local', identifier: runtimeHint, runtimeHint };
  const [, identifier = operand, version] =
    (registryType !== 'oci' && /^(.+?)(?:@|==)(.+)$/.exec(operand)) || [];
  return {
    known: true,
    registryType,
    identifier,
    ...(version && version !== 'latest' && { version }),
    runtimeHint,
  };
}

function pick(object: JsonObject, members: string[]): JsonObject {
  return Object.fromEntries(
    members.flatMap((name) => (object[name] ? [[name, object[name]]] : [])),
  );
}
