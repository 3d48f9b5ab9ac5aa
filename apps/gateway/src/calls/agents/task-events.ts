import { setTimeout as sleep } from 'node:timers/promises';
import { TaskState } from '@a2a-js/sdk';
import type { Message, StreamResponse, Task } from '@a2a-js/sdk';
import type { Client, RequestOptions } from '@a2a-js/sdk/client';
import { sameJson } from '@waypost/model';

const POLL_MS = { first: 200, longest: 2000 };
const FINAL_STATES = new Set([
  TaskState.TASK_STATE_COMPLETED,
  TaskState.TASK_STATE_FAILED,
  TaskState.TASK_STATE_CANCELED,
  TaskState.TASK_STATE_REJECTED,
]);

export function isRunning(state: TaskState | undefined): boolean {
  return state === TaskState.TASK_STATE_SUBMITTED || state === TaskState.TASK_STATE_WORKING;
}

export function isFinal(state: TaskState | undefined): boolean {
  return state !== undefined && FINAL_STATES.has(state);
}

export function stateIn({ payload }: StreamResponse): TaskState | undefined {
  return payload?.$case === 'task' || payload?.$case === 'statusUpdate'
    ? payload.value.status?.state
    : undefined;
}

export function eventOf(value: Message | Task): StreamResponse {
  return { payload: 'messageId' in value ? { $case: 'message', value } : { $case: 'task', value } };
}

export async function* eventsOf(answer: Promise<Message | Task>): AsyncGenerator<StreamResponse> {
  yield eventOf(await answer);
}

/** For an agent that does not stream: its first answer, and then what changes in its task. */
export async function* streamByPolling(
  client: Client,
  first: Promise<Message | Task>,
  options: RequestOptions,
): AsyncGenerator<StreamResponse> {
  let known = await first;
  yield eventOf(known);
  if ('messageId' in known) return;
  const ids = { taskId: known.id, contextId: known.contextId, metadata: undefined };
  for (
    let waitMs = POLL_MS.first;
    isRunning(known.status?.state);
    waitMs = Math.min(2 * waitMs, POLL_MS.longest)
  ) {
    await sleep(waitMs, undefined, { signal: options.signal });
    const task = await client.getTask({ tenant: '', id: ids.taskId }, options);
    const before = new Map(known.artifacts.map((artifact) => [artifact.artifactId, artifact]));
    for (const artifact of task.artifacts) {
      if (sameJson(before.get(artifact.artifactId), artifact)) continue;
      yield {
        payload: {
          $case: 'artifactUpdate',
          value: { ...ids, artifact, append: false, lastChunk: false },
        },
      };
    }
    if (!sameJson(known.status, task.status))
      yield { payload: { $case: 'statusUpdate', value: { ...ids, status: task.status } } };
    known = task;
  }
}
