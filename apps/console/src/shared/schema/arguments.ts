import { withoutNull } from '@waypost/model';
import { fieldsOf, resolve } from './read-schema';
import type { Field } from './read-schema';

const MAX_CHOICES = 200;
const JSON_NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[+-]?\d+)?$/i;

/** A tool's argument, as a form asks for it. Whatever has no simpler field is typed as JSON. */
export interface Argument extends Field {
  kind: 'string' | 'number' | 'integer' | 'choice' | 'json';
  /** Of a choice, as JSON text. */
  choices: string[];
}

/** What was typed, by the argument's name. A choice is its JSON text. */
export type Typed = ReadonlyMap<string, string>;

export function argumentsOf(inputSchema: unknown): Argument[] {
  return fieldsOf(inputSchema, inputSchema).map((field) => {
    const schema = resolve(withoutNull(field.schema), inputSchema);
    const { type } = schema;
    const values: unknown = schema.enum ?? (type === 'boolean' ? [true, false] : undefined);
    if (Array.isArray(values) && values.length > 0 && values.length <= MAX_CHOICES)
      return { ...field, kind: 'choice', choices: values.map((value) => JSON.stringify(value)) };
    const isPlain = type === 'string' || type === 'number' || type === 'integer';
    return { ...field, kind: isPlain ? type : 'json', choices: [] };
  });
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Why this text cannot be sent as the argument. The server checks the rest of its schema. */
export function faultOf({ kind, required }: Argument, text: string): string | undefined {
  if (text === '') return required ? 'This is required.' : undefined;
  if (kind === 'integer' && !/^-?(?:0|[1-9]\d*)$/.test(text.trim())) return 'Enter a whole number.';
  if (kind === 'number' && !JSON_NUMBER.test(text.trim())) return 'Enter a number, such as 12.5.';
  return kind === 'json' && !isJson(text) ? 'Enter JSON, with text in double quotes.' : undefined;
}

/** Joined as text, since parsing would round a large number. An empty field is left out. */
export function argumentsText(all: Argument[], typed: Typed): string {
  const members = all.flatMap(({ name, kind }) => {
    const text = typed.get(name);
    if (!text) return [];
    return `  ${JSON.stringify(name)}: ${kind === 'string' ? JSON.stringify(text) : text.trim()}`;
  });
  return members.length === 0 ? '{}' : `{\n${members.join(',\n')}\n}`;
}
