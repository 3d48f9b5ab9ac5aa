import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { parse, printParseErrorCode } from 'jsonc-parser/lib/esm/main.js';
import type { ParseError } from 'jsonc-parser/lib/esm/main.js';
import { CommandError } from '../../exit';

/** One server of an MCP host's configuration, as it is written there. */
export interface HostEntry {
  key: string;
  settings: JsonObject;
  isDisabled: boolean;
  /** The defaults of VS Code's inputs, other than passwords. */
  inputs: Map<string, string>;
}

const NAMES_SERVERS = /["'](?:mcpServers|servers|mcp|mcp\.servers)["']\s*:/;
const NAMES_SOURCES = /\bsources["']?\s*:/;

/** The servers of Claude's, Cursor's or VS Code's file. Nothing when the text is another kind of list. */
export function hostEntries(text: string, file: string): HostEntry[] | undefined {
  const { value, error } = parseLeniently(text, file);
  const isObject = text.trimStart().startsWith('{') || (!error && isJsonObject(value));
  if (!isObject && !NAMES_SERVERS.test(text)) return undefined;
  if (error) {
    if (NAMES_SOURCES.test(text) && !NAMES_SERVERS.test(text)) return undefined;
    // Only the place is given, since the text there may be a secret.
    const lines = text.slice(0, error.offset).split('\n');
    const cause = printParseErrorCode(error.error).replaceAll(/\B[A-Z]/g, ' $&');
    throw new CommandError(
      `${file} is not valid JSON at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause.toLowerCase()}`,
    );
  }
  const root = objectOf(value);
  if (Array.isArray(root.sources)) return undefined;
  const entries = sectionsOf(root).flatMap(entriesOf);
  if (entries.length > 0) return entries;
  throw new CommandError(`${file} lists no servers`, {
    hint: 'An MCP host names them under "mcpServers" or "servers". A list of URLs goes under "sources".',
  });
}

function parseLeniently(text: string, file: string): { value: unknown; error?: ParseError } {
  const errors: ParseError[] = [];
  try {
    return { value: parse(text, errors, { allowTrailingComma: true }), error: errors[0] };
  } catch (error) {
    if (error instanceof RangeError) throw new CommandError(`${file} is nested too deep`);
    throw error;
  }
}

/** The objects that may have `mcpServers` or `servers`. */
function sectionsOf(root: JsonObject): JsonObject[] {
  const members = Object.values(root).map(objectOf);
  // A Claude Code plugin's file has its servers at the top.
  if (members.every(({ url, command }) => typeof (url ?? command) === 'string'))
    return [{ servers: root }];
  // Settings, a workspace and a dev container.
  const vsCode = [root, objectOf(root.settings), objectOf(objectOf(root.customizations).vscode)];
  return [
    root,
    ...vsCode.flatMap((settings) => [
      objectOf(settings.mcp),
      { servers: objectOf(settings['mcp.servers']), inputs: listOf(settings['mcp.inputs']) },
    ]),
    ...Object.values(objectOf(root.projects)).map(objectOf),
  ];
}

function entriesOf(section: JsonObject): HostEntry[] {
  const disabled = new Set(listOf(section.disabledMcpServers));
  const inputs = new Map<string, string>();
  for (const { id, default: value, password } of listOf(section.inputs).map(objectOf))
    if (typeof id === 'string' && typeof value === 'string' && !password) inputs.set(id, value);
  return [section.mcpServers, section.servers]
    .flatMap((servers) => Object.entries(objectOf(servers)))
    .map(([key, value]) => {
      const settings = objectOf(value);
      const isOff = settings.disabled === true || settings.enabled === false;
      return { key, settings, inputs, isDisabled: isOff || disabled.has(key) };
    });
}

export function objectOf(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
