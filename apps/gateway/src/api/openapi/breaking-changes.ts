import { isJsonObject, sameJson } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

/** A request may come to accept more, and an answer to promise more; never the other way round. */
type Side = 'request' | 'answer';

const LOWER_BOUNDS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];
const UPPER_BOUNDS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
/** Compared as they are written: any new form of one may refuse something. */
const RULES = ['pattern', 'format', 'const', 'not', 'if', 'then', 'else'];
const ROLES = ['anonymous', 'reader', 'owner', 'admin'];

/** Each way in which an OpenAPI document would break a client written for an earlier one. */
export function breakingChanges(earlier: JsonObject, later: JsonObject): string[] {
  const comparison = new Comparison(earlier, later);
  return Object.entries(object(earlier.paths)).flatMap(([path, methods]) =>
    Object.entries(object(methods)).flatMap(([method, was]) => {
      const is = object(object(later.paths)[path])[method];
      const found = is ? comparison.operations(object(was), object(is)) : ['is gone'];
      return found.map((finding) => `${method.toUpperCase()} ${path} ${finding}`);
    }),
  );
}

class Comparison {
  constructor(
    private readonly earlier: JsonObject,
    private readonly later: JsonObject,
  ) {}

  operations(was: JsonObject, is: JsonObject): string[] {
    const [wasBody, isBody] = [object(was.requestBody), object(is.requestBody)];
    return [
      ...when(
        ROLES.indexOf(String(is['x-role'])) > ROLES.indexOf(String(was['x-role'])),
        'needs a higher role',
      ),
      ...when(isBody.required === true && wasBody.required !== true, 'needs a body'),
      ...this.schemas(parametersAsSchema(was), parametersAsSchema(is), 'request', 'parameters'),
      ...this.contents(wasBody, isBody, 'request', 'body'),
      ...Object.entries(object(was.responses)).flatMap(([status, answer]) => {
        const now = object(is.responses)[status];
        return now ? this.contents(answer, now, 'answer', status) : [`${status} is gone`];
      }),
    ];
  }

  private contents(was: unknown, is: unknown, side: Side, at: string): string[] {
    const now = object(resolve(this.later, is).content);
    return Object.entries(object(resolve(this.earlier, was).content)).flatMap(([type, content]) =>
      now[type]
        ? this.schemas(object(content).schema, object(now[type]).schema, side, at)
        : [`${at} lost ${type}`],
    );
  }

  private schemas(earlier: unknown, later: unknown, side: Side, at: string): string[] {
    const [was, is] = [resolve(this.earlier, earlier), resolve(this.later, later)];
    if (was.anyOf || is.anyOf)
      return this.unions(list(was.anyOf ?? [was]), list(is.anyOf ?? [is]), side, at);
    const [narrow, wide] = side === 'request' ? [was, is] : [is, was];
    const nowRequired = list(wide.required).filter((name) => !list(narrow.required).includes(name));
    const lostValues = is.enum
      ? list(was.enum).filter((value) => !list(is.enum).includes(value))
      : [];
    return [
      ...when(!coversType(wide.type, narrow.type), `${at} changed its type`),
      ...nowRequired.map(
        (name) => `${at}.${String(name)} is ${side === 'request' ? 'now' : 'no longer'} required`,
      ),
      ...lostValues.map((value) => `${at} lost the value ${String(value)}`),
      ...(side === 'request' ? tightenedKeywords(was, is) : []).map(
        (keyword) => `${at} has a stricter ${keyword}`,
      ),
      ...Object.entries(object(was.properties)).flatMap(([name, member]) => {
        const now = object(is.properties)[name];
        return now ? this.schemas(member, now, side, `${at}.${name}`) : [`${at}.${name} is gone`];
      }),
      ...['items', 'additionalProperties', 'propertyNames']
        .filter((key) => isJsonObject(was[key]) || isJsonObject(is[key]))
        .flatMap((key) => this.schemas(was[key], is[key], side, `${at}[]`)),
    ];
  }

  private unions(was: unknown[], is: unknown[], side: Side, at: string): string[] {
    const fit = (earlier: unknown, later: unknown): boolean =>
      this.schemas(earlier, later, side, at).length === 0;
    const kept =
      side === 'request'
        ? was.every((earlier) => is.some((later) => fit(earlier, later)))
        : is.every((later) => was.some((earlier) => fit(earlier, later)));
    return when(!kept, `${at} changed one of its forms`);
  }
}

function tightenedKeywords(was: JsonObject, is: JsonObject): string[] {
  return [
    ...LOWER_BOUNDS.filter((key) => Number(is[key] ?? -Infinity) > Number(was[key] ?? -Infinity)),
    ...UPPER_BOUNDS.filter((key) => Number(is[key] ?? Infinity) < Number(was[key] ?? Infinity)),
    ...RULES.filter((key) => key in is && !isSameOrWider(key, was[key], is[key])),
    ...when('enum' in is && !('enum' in was), 'enum'),
    ...when(
      is.additionalProperties === false && was.additionalProperties !== false,
      'additionalProperties',
    ),
  ];
}

/** "At least one of" is a chain of `if` and `else`, which a further choice at its end only widens. */
function isSameOrWider(rule: string, was: unknown, is: unknown): boolean {
  if (sameJson(was, is)) return true;
  if (rule !== 'else' || !isJsonObject(was) || !isJsonObject(is)) return false;
  if (Object.keys(is).some((key) => key !== 'if' && key !== 'else')) return false;
  return (
    sameJson(was, is.if) || (sameJson(was.if, is.if) && isSameOrWider(rule, was.else, is.else))
  );
}

function coversType(wide: unknown, narrow: unknown): boolean {
  const types = [wide].flat();
  const covers = (type: unknown): boolean =>
    types.includes(type) || (type === 'integer' && types.includes('number'));
  return wide === undefined || [narrow].flat().every(covers);
}

function parametersAsSchema(operation: JsonObject): JsonObject {
  const parameters = list(operation.parameters).map(object);
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  };
}

function resolve(document: JsonObject, value: unknown): JsonObject {
  const { $ref } = object(value);
  if (typeof $ref !== 'string') return object(value);
  return resolve(
    document,
    $ref
      .split('/')
      .slice(1)
      .reduce((at, key) => object(at[key]), document),
  );
}

function when(condition: boolean, finding: string): string[] {
  return condition ? [finding] : [];
}

function object(value: unknown): JsonObject {
  return isJsonObject(value) ? value : {};
}

function list(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
