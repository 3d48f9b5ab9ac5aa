import { domainToASCII } from 'node:url';
import { domainSchema, httpUrlSchema } from '@waypost/model';
import { z } from 'zod';

const BOOLEAN = /^(?:(true|yes|on)|false|no|off)$/i;
const NUMBER = /^\d+(?:[,_]\d{3})*(?:\.\d+)?$/;
const DATE_ALONE = /^\d{4}-\d\d-\d\d$/;

export function isBooleanWord(text: string): boolean {
  return BOOLEAN.test(text.trim());
}

/** Converts typed text to the type that its schema expects. Anything else is left for zod to report. */
export function readScalar(text: string, value: unknown, schema: z.core.$ZodType): unknown {
  const typed = text.trim();
  if (schema instanceof z.ZodBoolean) {
    const match = BOOLEAN.exec(typed);
    return match ? match[1] !== undefined : value;
  }
  if (schema instanceof z.ZodNumber) {
    return NUMBER.test(typed) ? Number(typed.replaceAll(/[,_]/g, '')) : value;
  }
  if (schema instanceof z.ZodEnum) return readChoice(typed, schema.options);
  if (schema instanceof z.ZodISODateTime) {
    return DATE_ALONE.test(typed) ? `${typed}T00:00:00Z` : typed.replace(' ', 'T');
  }
  if (!(schema instanceof z.ZodString || schema instanceof z.ZodStringFormat)) return value;
  if (schema.def === domainSchema.def) return readDomain(typed);
  if (schema.def === httpUrlSchema.def) return readUrl(typed);
  return typed;
}

function readChoice(typed: string, choices: (string | number)[]): unknown {
  const plain = (word: string | number): string =>
    String(word).toLowerCase().replaceAll(/[-_ ]/g, '');
  const isMeant = (choice: string | number): boolean =>
    plain(choice) === plain(typed) || Number(choice) === Number(typed);
  return choices.find(isMeant) ?? typed;
}

function readDomain(typed: string): string {
  const bare = typed.replace(/^https?:\/\//i, '').replace(/\.?\/*$/, '');
  return /[/:?#@]/.test(bare) ? typed : domainToASCII(bare) || typed;
}

/** Only the scheme and the host have no letter case. */
function readUrl(typed: string): string {
  return typed.replace(/^https?:\/\/[^/?#]*/i, (origin) => origin.toLowerCase());
}
