import { exposureTest } from '@waypost/model';
import type { Capability, ToolsetDeclaration } from '@waypost/model';
import type { Owned } from '../authorize/access';
import { choicesOf, chooseTools } from '../toolsets/choose-tools';
import { lostAccess, removed } from './breaking-changes';
import type { Broken } from './breaking-changes';
import { quoteSome } from './quote';

export interface OfferedToolset extends Owned {
  declaration: ToolsetDeclaration;
}

/** Whether a toolset takes a tool, for each service that it names. */
export function heldTools(declaration: ToolsetDeclaration): Map<string, (tool: string) => boolean> {
  const held = new Map<string, (tool: string) => boolean>();
  for (const [service, { patterns }] of choicesOf(declaration)) {
    if (patterns.some((pattern) => !pattern.startsWith('!')))
      held.set(service, exposureTest(patterns));
  }
  return held;
}

/**
 * What an edit of a toolset takes from its callers. Both sides choose from the same tools, since a
 * tool that its service drops is told with that service.
 */
export function toolsetChanges(
  before: OfferedToolset,
  after: OfferedToolset | undefined,
  toolsOf: (service: string) => Capability[] | undefined,
): Broken[] {
  if (!after) return [{ changes: [removed('The toolset is removed')] }];
  const namesIn = ({ declaration }: OfferedToolset): Set<string> => {
    const { tools } = chooseTools(declaration, (service) => {
      const offered = toolsOf(service);
      return offered && { tools: offered, refusal: () => undefined };
    });
    return new Set(tools.keys());
  };
  const kept = namesIn(after);
  const lost = [...namesIn(before)].filter((name) => !kept.has(name));
  const changes = [
    ...lostAccess(before, after).flatMap((each) => each.changes),
    ...(lost.length > 0 ? [removed(`It no longer lists ${quoteSome(lost)}`)] : []),
  ];
  return changes.length > 0 ? [{ changes }] : [];
}
