import { TaskState } from '@a2a-js/sdk';
import type { Message, Part, StreamResponse, TaskStatus } from '@a2a-js/sdk';
import { CommandError } from '../exit';
import { note, print, printPart, progress, safe } from '../terminal';

const FAILED = [
  TaskState.TASK_STATE_FAILED,
  TaskState.TASK_STATE_REJECTED,
  TaskState.TASK_STATE_CANCELED,
  TaskState.TASK_STATE_AUTH_REQUIRED,
];
const IN_PROGRESS = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];

function textOf(parts: Part[] = []): string {
  const texts = parts.map(({ content, filename, mediaType }) => {
    if (content?.$case === 'data') return JSON.stringify(content.value, undefined, 2);
    if (content?.$case === 'raw') return `[${filename || mediaType}; --json gives its bytes]`;
    return content?.value ?? '';
  });
  return texts.join('\n');
}

/** Prints the events of one answer as they arrive, and keeps the state of its task. */
export class AnswerPrinter {
  private lineIsOpen = false;
  private task?: { id: string; contextId: string; state: TaskState };

  constructor(private readonly enabled: boolean) {}

  onEvent({ payload }: StreamResponse): void {
    if (payload?.$case === 'message') this.write(payload.value);
    if (payload?.$case === 'artifactUpdate')
      this.write(payload.value.artifact, payload.value.append);
    if (payload?.$case === 'statusUpdate') {
      this.onStatus(payload.value.taskId, payload.value.contextId, payload.value.status);
    }
    if (payload?.$case === 'task') {
      for (const artifact of payload.value.artifacts) this.write(artifact);
      this.onStatus(payload.value.id, payload.value.contextId, payload.value.status);
    }
  }

  endLine(): void {
    if (this.lineIsOpen) print('');
    this.lineIsOpen = false;
  }

  reportTaskState(): void {
    if (!this.task || this.task.state === TaskState.TASK_STATE_COMPLETED) return;
    const { id, contextId, state } = this.task;
    const words = TaskState[state].replace('TASK_STATE_', '').replace('_', ' ').toLowerCase();
    if (FAILED.includes(state)) throw new CommandError(`The task ended as: ${words}`);
    note(
      safe(
        `The task is open (${words}). To go on with it, add --task ${id} --context ${contextId}`,
      ),
    );
  }

  private onStatus(id: string, contextId: string, status: TaskStatus | undefined): void {
    if (!status) return;
    this.task = { id, contextId, state: status.state };
    if (!IN_PROGRESS.includes(status.state)) this.write(status.message);
    else if (status.message && !this.lineIsOpen) progress(textOf(status.message.parts));
  }

  private write(content: Pick<Message, 'parts'> | undefined, append = false): void {
    const text = textOf(content?.parts);
    if (!this.enabled || text === '') return;
    if (!append) this.endLine();
    printPart(text);
    this.lineIsOpen = !text.endsWith('\n');
  }
}
