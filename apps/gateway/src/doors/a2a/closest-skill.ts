import type { SkillId } from './skills';

const PROVIDER =
  '(?:(?:an?|any|the|some) )?(?:(?:a2a|mcp|ai) )?(?:agents?|services?|servers?|tools?|capability|anything|something|anyone|someone)';
const THAT = '(?: (?:that|which|who|to|for))?(?: (?:can|could|will))?';

/**
 * The ways of asking for each skill, the most specific first. Each captures what is asked about, so
 * that the words of the question do not take part in ranking.
 */
const PHRASINGS = (
  [
    [
      'explain-connection',
      `\\bhow (?:(?:do|can|would|should) \\w+ |to )(?:connect|authenticate|talk|sign in)(?: to| with)? (.+)`,
    ],
    [
      'explain-connection',
      `\\bhow (?:(?:do|can|would|should) \\w+ |to )(?:call|use|reach|access|invoke) (.+)`,
    ],
    [
      'explain-connection',
      `^(?:(?:what(?:'s| is| are)|where is|(?:give|show|tell) me|get) )?(?:the )?(?:endpoint|(?:agent |server |ai )?card|credentials|connection (?:details|instructions)|url) (?:of|for) (.+)`,
    ],
    ['explain-connection', `^connect(?: me)? (?:to|with) (.+)`],
    ['check-capability', `^(?:is|are) there (?:${PROVIDER}${THAT} )?(.+)`],
    [
      'check-capability',
      `^do (?:you|we) (?:have|offer|support|provide|know) (?:${PROVIDER}${THAT} )?(.+)`,
    ],
    ['check-capability', `^(?:can|does) ${PROVIDER}(?: here)? (.+)`],
    [
      'check-capability',
      `^(?:is|are|check (?:if|whether)) (.+?)(?: is| are)? (?:available|supported|offered)\\b`,
    ],
    ['check-capability', `^check (?:the )?capability:? (.+)`],
    [
      'find-service',
      `^(?:find|search for|look for|get|show|recommend|i need|i want|(?:i am|i'm) looking for)(?: me)? ${PROVIDER}${THAT} (.+)`,
    ],
    ['find-service', `^(?:(?:which|what) ${PROVIDER}|who)(?: can| could)? (.+)`],
  ] satisfies [SkillId, string][]
).map(([skill, pattern]) => ({ skill, pattern: new RegExp(pattern, 'i') }));

/** A bare need, in any language, is a search. */
export function closestSkill(text: string): { skill: SkillId; subject: string } {
  const question = text
    .trim()
    .replace(/\s+/g, ' ')
    .replace(/^please,? /i, '')
    .replace(/[?.!]$/, '');
  for (const { skill, pattern } of PHRASINGS) {
    const subject = pattern.exec(question)?.[1];
    if (subject) return { skill, subject };
  }
  return { skill: 'find-service', subject: text.trim() };
}
