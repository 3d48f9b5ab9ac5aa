import type { Message, Part, SendMessageRequest } from '@a2a-js/sdk';
import { DELEGATION_KEY, isJsonObject } from '@waypost/model';
import type { DelegationOption, JsonObject } from '@waypost/model';

export function textIn(parts: Part[]): string {
  return parts
    .flatMap(({ content }) => (content?.$case === 'text' ? content.value : []))
    .join('\n');
}

function dataIn({ parts }: Message): JsonObject[] {
  return parts.flatMap(({ content }): JsonObject[] =>
    content?.$case === 'data' && isJsonObject(content.value) ? [content.value] : [],
  );
}

/** What a caller tells the delegate itself, in the request's metadata or the message's. */
export function instructionsIn({ metadata, message }: SendMessageRequest): JsonObject {
  const given: unknown[] = [metadata?.[DELEGATION_KEY], message?.metadata?.[DELEGATION_KEY]];
  return Object.assign({}, ...given.filter(isJsonObject)) as JsonObject;
}

/** The words to route by: a stated need, or else the start of the message's text. */
export function needIn(
  request: SendMessageRequest,
  message: Message,
  maxCharacters: number,
): string {
  const stated = [instructionsIn(request), ...dataIn(message)].find(
    ({ need }) => typeof need === 'string',
  )?.need;
  const text = (stated as string | undefined) ?? textIn(message.parts);
  return Array.from(text.trim().slice(0, 2 * maxCharacters))
    .slice(0, maxCharacters)
    .join('');
}

/** The choice that an answer makes, by its number or its agent's name. */
export function choiceIn(
  request: SendMessageRequest,
  message: Message,
  choices: DelegationOption[],
): DelegationOption | 'none' | undefined {
  const given = [instructionsIn(request), ...dataIn(message)]
    .map(({ service, choice }) => service ?? choice)
    .find((one) => one !== undefined);
  const typed =
    typeof given === 'string' || typeof given === 'number' ? String(given) : textIn(message.parts);
  const answer = typed
    .slice(0, 300)
    .toLowerCase()
    .replace(/^[\s#"']+|[\s.)!"']+$/g, '');
  if (/^(?:none|neither)(?: of the(?:m|se))?$|^(?:no|cancel)$/.test(answer)) return 'none';
  const name = answer.replace(/^(?:use|ask|choose|pick|option|number) (?:the )?|,? please$/g, '');
  return (
    choices.find(({ service }) => service === name) ??
    choices.find(({ title }, at) => title?.toLowerCase() === name || String(at + 1) === name)
  );
}
