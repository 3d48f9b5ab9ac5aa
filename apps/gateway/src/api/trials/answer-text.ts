import { TaskState, taskStateToJSON } from '@a2a-js/sdk';
import type { Message, Part, Task } from '@a2a-js/sdk';
import type { RelayedAnswer } from '@waypost/connectors';
import { isJsonObject, membersOf } from '@waypost/model';
import type { TrialResult } from '@waypost/model';
import { messageOf } from '@waypost/outbound';

export type Answer = Pick<TrialResult, 'isError' | 'text' | 'state'>;

export function toolAnswerOf(answer: RelayedAnswer): Answer {
  if ('error' in answer) return { isError: true, text: messageOf(answer.error) };
  const { content, isError, resultType } = answer.result;
  if (resultType === 'input_required') return { isError: false, text: '', state: 'input-required' };
  const blocks = Array.isArray(content) ? content.filter(isJsonObject) : [];
  const lines = blocks.map(({ type, text, resource, uri, mimeType }) => {
    const own = isJsonObject(resource) ? resource.text : text;
    return typeof own === 'string' ? own : notShown(type, uri ?? mimeType);
  });
  // A server should repeat its data as text. The server's own text keeps large numbers exact.
  const hasText = blocks.some(({ type }) => type === 'text');
  const data = hasText ? undefined : membersOf(answer.text).get('structuredContent');
  return { isError: isError === true, text: [...lines, ...(data ? [data] : [])].join('\n') };
}

export function agentAnswerOf(answer: Message | Task): Answer {
  if ('messageId' in answer) return { isError: false, text: textOf(answer.parts) };
  const { artifacts, status } = answer;
  const state = status?.state ?? TaskState.TASK_STATE_UNSPECIFIED;
  return {
    isError: state === TaskState.TASK_STATE_FAILED || state === TaskState.TASK_STATE_REJECTED,
    text: textOf([...artifacts.flatMap(({ parts }) => parts), ...(status?.message?.parts ?? [])]),
    state: taskStateToJSON(state).replace('TASK_STATE_', '').replace('_', '-').toLowerCase(),
  };
}

function textOf(parts: Part[]): string {
  return parts
    .map(({ content, filename, mediaType }) => {
      if (content?.$case === 'text') return content.value;
      if (content?.$case === 'data') return JSON.stringify(content.value);
      return notShown('file', content?.$case === 'url' ? content.value : filename || mediaType);
    })
    .join('\n');
}

function notShown(...names: unknown[]): string {
  return `[Not shown: ${names.filter((name) => typeof name === 'string' && name).join(' ')}]`;
}
