import type { SendMessageRequest } from '@a2a-js/sdk';
import { ContentTypeNotSupportedError, RequestMalformedError } from '@a2a-js/sdk/errors';
import { isJsonObject, routeRequestSchema } from '@waypost/model';
import type { JsonObject, RouteRequest } from '@waypost/model';
import { parseInput } from '../../platform/http/parse-input';
import { closestSkill } from './closest-skill';
import { skillNamed, SKILLS } from './skills';
import type { SkillId } from './skills';

export interface Question {
  skill: SkillId;
  request: RouteRequest;
}

/** A2A has no member that names a skill, so it is read wherever clients are known to put it. */
export function readQuestion({ message, metadata }: SendMessageRequest): Question {
  const contents = (message?.parts ?? []).map((part) => part.content);
  const texts = contents.flatMap((content) => (content?.$case === 'text' ? content.value : []));
  const data = contents.map((content): unknown => content?.value).filter(isDataObject);
  if (
    contents.length > 0 &&
    contents.every((part) => part?.$case === 'raw' || part?.$case === 'url')
  ) {
    throw new ContentTypeNotSupportedError('Send the need as a text part or a data part.');
  }
  const given: JsonObject = { ...metadata, ...message?.metadata };
  for (const part of data) Object.assign(given, part);
  const closest = closestSkill(texts.join('\n'));
  const { limit, exclude, per, require } = given;
  const need = given.need ?? given.query ?? given.service ?? given.capability ?? closest.subject;
  return {
    skill: namedSkill(given) ?? closest.skill,
    request: parseInput(routeRequestSchema, { need, limit, exclude, per, require }),
  };
}

function isDataObject(value: unknown): value is JsonObject {
  return isJsonObject(value) && !Buffer.isBuffer(value);
}

function namedSkill(given: JsonObject): SkillId | undefined {
  const name = given.skill ?? given.skillId ?? given.skill_id;
  if (name === undefined) return undefined;
  const skill = typeof name === 'string' ? skillNamed(name) : undefined;
  if (skill) return skill.id;
  const known = SKILLS.map(({ id }) => id).join(', ');
  throw new RequestMalformedError(`No skill is named ${JSON.stringify(name)}. Use ${known}.`);
}
