import { isJsonObject } from '@waypost/model';
import type { Capability, HttpArgument, HttpOperation, JsonObject } from '@waypost/model';
import { quote } from './quote';

const PLACEHOLDER = /\{([^{}]+)\}/g;

/** What a caller sends to reach an operation. The names in its path are not sent. */
export function routeOf({ method, path }: HttpOperation): string {
  return `${method} ${path.replaceAll(PLACEHOLDER, '{}')}`;
}

/**
 * How an operation's request must change, and its new input schema under the old names of the
 * arguments that are sent as they were.
 */
export function compareRequests(
  { http: was }: Capability,
  { http: is, inputSchema }: Capability,
): { messages: string[]; inputSchema?: JsonObject } {
  if (!was || !is) return { messages: [], inputSchema };
  const messages: string[] = [];
  if (routeOf(was) !== routeOf(is))
    messages.push(`Its request is now ${quote(`${is.method} ${is.path}`)}`);
  if (was.contentType && is.contentType && mediaTypeOf(was) !== mediaTypeOf(is))
    messages.push(`Its body is now ${quote(is.contentType)}`);

  const [before, after] = [byPlace(was), byPlace(is)];
  const left = new Set(
    [...before].flatMap(([place, { argument }]) => (after.has(place) ? [] : argument)),
  );
  const names = new Map<string, string>();
  const taken = new Set(was.arguments.map(({ argument }) => argument));
  for (const [place, { argument, in: where }] of after) {
    const old = before.get(place)?.argument;
    if (old !== undefined) names.set(argument, old);
    else if (left.has(argument))
      messages.push(`The parameter ${quote(argument)} has moved, and is now in the ${where}`);
    else if (taken.has(argument)) names.set(argument, `${where} ${argument}`);
  }
  return { messages, inputSchema: inputSchema && renamed(inputSchema, names) };
}

function mediaTypeOf({ contentType = '' }: HttpOperation): string | undefined {
  return contentType.split(';', 1)[0]?.trim().toLowerCase();
}

function byPlace({ path, arguments: all }: HttpOperation): Map<string, HttpArgument> {
  const inPath = new Map(Array.from(path.matchAll(PLACEHOLDER), ([, name], at) => [name, at]));
  const nameOf = ({ in: place, name }: HttpArgument): string | number | undefined =>
    place === 'path' ? inPath.get(name) : place === 'header' ? name?.toLowerCase() : name;
  return new Map(all.map((one) => [JSON.stringify([one.in, nameOf(one)]), one]));
}

function renamed(schema: JsonObject, names: Map<string, string>): JsonObject {
  const { properties, required } = schema;
  const nameOf = (name: string): string => names.get(name) ?? name;
  return {
    ...schema,
    ...(isJsonObject(properties) && {
      properties: Object.fromEntries(
        Object.entries(properties).map(([name, one]) => [nameOf(name), one]),
      ),
    }),
    ...(Array.isArray(required) && { required: required.map(String).map(nameOf) }),
  };
}
