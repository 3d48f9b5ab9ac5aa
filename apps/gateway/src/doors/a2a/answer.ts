import type { Candidate, Decision, JsonObject, ServiceRecord } from '@waypost/model';
import type { DoorQueries } from '../door-queries';
import { profileOf } from '../profile';
import type { Profile } from '../profile';
import type { Question } from './question';
import {
  alternativeSentences,
  candidateSentence,
  connectionSentences,
  shortlistSentences,
} from './sentences';
import type { SkillId } from './skills';

export interface Answer {
  text: string;
  data: JsonObject;
}

/** How many of a decision's services are looked up to say when each was last verified. */
const MAX_LOOKUPS = 20;

export async function answer({ skill, request }: Question, queries: DoorQueries): Promise<Answer> {
  if (skill === 'explain-connection') {
    const named = await queries.service(bareName(request.need));
    if (named) return reply(skill, named, { outcome: 'matched', certainty: 'sure', near: [] });
  }
  const decision = await queries.route(request);
  const services = await servicesOf(decision, queries);
  const withAge = (candidate: Candidate): JsonObject => ({
    ...candidate,
    verifiedAt: services.get(candidate.serviceId)?.verifiedAt,
  });
  const [best] = decision.candidates;
  const data = {
    ...decision,
    available: best !== undefined,
    cardUrl: best?.cardUrl,
    candidates: decision.candidates.map(withAge),
    near: decision.near.map(withAge),
  };
  return reply(skill, best && services.get(best.serviceId), data, decision);
}

function bareName(subject: string): string {
  return subject.trim().replace(/^the | (?:service|agent|(?:mcp )?server)$/gi, '');
}

async function servicesOf(
  { candidates, near }: Decision,
  queries: DoorQueries,
): Promise<Map<string, ServiceRecord | undefined>> {
  const ids = [...new Set([...candidates, ...near].map(({ serviceId }) => serviceId))];
  const lookups = ids
    .slice(0, MAX_LOOKUPS)
    .map(async (id) => [id, await queries.service(id)] as const);
  return new Map(await Promise.all(lookups));
}

/** Whichever skill answers, the data names it, and the service's card, maturity and age. */
function reply(
  skill: SkillId,
  service: ServiceRecord | undefined,
  data: JsonObject,
  decision?: Decision,
): Answer {
  const profile = skill === 'explain-connection' && service ? profileOf(service) : undefined;
  const lines = [
    ...openingSentences(skill, profile, decision),
    ...(decision ? alternativeSentences(decision) : []),
    `Answered by the skill ${skill}.`,
  ];
  const { identifier, cardUrl, maturity, verifiedAt } = service ?? {};
  return {
    text: lines.join('\n'),
    data: { skill, identifier, cardUrl, maturity, verifiedAt, service: profile, ...data },
  };
}

function openingSentences(skill: SkillId, profile?: Profile, decision?: Decision): string[] {
  const connection = profile && connectionSentences(profile);
  if (decision?.certainty !== 'unsure')
    return connection ?? [verdict(skill, decision?.candidates[0])];
  const doubt =
    skill === 'check-capability'
      ? 'It may be available, but no match is sure.'
      : 'No match is sure.';
  return [
    `${doubt} Check that one of these fits before you call it:`,
    ...shortlistSentences(decision),
    ...(connection ?? []),
  ];
}

function verdict(skill: SkillId, best: Candidate | undefined): string {
  if (skill === 'check-capability') {
    return best ? `Yes, it is available: ${candidateSentence(best)}` : 'No, it is not available.';
  }
  return best ? `The best match is ${candidateSentence(best)}` : 'No service matches that need.';
}
