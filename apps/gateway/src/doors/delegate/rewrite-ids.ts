import { createHash } from 'node:crypto';
import type { Message, StreamResponse, TaskStatus } from '@a2a-js/sdk';
import { DELEGATION_KEY } from '@waypost/model';
import type { DelegationNote } from '@waypost/model';
import type { DelegatedContext } from '@waypost/store';
import { z } from 'zod';

const MESSAGE_SUFFIX = /\.waypost-[0-9a-f]{16}$/;
/** A shorter id could be an ordinary word or number of an error's text. */
const MIN_REPLACED_LENGTH = 8;

export interface CallersIds {
  contextId: string;
  /** The caller's id for one of the agent's tasks. */
  taskId(upstreamId: string): string;
}

/** The agent's own ids in an event. Either may be empty. */
export function upstreamIdsIn({ payload }: StreamResponse): { contextId: string; taskId: string } {
  if (!payload) return { contextId: '', taskId: '' };
  return {
    contextId: payload.value.contextId,
    taskId: payload.$case === 'task' ? payload.value.id : payload.value.taskId,
  };
}

/**
 * An agent may answer a known `messageId` with its earlier answer, and cannot tell Waypost's callers
 * apart. So an id that another caller could guess is made this conversation's own.
 */
export function upstreamMessageId(messageId: string, { callerKey, id }: DelegatedContext): string {
  if (z.uuidv4().safeParse(messageId).success) return messageId;
  const owner = createHash('sha256')
    .update(JSON.stringify([callerKey, id]))
    .digest('hex');
  return `${messageId}.waypost-${owner.slice(0, 16)}`;
}

/** An agent's error as its caller gets it: with the caller's ids, and with who answered. */
export function errorTextForCaller(
  text: string,
  ids: [upstream: string | undefined, callers: string | undefined][],
  { service }: DelegationNote,
): string {
  const replaced = ids.reduce(
    (rest, [upstream = '', callers = '']) =>
      upstream.length < MIN_REPLACED_LENGTH ? rest : rest.replaceAll(upstream, () => callers),
    text,
  );
  return `${service}: ${replaced}`;
}

/** An agent's event as its caller gets it: with the caller's ids, and with who answered. */
export function forCaller(
  { payload }: StreamResponse,
  ids: CallersIds,
  note: DelegationNote,
): StreamResponse {
  if (!payload) return {};
  const { contextId } = ids;
  const taskId = (upstreamId: string): string => upstreamId && ids.taskId(upstreamId);
  const metadata = { ...payload.value.metadata, [DELEGATION_KEY]: note };
  const message = (one: Message): Message => ({
    ...one,
    messageId: one.messageId.replace(MESSAGE_SUFFIX, ''),
    contextId,
    taskId: taskId(one.taskId),
    referenceTaskIds: one.referenceTaskIds.map(taskId),
  });
  const status = (one?: TaskStatus): TaskStatus | undefined =>
    one && { ...one, message: one.message && message(one.message) };

  switch (payload.$case) {
    case 'message':
      return { payload: { $case: 'message', value: { ...message(payload.value), metadata } } };
    case 'task': {
      const task = payload.value;
      const value = {
        ...task,
        id: taskId(task.id),
        contextId,
        status: status(task.status),
        history: task.history.map(message),
        metadata,
      };
      return { payload: { $case: 'task', value } };
    }
    case 'statusUpdate': {
      const value = {
        taskId: taskId(payload.value.taskId),
        contextId,
        status: status(payload.value.status),
        metadata,
      };
      return { payload: { $case: 'statusUpdate', value } };
    }
    case 'artifactUpdate':
      return {
        payload: {
          $case: 'artifactUpdate',
          value: { ...payload.value, taskId: taskId(payload.value.taskId), contextId, metadata },
        },
      };
  }
}
