import { exposureTest, wildcardTest } from '@waypost/model';
import type { Capability, Problem, ToolsetDeclaration } from '@waypost/model';
import { toolsetName } from './tool-names';

export const MAX_TOOLSET_TOOLS = 2000;
/** VS Code's limit for one request. */
const MOST_FOR_HOSTS = 128;
const MAX_PROBLEMS = 50;

/** A hosted service, as one caller of a toolset has it. */
export interface Member {
  tools: Capability[];
  /** Why the caller may not call a tool through a toolset. */
  refusal(tool: Capability): string | undefined;
}

export interface ChosenTool {
  /** In the toolset. */
  name: string;
  service: string;
  tool: Capability;
}

interface Choice {
  patterns: string[];
  /** By the tool's own name. */
  aliases: Map<string, string>;
}

/** What a declaration asks of each service, in the order of its first mention. */
export function choicesOf({ tools }: ToolsetDeclaration): Map<string, Choice> {
  const choices = new Map<string, Choice>();
  for (const entry of tools) {
    const text = typeof entry === 'string' ? entry : entry.tool;
    const [, not = '', service = '', tool = ''] = /^(!?)(.*?)\/(.*)$/s.exec(text) ?? [];
    const choice: Choice = choices.get(service) ?? { patterns: [], aliases: new Map() };
    choices.set(service, choice);
    choice.patterns.push(not + tool);
    if (typeof entry !== 'string') choice.aliases.set(tool, entry.as);
  }
  return choices;
}

/**
 * The tools that one caller gets, by name. `memberOf` gives nothing for a service that is hidden from
 * that caller, so neither a problem nor a collision tells of one.
 */
export function chooseTools(
  declaration: ToolsetDeclaration,
  memberOf: (service: string) => Member | undefined,
): { tools: Map<string, ChosenTool>; problems: Problem[] } {
  const problems: Problem[] = [];
  const warn = (code: string, message: string): void => {
    if (problems.length < MAX_PROBLEMS)
      problems.push({ severity: 'warning', code, path: '/tools', message });
  };
  const tools = new Map<string, ChosenTool>();
  const collisions = new Set<string>();
  for (const [service, choice] of choicesOf(declaration)) {
    for (const chosen of toolsOfMember(service, choice, memberOf(service), warn)) {
      const other = tools.get(chosen.name);
      if (!other && tools.size < MAX_TOOLSET_TOOLS) tools.set(chosen.name, chosen);
      if (!other) continue;
      collisions.add(chosen.name);
      const both = [other, chosen].map((one) => `${one.service}/${one.tool.name}`).join(' and ');
      warn(
        'name-collision',
        `${both} would both be ${chosen.name}, so neither is listed. Give one an alias.`,
      );
    }
  }
  if (tools.size > MOST_FOR_HOSTS) {
    const count =
      tools.size < MAX_TOOLSET_TOOLS ? tools.size : `only the first ${MAX_TOOLSET_TOOLS}`;
    warn(
      'many-tools',
      `It lists ${count} tools, and some hosts take no more than ${MOST_FOR_HOSTS}.`,
    );
  }
  for (const name of collisions) tools.delete(name);
  return { tools, problems };
}

function toolsOfMember(
  service: string,
  { patterns, aliases }: Choice,
  member: Member | undefined,
  warn: (code: string, message: string) => void,
): ChosenTool[] {
  const included = patterns.filter((pattern) => !pattern.startsWith('!'));
  if (included.length === 0) return [];
  if (!member) {
    warn('no-such-service', `No hosted service that you can see is named ${service}.`);
    return [];
  }
  const names = new Set(member.tools.map(({ name }) => name));
  for (const pattern of included) {
    const fits = pattern.includes('*')
      ? [...names].some(wildcardTest(pattern))
      : names.has(pattern);
    if (!fits) warn('no-such-tool', `No tool fits ${service}/${pattern}.`);
  }

  const isChosen = exposureTest(patterns);
  const refusals = new Set<string>();
  const chosen = member.tools.flatMap((tool) => {
    if (!isChosen(tool.name)) return [];
    const refusal = member.refusal(tool);
    if (refusal === undefined)
      return { name: aliases.get(tool.name) ?? toolsetName(service, tool.name), service, tool };
    refusals.add(refusal);
    return [];
  });
  for (const refusal of refusals)
    warn('not-callable', `Tools of ${service} are left out. ${refusal}.`);
  // A server may change the order of its tools, and a host's cache of the list should outlast that.
  return chosen.sort((a, b) => (a.name < b.name ? -1 : 1));
}
