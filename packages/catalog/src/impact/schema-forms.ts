import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

export const JSON_TYPES = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object'];
const MAX_DEPTH = 64;
const NOT_RULES = ['$ref', 'allOf', 'anyOf', 'oneOf', 'title', 'description', 'default'];
const WORDING = ['title', 'description', '$comment'];

export class TooComplexError extends Error {
  override readonly name = 'TooComplexError';
}

/** Bounds the work on schemas that others wrote. */
export class Budget {
  constructor(private steps: number) {}

  spend(steps = 1, depth = 0): void {
    this.steps -= steps;
    if (this.steps < 0 || depth > MAX_DEPTH) throw new TooComplexError();
  }
}

/** One alternative of a schema, without references or combinations. A value must fit all its parts. */
export class Form {
  /** `number` includes the integers. */
  readonly types: string[];
  /** By their JSON. Absent when it takes more than a list of values. */
  readonly values?: Map<string, unknown>;
  readonly required: Set<string>;
  /** For each name, the schemas that its value must all fit. */
  readonly properties = new Map<string, unknown[]>();

  constructor(
    readonly parts: JsonObject[],
    budget: Budget,
  ) {
    this.types = parts.map(typesOf).reduce(commonTypes, JSON_TYPES);
    for (const list of [...this.all('enum'), ...this.all('const').map((one) => [one])]) {
      if (!Array.isArray(list)) continue;
      const known = this.values;
      const entries = list.map((value: unknown) => [JSON.stringify(value), value] as const);
      budget.spend(entries.reduce((sum, [json]) => sum + stepsFor(json), 0));
      this.values = new Map(entries.filter(([json]) => known?.has(json) ?? true));
    }
    const required = this.all('required').flat();
    this.required = new Set(required.filter((name) => typeof name === 'string'));
    const properties = this.all('properties').filter(isJsonObject).flatMap(Object.entries);
    budget.spend(parts.length + required.length + properties.length);
    for (const [name, schema] of properties)
      if (!this.properties.get(name)?.push(schema)) this.properties.set(name, [schema]);
  }

  /** What its parts say for a keyword. */
  all(keyword: string): unknown[] {
    return this.parts.map((part) => part[keyword]).filter((value) => value !== undefined);
  }

  numbers(keyword: string): number[] {
    return this.all(keyword).filter((value) => typeof value === 'number');
  }

  takes(type: string): boolean {
    return this.types.includes(type) || (type === 'integer' && this.types.includes('number'));
  }
}

/** A long text costs more to hash and compare. */
export function stepsFor(text: string): number {
  return 1 + (text.length >> 8);
}

/** A schema that lists properties or items and no type is meant to be an object or a list. */
function typesOf({ type, properties, items, nullable }: JsonObject): string[] {
  const stated = type ?? (properties ? 'object' : items ? 'array' : JSON_TYPES);
  const list = Array.isArray(stated) ? stated.slice(0, 2 * JSON_TYPES.length) : [stated];
  return JSON_TYPES.filter(
    (each) =>
      list.includes(each) ||
      (each === 'integer' && list.includes('number')) ||
      (each === 'null' && nullable === true),
  );
}

function commonTypes(a: string[], b: string[]): string[] {
  return a.filter((type) => b.includes(type));
}

/** Reads the schemas within one document as lists of alternatives. */
export class FormReader {
  private readonly ids = new Map<unknown, number>();
  private readonly known = new Map<string, Form[]>();
  private readonly forms = new Map<string, Form>();

  constructor(
    private readonly root: JsonObject,
    private readonly budget: Budget,
  ) {}

  /** The forms of a value that fits all of `schemas`. The same parts give the same object. */
  formsOf(schemas: unknown[]): Form[] {
    const key = this.keyOf(schemas);
    let forms = this.known.get(key);
    if (!forms)
      this.known.set(key, (forms = this.allOf(schemas, 0).map((parts) => this.formOf(parts))));
    return forms;
  }

