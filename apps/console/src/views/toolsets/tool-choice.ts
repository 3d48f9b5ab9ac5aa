import { choicesOf } from '@waypost/catalog';
import { exposureTest } from '@waypost/model';
import type { ToolsetDeclaration } from '@waypost/model';

export type Entries = ToolsetDeclaration['tools'];

/** Whether the entries choose a tool of one service, by the server's own rules. */
export function choiceTest(entries: Entries, service: string): (tool: string) => boolean {
  const patterns = choicesOf({ name: '', tools: entries }).get(service)?.patterns ?? [];
  const includesAny = patterns.some((pattern) => !pattern.startsWith('!'));
  return includesAny ? exposureTest(patterns) : () => false;
}

/**
 * Chooses one tool or leaves it out, and keeps every entry that is about more than that tool. It
 * gives nothing when that cannot be done: a wider pattern excludes the tool, or no entry can name it.
 */
export function withTool(
  entries: Entries,
  service: string,
  tool: string,
  isChosen: boolean,
): Entries | undefined {
  if (tool.includes('*') || tool.startsWith('!')) return undefined;
  const named = `${service}/${tool}`;
  const [wanted, opposite] = isChosen ? [named, `!${named}`] : [`!${named}`, named];
  const kept = entries.filter(
    (entry) => (typeof entry === 'string' ? entry : entry.tool) !== opposite,
  );
  return [kept, [...kept, wanted]].find((one) => choiceTest(one, service)(tool) === isChosen);
}
