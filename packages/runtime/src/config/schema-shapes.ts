import { z } from 'zod';
import { nearest } from './nearest';
import type { TreeNode } from './parse-yaml';
import { isBooleanWord } from './scalars';

export type Schema = z.core.$ZodType;

export function unwrap(schema: Schema): Schema {
  const isWrapper =
    schema instanceof z.ZodOptional ||
    schema instanceof z.ZodDefault ||
    schema instanceof z.ZodPrefault;
  return isWrapper ? unwrap(schema.unwrap()) : schema;
}

export function isMapping(schema: Schema): boolean {
  return schema instanceof z.ZodObject || schema instanceof z.ZodRecord;
}

/** The schema that a node is meant for: of a union, the member of the node's own shape. */
export function branchFor(node: TreeNode, wrapped: Schema): Schema {
  const schema = unwrap(wrapped);
  if (!(schema instanceof z.ZodUnion)) return schema;
  const options = schema.options.map(unwrap);
  const list = options.find((option) => option instanceof z.ZodArray);
  if (node.kind === 'list') return list ?? schema;
  if (node.kind === 'map') return options.find(isMapping) ?? list ?? schema;

  const scalars = options.filter((option) => option !== list && !isMapping(option));
  const [only] = scalars;
  if (!only || scalars.length > 1) return schema;
  if (only instanceof z.ZodBoolean && !isBooleanWord(node.text)) return schema;
  const isOneOrMany = list && unwrap(list.element) === only;
  return isOneOrMany && node.text.includes(',') ? list : only;
}

export function keysOf(wrapped: Schema): string[] {
  const schema = unwrap(wrapped);
  if (schema instanceof z.ZodUnion) return schema.options.flatMap(keysOf);
  if (schema instanceof z.ZodArray) return keysOf(schema.element);
  return schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
}

/** What to say of a key that an object does not have, and the key that it may be a typo for. */
export function adviseOnKey(key: string, object: z.ZodObject): { advice: string; meant?: string } {
  const keys = Object.keys(object.shape);
  const guess = nearest(key, keys);
  const parents = keys.filter((known) => keysOf(object.shape[known]).includes(key));
  if (parents.length > 0) {
    return { advice: `It belongs under ${parents.map((parent) => `"${parent}"`).join(' or ')}` };
  }
  if (guess?.close) return { advice: `Did you mean "${guess.word}"?`, meant: guess.word };
  return { advice: `The nearest is "${guess?.word}". The keys here are ${keys.join(', ')}` };
}