  /** The same for two values that differ only in wording and order, with all that they refer to. */
  canonical(root: unknown): string {
    const parts: string[] = [];
    const followed = new Set<string>();
    const add = (value: unknown, depth: number): void => {
      // The texts are kept, so the budget bounds their memory too.
      this.budget.spend(1 + (typeof value === 'string' ? value.length >> 4 : 0), depth);
      if (Array.isArray(value)) {
        parts.push(`[${value.length},`);
        for (const item of value) add(item, depth + 1);
      } else if (isJsonObject(value)) {
        const members = Object.entries(value)
          .filter(([key, one]) => typeof one !== 'string' || !WORDING.includes(key))
          .sort(([a], [b]) => (a < b ? -1 : 1));
        parts.push(`{${members.length},`);
        for (const part of members.flat()) add(part, depth + 1);
        const { $ref } = value;
        if (typeof $ref === 'string' && followed.size < followed.add($ref).size)
          add(this.resolve($ref), depth + 1);
      } else parts.push(`${JSON.stringify(value)},`);
    };
    add(root, 0);
    return parts.join('');
  }

  private formOf(parts: JsonObject[]): Form {
    const key = this.keyOf(parts);
    let form = this.forms.get(key);
    if (!form) this.forms.set(key, (form = new Form(parts, this.budget)));
    return form;
  }

  private keyOf(schemas: unknown[]): string {
    this.budget.spend(1 + schemas.length);
    for (const schema of schemas) if (!this.ids.has(schema)) this.ids.set(schema, this.ids.size);
    return schemas.map((schema) => this.ids.get(schema)).join();
  }

  private allOf(schemas: unknown[], depth: number): JsonObject[][] {
    return this.combine(schemas.map((schema) => this.alternativesOf(schema, depth + 1)));
  }

  private alternativesOf(schema: unknown, depth: number): JsonObject[][] {
    this.budget.spend(1, depth);
    if (!isJsonObject(schema)) return schema === false ? [] : [[]];
    const { $ref, allOf, anyOf, oneOf, not } = schema;
    // zod writes "never" so.
    if (isJsonObject(not) && !hasMembers(not)) return [];
    return this.combine([
      // Without what only leads to it, a schema is the same form wherever it is used.
      [hasMembers(schema, NOT_RULES) ? [schema] : []],
      typeof $ref === 'string' ? this.alternativesOf(this.resolve($ref), depth + 1) : [[]],
      Array.isArray(allOf) ? this.allOf(allOf, depth) : [[]],
      ...[anyOf, oneOf]
        .filter(Array.isArray)
        .map((list) => list.flatMap((one) => this.alternativesOf(one, depth + 1))),
    ]);
  }

  /** Each way to take one alternative from every list. */
  private combine(lists: JsonObject[][][]): JsonObject[][] {
    return lists.reduce(
      (ways, alternatives) =>
        ways.flatMap((way) =>
          alternatives.map((parts) => {
            this.budget.spend(1 + way.length + parts.length);
            return [...new Set([...way, ...parts])];
          }),
        ),
      [[]],
    );
  }

  /** A reference that leads out of the document, or nowhere, stands for any value. */
  private resolve(reference: string): unknown {
    this.budget.spend(stepsFor(reference));
    const [start, ...segments] = reference.split('/');
    if (start !== '#') return undefined;
    return segments.reduce<unknown>((value, segment) => {
      const key = decodeSegment(segment);
      return typeof value === 'object' && value !== null && Object.hasOwn(value, key)
        ? (value as JsonObject)[key]
        : undefined;
    }, this.root);
  }
}

function hasMembers(object: JsonObject, besides: string[] = []): boolean {
  for (const key in object) if (!besides.includes(key)) return true;
  return false;
}

function decodeSegment(segment: string): string {
  const plain = segment.replaceAll('~1', '/').replaceAll('~0', '~');
  try {
    return decodeURIComponent(plain);
  } catch {
    return plain;
  }
}
