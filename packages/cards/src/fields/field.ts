import { isJsonObject, jsonPointer } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import { Findings, quote } from '../json/findings';

/** What the fields of one document share. */
export interface Context {
  url?: string;
  ambiguous?: boolean;
  findings: Findings;
  endpoints: Set<string>;
}

const BOOLEAN_WORDS = new Map([
  ['true', true],
  ['yes', true],
  ['1', true],
  ['false', false],
  ['no', false],
  ['0', false],
]);
const LOWER_CASE = 0x20;
const normalizedNames = new Map<string, string>();

/** The form in which `protocolVersion`, `protocol_version` and `Protocol-Version` are one name. */
export function normalizeName(name: string): string {
  let normalized = normalizedNames.get(name);
  if (normalized === undefined) {
    normalized = name.toLowerCase().replace(/[\s_-]/g, '');
    if (name.length < 50 && normalizedNames.size < 5000) normalizedNames.set(name, normalized);
  }
  return normalized;
}

/** The members of `object` that are none of `names`, however they are spelled. */
export function otherMembers(object: JsonObject, names: ReadonlySet<string>): JsonObject {
  const others: JsonObject = {};
  for (const key of Object.keys(object))
    if (!names.has(normalizeName(key))) others[key] = object[key];
  return others;
}

/** Makes a set for `otherMembers` from names separated by white space. */
export function memberNames(names: string): ReadonlySet<string> {
  return new Set(names.trim().split(/\s+/).map(normalizeName));
}

/** A place in a document. It reads leniently, and reports each repair as a problem. */
export class Field {
  private keys?: string[];

  private constructor(
    readonly value: unknown,
    readonly context: Context,
    readonly key: string | number = '',
    private readonly parent?: Field,
  ) {}

  static root(value: unknown, { url, ambiguous }: Pick<Context, 'url' | 'ambiguous'> = {}): Field {
    return new Field(value, { url, ambiguous, findings: new Findings(), endpoints: new Set() });
  }

  get path(): string {
    return this.parent ? this.parent.path + jsonPointer([this.key]) : '';
  }

  get present(): boolean {
    return this.value !== undefined && this.value !== null;
  }

  get isObject(): boolean {
    return isJsonObject(this.value);
  }

  /** The first of these members that is present, in whichever spelling. */
  get(name: string, ...otherNames: string[]): Field {
    const field = this.member(name);
    if (field.present) return field;
    for (const otherName of otherNames) {
      const other = this.member(otherName);
      if (other.present) return other;
    }
    return field;
  }

  /** Like `get`, where the other names are mistakes for the first. */
  named(name: string, ...wrongNames: string[]): Field {
    const field = this.get(name, ...wrongNames);
    if (field.key !== name && normalizeName(String(field.key)) !== normalizeName(name))
      field.misnamed(name);
    return field;
  }

  /** A member's value, with nothing reported: for telling shapes apart. */
  peek(name: string): unknown {
    const key = this.spelling(name);
    return key === undefined ? undefined : ((this.value as JsonObject)[key] ?? undefined);
  }

  has(...names: string[]): boolean {
    return names.some((name) => this.peek(name) !== undefined);
  }

  /** Warns of each member that is absent. */
  expect(standard: string, ...names: string[]): void {
    for (const name of names) {
      const value = this.peek(name);
      if (value !== undefined && value !== '') continue;
      this.child(name).warn('missing-field', `${standard} requires "${name}". Add it.`);
    }
  }

  text(): string | undefined {
    const { value } = this;
    if (typeof value === 'string') return value.trim() || undefined;
    if (!this.present) return undefined;
    const only: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
    const readable = typeof only === 'string' || typeof only === 'number';
    this.mistyped('a string', readable);
    return readable ? String(only).trim() || undefined : undefined;
  }

  flag(): boolean | undefined {
    const { value } = this;
    if (typeof value === 'boolean' || !this.present)
      return (value as boolean | undefined) ?? undefined;
    const word = typeof value === 'string' || typeof value === 'number' ? String(value) : '';
    const truth = BOOLEAN_WORDS.get(word.trim().toLowerCase());
    this.mistyped('true or false', truth !== undefined);
    return truth;
  }

  object(): JsonObject | undefined {
    if (isJsonObject(this.value)) return this.value;
    if (this.present) this.mistyped('an object', false);
    return undefined;
  }

  /** A list's items. A lone value counts as a list of one. */
  items(): Field[] {
    const { value } = this;
    if (Array.isArray(value)) return value.map((item, index) => this.child(index, item));
    if (!this.present) return [];
    this.mistyped('a list', true);
    return [this];
  }

  /** Like `items`, but a map of objects or texts counts too. Each item's `key` is then its name. */
  itemsOrMembers(...itemMembers: string[]): Field[] {
    if (!this.isObject || itemMembers.some((name) => typeof this.peek(name) === 'string')) {
      return this.items();
    }
    this.mistyped('a list', true);
    return this.members();
  }

  members(): Field[] {
    return Object.entries(this.object() ?? {}).map(([key, value]) => this.child(key, value));
  }

  texts(): string[] {
    if (!this.present) return [];
    const texts = new Set<string>();
    for (const item of this.items()) texts.add(item.text() ?? '');
    texts.delete('');
    return [...texts];
  }

  /** Like `texts`, for items that contain no comma themselves: "a, b" is then a list of two. */
  words(): string[] {
    const texts = this.texts();
    if (typeof this.value !== 'string') return texts;
    return [...new Set(this.value.split(/[,;]/).map((word) => word.trim()))].filter(Boolean);
  }

  warn(code: string, message: string): void {
    this.context.findings.add('warning', code, () => this.path, message);
  }

  fail(code: string, message: string): void {
    this.context.findings.add('error', code, () => this.path, message);
  }

  mistyped(expected: string, readAnyway: boolean): void {
    const outcome = readAnyway ? 'was read as if it were' : 'was left out';
    this.warn('wrong-type', `This is not ${expected}, and ${outcome}. Write it as ${expected}.`);
  }

  misnamed(name: string): void {
    this.warn('member-name', `${quote(String(this.key))} was read as "${name}". Rename it.`);
  }

  private member(name: string): Field {
    const key = this.spelling(name);
    if (key === undefined) return this.child(name);
    const field = this.child(key, (this.value as JsonObject)[key]);
    if (field.value === null) field.warn('wrong-type', 'This is null. Leave the member out.');
    else if (key !== name) field.misnamed(name);
    return field;
  }

  private spelling(name: string): string | undefined {
    if (!isJsonObject(this.value)) return undefined;
    if (Object.hasOwn(this.value, name)) return name;
    // Most look-ups are for an absent member, and the first letter rules out nearly every key.
    const initial = name.charCodeAt(0) | LOWER_CASE;
    this.keys ??= Object.keys(this.value);
    for (const key of this.keys) {
      if (
        (key.charCodeAt(0) | LOWER_CASE) === initial &&
        normalizeName(key) === normalizeName(name)
      )
        return key;
    }
    return undefined;
  }

  private child(key: string | number, value?: unknown): Field {
    return new Field(value, this.context, key, this);
  }
}
