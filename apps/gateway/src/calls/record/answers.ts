import { isJsonObject } from '@waypost/model';
import type { JsonObject } from '@waypost/model';
import type { CallEnd } from './call';

const FAILED_TASK = /^(?:TASK_STATE_)?(?:failed|rejected)$/i;
const RUNNING_TASK = /^(?:TASK_STATE_)?(?:submitted|working)$/i;

/** How a call ended, by its JSON-RPC answer. */
export function endOfMcpAnswer({ result, error }: JsonObject): CallEnd {
  if (isJsonObject(error)) return endOfError(error);
  const isError = isJsonObject(result) && result.isError === true;
  return isError ? { outcome: 'error', errorType: 'tool_error' } : { outcome: 'ok' };
}

/** By an answer or a stream's event, of any binding and version. Nothing while the task goes on. */
export function endOfA2aAnswer(answer: JsonObject): CallEnd | undefined {
  if (isJsonObject(answer.error)) return endOfError(answer.error);
  const event = isJsonObject(answer.result) ? answer.result : answer;
  const { status } = [event.task, event.statusUpdate].find(isJsonObject) ?? event;
  const state = isJsonObject(status) ? status.state : undefined;
  if (typeof state !== 'string')
    return 'message' in event || event.kind === 'message' ? { outcome: 'ok' } : undefined;
  if (FAILED_TASK.test(state)) return { outcome: 'error', errorType: 'task_failed' };
  return RUNNING_TASK.test(state) ? undefined : { outcome: 'ok' };
}

function endOfError({ code }: JsonObject): CallEnd {
  return { outcome: 'error', errorType: Number.isSafeInteger(code) ? String(code) : undefined };
}
