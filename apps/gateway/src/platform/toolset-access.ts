import { mayReach } from '@waypost/catalog';
import type { Owned } from '@waypost/catalog';
import type { Caller, Settings, ToolsetDeclaration } from '@waypost/model';
import type { StoreMirror } from './store-mirror';

/** A toolset is seen and reached by the same rules as a service. */
export function accessOf(
  { owner, visibility, access }: ToolsetDeclaration,
  { defaults }: Settings,
): Owned {
  return { owner, visibility: visibility ?? defaults.visibility, access };
}

/** Nothing for a toolset that is missing or private to others, alike. */
export function reachableToolset(
  mirror: StoreMirror,
  name: string,
  caller: Caller,
): ToolsetDeclaration | undefined {
  const declaration = mirror.toolsets.get(name)?.declaration;
  return declaration && mayReach(caller, accessOf(declaration, mirror.settings))
    ? declaration
    : undefined;
}
