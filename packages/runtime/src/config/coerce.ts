import { z } from 'zod';
import type { MapNode, ScalarNode, TreeNode } from './parse-yaml';
import type { Findings, Path } from './problems';
import { readScalar } from './scalars';
import { adviseOnKey, branchFor, isMapping, keysOf, unwrap } from './schema-shapes';
import type { Schema } from './schema-shapes';
import { expandVariables } from './variables';
import type { Variables } from './variables';

type Context = Variables & { findings: Findings };

const ANYTHING = z.unknown();
/** Lists of sentences, in which a comma separates nothing. */
const PROSE_LISTS = new Set<unknown>(['examples']);

/**
 * Turns what a person typed into the value that the schema expects, where only one reading makes
 * sense. Variables are expanded here, value by value, so that none can change the file's structure.
 */
export function coerce(node: TreeNode, wanted: Schema, path: Path, context: Context): unknown {
  context.findings.locate(path, node.line);
  const schema = branchFor(node, wanted);
  const element = schema instanceof z.ZodArray ? schema.element : undefined;
  const items = element ? itemsOf(node, element, path) : node.kind === 'list' && node.items;
  if (items) {
    return items.map((item, index) => coerce(item, element ?? ANYTHING, [...path, index], context));
  }
  if (node.kind === 'map') return coerceMap(node, schema, path, context);
  return node.kind === 'scalar' ? coerceScalar(node, schema, path, context) : undefined;
}

function isBlank(node: TreeNode): boolean {
  return node.kind === 'scalar' && node.value === null;
}

function itemsOf(node: TreeNode, element: Schema, path: Path): TreeNode[] | undefined {
  if (node.kind === 'list') return node.items.filter((item) => !isBlank(item));
  if (node.kind === 'map') {
    return keysOf(element).some((key) => node.members.has(key)) ? [node] : undefined;
  }
  if (isBlank(node)) return [];
  if (isMapping(unwrap(element))) return undefined;
  if (PROSE_LISTS.has(path.at(-1)) || node.text.includes('${')) return [node];
  return node.text
    .split(node.text.includes('://') ? /,\s+/ : ',')
    .filter((text) => text.trim() !== '')
    .map((text) => ({ ...node, text, value: text }));
}

function coerceScalar(node: ScalarNode, schema: Schema, path: Path, context: Context): unknown {
  if (isBlank(node)) return null;
  if (typeof node.value !== 'string') return readScalar(node.text, node.value, schema);
  const text = expandVariables(node.text, path, context);
  const expanded = { ...node, text, value: text };
  return readScalar(text, text, branchFor(expanded, schema));
}

function coerceMap(node: MapNode, schema: Schema, path: Path, context: Context): unknown {
  const { findings } = context;
  const members = [...node.members].flatMap(([typed, member]) => {
    findings.locate([...path, typed], member.line);
    const [key, wanted] = resolveKey(typed, node, schema, path, findings) ?? [];
    if (key === undefined || !wanted) return [];
    if (isBlank(member) && !keepsBlank(wanted)) {
      reportBlank([...path, key], wanted, findings);
      return [];
    }
    return [[key, coerce(member, wanted, [...path, key], context)]];
  });
  return Object.fromEntries(members);
}

/** An empty section is an absent one, except that `tools:` is an empty list and JSON may contain null. */
function keepsBlank(wanted: Schema): boolean {
  const schema = unwrap(wanted);
  return schema instanceof z.ZodArray || schema instanceof z.ZodUnknown;
}

/** A blank choice takes its default, which may be `public`. */
function reportBlank(path: Path, wanted: Schema, findings: Findings): void {
  const schema = unwrap(wanted);
  if (schema instanceof z.ZodEnum || schema instanceof z.ZodBoolean) {
    findings.warning(path, 'empty-value', 'No value is given, so its default applies');
  } else if (path.length === 2 && path[0] === 'providers') {
    findings.warning(path, 'empty-value', 'No value is given, so it is off. {} turns it on');
  }
}

function resolveKey(
  key: string,
  node: MapNode,
  schema: Schema,
  path: Path,
  findings: Findings,
): [string, Schema] | undefined {
  const member = node.members.get(key);
  // Inside { }, "key:value" without its space is all one key, and the value may be a secret.
  if (isMapping(schema) && member && isBlank(member) && /[:=]/.test(key)) {
    findings.error(path, 'syntax', 'Write "key: value", with a colon and a space', member.line);
    return undefined;
  }
  if (schema instanceof z.ZodRecord) return [key, schema.valueType];
  if (!(schema instanceof z.ZodObject)) return [key, ANYTHING];
  if (Object.hasOwn(schema.shape, key)) return [key, schema.shape[key]];
  if (!(schema.def.catchall instanceof z.ZodNever)) return [key, ANYTHING];
  if (path.length === 0 && key === '$schema') return undefined;

  const { advice, meant } = adviseOnKey(key, schema);
  findings.error([...path, key], 'unknown-key', `Unknown key. ${advice}`);
  // Reading on under the right key saves a second complaint that it is missing.
  return meant && !node.members.has(meant) ? [meant, schema.shape[meant]] : undefined;
}
