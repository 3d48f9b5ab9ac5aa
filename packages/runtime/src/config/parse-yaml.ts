import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { Alias, Document, Node, YAMLError, YAMLMap } from 'yaml';
import type { Findings } from './problems';

/** Keeps `text` as it was typed, since `1.10` is a version in one place and a number in another. */
export interface ScalarNode {
  kind: 'scalar';
  line: number;
  value: unknown;
  text: string;
}
export interface MapNode {
  kind: 'map';
  line: number;
  members: Map<string, TreeNode>;
}
export type TreeNode = ScalarNode | MapNode | { kind: 'list'; line: number; items: TreeNode[] };

/** Room for hundreds of services that share an anchor, and none for anchors that multiply. */
const MAX_ALIASES = 100_000;
const MAX_DEPTH = 100;
/** What anchors may add to a file, in characters, where each value counts as this many more. */
const MAX_REPEATED = 32 * 1024 * 1024;
const VALUE_SIZE = 32;

const CAUSES: Partial<Record<YAMLError['code'], string>> = {
  MULTIPLE_DOCS: 'A second document starts here. Join the two, without the "---"',
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and quote a value that contains ": "',
  MULTILINE_IMPLICIT_KEY: 'Expected "key: value", with a space after the colon',
  TAG_RESOLVE_FAILED: 'Quote a value that starts with "!"',
  BAD_DQ_ESCAPE: 'A backslash in double quotes starts an escape. Use single quotes',
  BAD_SCALAR_START: 'Quote a value that starts with this character',
};

/** The library's message may end in a piece of the file, which could be a secret. */
function causeOf({ code, message }: YAMLError, line: string): string {
  if (/[[{,][^"']*\$\{/.test(line)) return 'Inside { } or [ ], quote a value that contains ${NAME}';
  return CAUSES[code] ?? message.replace(/: .*/s, '');
}

/** Finds a mistake that the parser would report at a later line, with a misleading message. */
function findCommonMistake(lines: string[]): [line: number, cause: string] | undefined {
  const isJson = /^\s*[[{]/.test(lines.join(''));
  const mistakes: [RegExp, string][] = [
    [/^```/, 'Remove this Markdown fence'],
    [/^\s*\/[/*]/, 'A comment starts with "#"'],
  ];
  if (!isJson) mistakes.push([/^ *\t\s*[^\s#]/, 'Indent with spaces, not tabs']);
  for (const [pattern, cause] of mistakes) {
    const index = lines.findIndex((line) => pattern.test(line));
    if (index >= 0) return [index + 1, cause];
  }
  return undefined;
}

/** Text pasted from a web page is often indented with spaces that YAML takes for letters. */
function withPlainSpaces(text: string): string {
  return text.replaceAll(/^[ \u00a0-]*(?:[\w"-]+:[ \u00a0]*)?/gm, (start) =>
    start.replaceAll('\u00a0', ' '),
  );
}

/** Reads YAML or JSON into a tree with lines, or reports why it cannot. */
export function parseYaml(text: string, findings: Findings): TreeNode | undefined {
  try {
    return parse(text, findings);
  } catch (error) {
    // Also what a stack that overflows throws.
    if (!(error instanceof RangeError)) throw error;
    findings.error([], 'syntax', 'The file nests too deeply, or its anchors repeat without end');
    return undefined;
  }
}

function parse(text: string, findings: Findings): TreeNode | undefined {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  const document = parseDocument(withPlainSpaces(text), {
    lineCounter,
    prettyErrors: false,
    // The library compares each key with every other.
    uniqueKeys: false,
  });

  const causes = new Map<number, string>();
  const lines = text.split('\n');
  const lostValues = document.warnings.filter(({ code }) => code === 'TAG_RESOLVE_FAILED');
  for (const error of [...document.errors, ...lostValues]) {
    const line = lineAt(error.pos[0]);
    if (!causes.has(line)) causes.set(line, causeOf(error, lines[line - 1] ?? ''));
  }
  const targets = new Map<Alias, Node>();
  const anchors = new Map<string, Node>();
  // One pass, where the library would search the document again for each alias.
  const checkNode = (_key: unknown, node: Node): void => {
    if (isAlias(node)) {
      const target = anchors.get(node.source);
      if (target) targets.set(node, target);
      else
        causes.set(
          lineAt(node.range?.[0]),
          'Quote text that starts with "*", or define its anchor',
        );
      return;
    }
    if (node.anchor) anchors.set(node.anchor, node);
    const keys = new Set<unknown>();
    for (const { key } of isMap(node) ? node.items : []) {
      if (!isScalar(key) || keys.size < keys.add(key.value).size) continue;
      const line = lineAt(key.range?.[0]);
      if (!causes.has(line)) causes.set(line, 'This key is given twice');
    }
  };
  visit(document, { Node: checkNode });
  const mistake = causes.size > 0 ? findCommonMistake(lines) : undefined;
  for (const [line, cause] of mistake ? [mistake] : causes)
    findings.error([], 'syntax', cause, line);
  if (causes.size > 0) return undefined;

  return treeOf(document, targets, lineAt, text.length * VALUE_SIZE + MAX_REPEATED);
}

function treeOf(
  document: Document,
  targets: Map<Alias, Node>,
  lineAt: (offset?: number) => number,
  maxSize: number,
): TreeNode {
  let aliases = 0;
  let size = 0;
  const lineOf = (node: unknown): number => lineAt((node as YAMLMap | null)?.range?.[0]);

  function build(node: unknown, line: number, depth: number): TreeNode {
    size += isScalar(node) ? VALUE_SIZE + (node.source?.length ?? 0) : VALUE_SIZE;
    if (depth > MAX_DEPTH || aliases > MAX_ALIASES || size > maxSize) {
      throw new RangeError('The tree is too large');
    }
    if (isAlias(node)) {
      aliases += 1;
      return build(targets.get(node), line, depth + 1);
    }
    if (isMap(node)) return { kind: 'map', line, members: membersOf(node, depth + 1) };
    if (isSeq(node)) {
      const items = node.items.map((item) => build(item, lineOf(item), depth + 1));
      return { kind: 'list', line, items };
    }
    if (!isScalar(node)) return { kind: 'scalar', line, value: null, text: '' };
    return { kind: 'scalar', line, value: node.value, text: node.source ?? String(node.value) };
  }

  function membersOf(map: YAMLMap, depth: number): MapNode['members'] {
    const members: MapNode['members'] = new Map();
    for (const { key, value } of map.items) {
      const name = isScalar(key) ? (key.source ?? String(key.value)) : String(key);
      const member = build(value, lineOf(key), depth);
      const merged = name === '<<' ? mapsIn(member) : [];
      if (merged.length === 0) members.set(name, member);
      for (const [inherited, node] of merged.flatMap((base) => [...base.members])) {
        if (!members.has(inherited)) members.set(inherited, node);
      }
    }
    return members;
  }

  return build(document.contents, lineOf(document.contents), 0);
}

function mapsIn(node: TreeNode): MapNode[] {
  return (node.kind === 'list' ? node.items : [node]).filter((item) => item.kind === 'map');
}
