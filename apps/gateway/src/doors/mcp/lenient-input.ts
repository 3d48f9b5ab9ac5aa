import { parseJson } from '@waypost/cards';
import { isJsonObject } from '@waypost/model';
import { z } from 'zod';

const NUMBER = /^\s*-?\d+(?:\.\d+)?\s*$/;

/**
 * Puts what language models commonly send into the form that a schema asks for, where that has one
 * meaning: JSON as text, a number in quotes, one item for a list, null for a member that is left out.
 */
export function lenientInput(schema: unknown, value: unknown): unknown {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    const isLeftOut = value === null || (value === '' && !(schema.unwrap() instanceof z.ZodString));
    return isLeftOut ? undefined : lenientInput(schema.unwrap(), value);
  }
  if (schema instanceof z.ZodObject) {
    const object = fromText(value);
    if (!isJsonObject(object)) return value;
    const members = Object.entries(object).map(([name, member]) => [
      name,
      lenientInput(schema.shape[name], member),
    ]);
    return Object.fromEntries(members);
  }
  if (schema instanceof z.ZodArray) {
    const list = fromText(value);
    const items: unknown[] = Array.isArray(list) ? list : [value];
    return value === undefined ? value : items.map((item) => lenientInput(schema.element, item));
  }
  if (typeof value !== 'string') return value;
  if (schema instanceof z.ZodRecord) return fromText(value);
  if (schema instanceof z.ZodNumber && NUMBER.test(value)) return Number(value);
  if (schema instanceof z.ZodBoolean && /^(?:true|false)$/i.test(value)) return /^t/i.test(value);
  if (schema instanceof z.ZodEnum)
    return (
      schema.options.find((option) => String(option).toLowerCase() === value.toLowerCase()) ?? value
    );
  return value;
}

/** The object or list that a text holds. Any other value stays as it is. */
export function fromText(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*[[{]/.test(value)) return value;
  const parsed = parseJson(Buffer.from(value));
  return 'json' in parsed ? parsed.json : value;
}
