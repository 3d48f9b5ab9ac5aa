import { capabilityKey, isJsonObject } from '@waypost/model';
import type { Capability, JsonObject } from '@waypost/model';
import { normalizeName } from '../../fields/field';
import type { Field } from '../../fields/field';
import { compact, nonEmpty, uniqueBy } from '../../json/objects';

const LISTS = [
  ['tools', 'tool'],
  ['prompts', 'prompt'],
  ['resources', 'resource'],
  ['resourceTemplates', 'resource'],
] as const;

/** The tools, prompts and resources that a card lists, or that a live server answered with. */
export function readMcpCapabilities(parent: Field): Capability[] {
  const capabilities = LISTS.flatMap(([name, kind]) =>
    listed(parent, name).flatMap((item) => readCapability(item, kind, name) ?? []),
  );
  return uniqueBy(capabilities, capabilityKey);
}

function listed(parent: Field, name: string): Field[] {
  const own = parent.get(name);
  const nested = parent.get('capabilities').get(name);
  // Under `capabilities`, anything but a list only says that the server has such a list.
  const list = own.present || !Array.isArray(nested.value) ? own : nested;
  if (typeof list.value !== 'object' && typeof list.value !== 'string') return [];
  if (list.value === 'dynamic' || list.has('listChanged', 'count', 'dynamic')) return [];
  return list.itemsOrMembers('name', 'uri').filter((item) => item.value !== 'dynamic');
}

function readCapability(
  item: Field,
  kind: Capability['kind'],
  list: string,
): Capability | undefined {
  const key =
    typeof item.key === 'string' && normalizeName(item.key) !== normalizeName(list)
      ? item.key
      : undefined;
  if (typeof item.value === 'string') {
    item.mistyped('an object', true);
    const name = key ?? item.text();
    return name ? compact({ name, kind, description: key && item.text() }) : undefined;
  }
  const uri = kind === 'resource' ? item.get('uri', 'uriTemplate', 'url').text() : undefined;
  const name = item.named('name', 'id').text() ?? key ?? uri;
  if (name === undefined || !item.isObject) {
    item.warn('invalid-capability', `This ${kind} was left out. Give it a "name".`);
    return undefined;
  }
  const inputSchema =
    kind === 'prompt'
      ? argumentsSchema(item.get('arguments'))
      : item.named('inputSchema', 'parameters').object();
  const mimeType = item.get('mimeType').text();
  return compact({
    name,
    kind,
    id: uri,
    title: item.get('title').text(),
    description: item.get('description').text(),
    tags: nonEmpty(item.get('tags').words()),
    examples: nonEmpty(item.get('examples').texts()),
    outputModes: mimeType === undefined ? undefined : [mimeType],
    inputSchema,
    outputSchema: item.get('outputSchema').object(),
    annotations: item.get('annotations').object(),
  });
}

/** A prompt's arguments as a schema, so that they are searched and called like a tool's. */
function argumentsSchema(list: Field): JsonObject | undefined {
  const named = list.items().flatMap((item) => {
    const name = item.get('name').text();
    return name && name !== '__proto__' ? [{ name, item }] : [];
  });
  if (named.length === 0) return undefined;
  const properties = named.map(({ name, item }) => [
    name,
    compact({ type: 'string', description: item.get('description').text() }),
  ]);
  const required = named.filter(({ item }) => item.get('required').flag()).map(({ name }) => name);
  return compact({
    type: 'object',
    properties: Object.fromEntries(properties),
    required: nonEmpty(required.toSorted()),
  });
}

/** The reverse of reading a prompt's arguments. */
export function promptArguments(schema: JsonObject | undefined): JsonObject[] | undefined {
  if (!isJsonObject(schema?.properties)) return undefined;
  const required = new Set(Array.isArray(schema.required) ? schema.required : []);
  return Object.entries(schema.properties)
    .toSorted(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, property]) => ({
      name,
      description: isJsonObject(property) ? property.description : undefined,
      required: required.has(name),
    }));
}
