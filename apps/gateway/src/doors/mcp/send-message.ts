import { randomUUID } from 'node:crypto';
import { Part, SendMessageRequest, taskStateToJSON } from '@a2a-js/sdk';
import type { Message, Task } from '@a2a-js/sdk';
import { ServerCallContext } from '@a2a-js/sdk/server';
import type { A2ARequestHandler } from '@a2a-js/sdk/server';
import { DELEGATION_KEY } from '@waypost/model';
import type { DelegationNote, JsonObject } from '@waypost/model';
import type { z } from 'zod';
import { textIn } from '../delegate/message-content';
import type { sendInputSchema, sentSchema } from './tools';

/** Sends a model's message through the delegate, and gives the answer in few words. */
export async function sendMessage(
  delegate: A2ARequestHandler,
  {
    message: text,
    service,
    contextId,
    taskId,
    messageId = randomUUID(),
  }: z.output<typeof sendInputSchema>,
): Promise<z.output<typeof sentSchema>> {
  const context = new ServerCallContext({});
  if (text === undefined && taskId !== undefined && service === undefined)
    return summaryOf(await delegate.getTask({ tenant: '', id: taskId, historyLength: 0 }, context));
  const words = text ?? (taskId && service);
  const message = {
    messageId,
    role: 'ROLE_USER',
    parts: words ? [{ text: words }] : [],
    contextId,
    taskId,
  };
  const metadata = service && { [DELEGATION_KEY]: { service } };
  return summaryOf(
    await delegate.sendMessage(SendMessageRequest.fromJSON({ message, metadata }), context),
  );
}

function summaryOf(answer: Message | Task): z.output<typeof sentSchema> {
  const task = 'messageId' in answer ? undefined : answer;
  const note = answer.metadata?.[DELEGATION_KEY] as DelegationNote;
  const parts =
    'messageId' in answer
      ? answer.parts
      : [...answer.artifacts.flatMap((one) => one.parts), ...(answer.status?.message?.parts ?? [])];
  // The delegate's own data repeats its note.
  const others =
    note.outcome === 'delegated' ? parts.filter(({ content }) => content?.$case !== 'text') : [];
  return {
    text: textIn(parts),
    parts: others.length > 0 ? others.map((part) => Part.toJSON(part) as JsonObject) : undefined,
    state:
      task?.status &&
      taskStateToJSON(task.status.state).replace('TASK_STATE_', '').replace('_', '-').toLowerCase(),
    contextId: answer.contextId,
    taskId: task?.id,
    ...note,
  };
}
