export type SkillId = 'find-service' | 'check-capability' | 'explain-connection';

export interface Skill {
  id: SkillId;
  name: string;
  description: string;
  tags: string[];
  examples: string[];
}

/** The examples name no task, or a Waypost that crawls this one would route that task here. */
export const SKILLS: Skill[] = [
  {
    id: 'find-service',
    name: 'Find a service',
    description:
      'Finds the agent or MCP server that best meets a need, with fallbacks and reasons.',
    tags: ['discovery', 'search', 'routing'],
    examples: ['Find an agent that can do this task', 'Which service meets this need?'],
  },
  {
    id: 'check-capability',
    name: 'Check a capability',
    description: 'Says whether a capability is available now, and if it is not, why not.',
    tags: ['discovery', 'availability'],
    examples: ['Is there a service that can do this?', 'Is this capability available?'],
  },
  {
    id: 'explain-connection',
    name: 'Explain how to connect',
    description:
      "Gives a service's card, endpoints, protocol versions and the credentials it needs.",
    tags: ['discovery', 'connection', 'authentication'],
    examples: ['How do I connect to this service?', 'What is the endpoint of this agent?'],
  },
];

const plain = (name: string): string => name.toLowerCase().replace(/[\s_]+/g, '-');

export function skillNamed(name: string): Skill | undefined {
  return SKILLS.find((skill) => [skill.id, plain(skill.name)].includes(plain(name)));
}
