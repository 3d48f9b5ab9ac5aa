import { isJsonObject } from '@waypost/model';
import type { Capability, JsonObject } from '@waypost/model';
import { z } from 'zod';

// A stock client refuses a whole list for one tool that it cannot parse, or whose `outputSchema` it
// cannot compile. In a toolset that would be one team's fault, and cost the others their tools.

const hint = z.boolean().optional().catch(undefined);
const annotationsSchema = z.looseObject({
  title: z.string().optional().catch(undefined),
  readOnlyHint: hint,
  destructiveHint: hint,
  idempotentHint: hint,
  openWorldHint: hint,
});

const propertySchema = z.looseObject({}).catch(({ value }) => (value === false ? { not: {} } : {}));
const objectSchema = z.looseObject({
  $schema: z.string().optional().catch(undefined),
  properties: z.record(z.string(), propertySchema).optional().catch(undefined),
  required: z.array(z.string()).optional().catch(undefined),
});

const definitions = new WeakMap<Capability, JsonObject>();

/** All that `tools/list` says of a tool but its name, in a form that every stock client takes. */
export function definitionOf(tool: Capability): JsonObject {
  const { title, description, inputSchema = {}, outputSchema, annotations } = tool;
  const definition = definitions.get(tool) ?? {
    title,
    description,
    inputSchema: { ...objectSchema.parse(inputSchema), type: 'object' },
    outputSchema:
      outputSchema?.type === 'object' && compiles(outputSchema, outputSchema)
        ? objectSchema.parse(outputSchema)
        : undefined,
    annotations: annotations && annotationsSchema.parse(annotations),
  };
  definitions.set(tool, definition);
  return definition;
}

type Check = (value: unknown, root: JsonObject) => boolean;

const TYPES: unknown[] = ['string', 'number', 'integer', 'boolean', 'object', 'array', 'null'];

const isList: Check = (value) => Array.isArray(value) && value.length > 0;
const areSchemas: Check = (value, root) => [value].flat().every((one) => compiles(one, root));
const hasSchemas: Check = (value, root) =>
  isJsonObject(value) && areSchemas(Object.values(value), root);

function each(keywords: string, check: Check): [string, Check][] {
  return keywords.split(' ').map((keyword) => [keyword, check]);
}

/** What a validator asks of each keyword's value. It ignores the keywords that it does not know. */
const KEYWORDS = new Map<string, Check>([
  ['type', (value) => [value].flat().every((type) => TYPES.includes(type))],
  ['required', (value) => Array.isArray(value) && value.every((name) => typeof name === 'string')],
  ['enum', isList],
  ['pattern', isPattern],
  ['format', (value) => typeof value === 'string'],
  ['uniqueItems', (value) => typeof value === 'boolean'],
  ['$ref', resolves],
  [
    'patternProperties',
    (value, root) => hasSchemas(value, root) && Object.keys(value as object).every(isPattern),
  ],
  ...each('properties $defs definitions dependentSchemas', hasSchemas),
  ...each(
    'allOf anyOf oneOf prefixItems',
    (value, root) => isList(value, root) && areSchemas(value, root),
  ),
  ...each('items', areSchemas),
  ...each('additionalProperties additionalItems contains propertyNames not if then else', compiles),
  ...each('unevaluatedProperties unevaluatedItems', compiles),
  ...each(
    'minimum maximum exclusiveMinimum exclusiveMaximum multipleOf minLength maxLength minItems maxItems minProperties maxProperties',
    (value) => typeof value === 'number',
  ),
  // Ids clash between tools, and validators differ on the rest.
  ...each('id $id $anchor $async $dynamicRef $recursiveRef nullable dependencies', () => false),
]);

function compiles(schema: unknown, root: JsonObject): boolean {
  if (!isJsonObject(schema)) return typeof schema === 'boolean';
  return Object.entries(schema).every(
    ([keyword, value]) => KEYWORDS.get(keyword)?.(value, root) ?? true,
  );
}

function isPattern(pattern: unknown): boolean {
  try {
    return typeof pattern === 'string' && new RegExp(pattern, 'u').unicode;
  } catch {
    return false;
  }
}

/** Only into the schema's own definitions, and not to another reference, which could lead in a circle. */
function resolves(reference: unknown, root: JsonObject): boolean {
  const [, list = '', name = ''] =
    /^#\/(\$defs|definitions)\/([\w.-]+)$/.exec(String(reference)) ?? [];
  const all = root[list];
  const target = isJsonObject(all) && Object.hasOwn(all, name) ? all[name] : undefined;
  return typeof reference === 'string' && isJsonObject(target) && !('$ref' in target);
}
