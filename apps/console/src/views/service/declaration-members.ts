import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';

/** A member's name, or those of a group and its member, as in `access.call`. */
export type MemberPath = [string] | [string, string];

export function memberAt(declaration: JsonObject, [first, second]: MemberPath): unknown {
  const outer = declaration[first];
  if (second === undefined) return outer;
  return isJsonObject(outer) ? outer[second] : undefined;
}

/** Sets one member, or takes it out. Every other stays as it is, whether or not a form shows it. */
export function withMember(
  declaration: JsonObject,
  [first, second]: MemberPath,
  value: unknown,
): JsonObject {
  if (second === undefined) {
    const { [first]: _old, ...others } = declaration;
    return value === undefined ? others : { ...declaration, [first]: value };
  }
  const outer = declaration[first];
  const group = withMember(isJsonObject(outer) ? outer : {}, [second], value);
  // An interface stays while its URL is typed anew, since the form shows only those that exist.
  const isDropped = first === 'access' && Object.keys(group).length === 0;
  return withMember(declaration, [first], isDropped ? undefined : group);
}
