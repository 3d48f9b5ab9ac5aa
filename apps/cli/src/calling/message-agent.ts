import { randomUUID } from 'node:crypto';
import { AgentCard, SendMessageRequest, StreamResponse, TaskState } from '@a2a-js/sdk';
import type { Message, Part, TaskStatus } from '@a2a-js/sdk';
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client';
import { bindingsOf } from '@waypost/model';
import type { Interface } from '@waypost/model';
import { CommandError } from '../exit';
import { note, print, printJson, printPart, progress, safe } from '../terminal';
import type { Format } from '../views/show';
import type { ChosenCall } from './choose-call';
import type { Link } from './link';

const FAILED = [
  TaskState.TASK_STATE_FAILED,
  TaskState.TASK_STATE_REJECTED,
  TaskState.TASK_STATE_CANCELED,
  TaskState.TASK_STATE_AUTH_REQUIRED,
];
const UNDER_WAY = [TaskState.TASK_STATE_SUBMITTED, TaskState.TASK_STATE_WORKING];

export interface Conversation {
  context?: string;
  task?: string;
}

/** Sends one message, and prints the answer as it comes. */
export async function messageAgent(
  { iface, text }: Extract<ChosenCall, { protocol: 'a2a' }>,
  link: Link,
  signal: AbortSignal,
  { json, context: contextId, task: taskId }: Format & Conversation,
): Promise<void> {
  const options = { fetchImpl: link.fetch as typeof fetch, legacyCompat: { enabled: true } };
  const transports = [new JsonRpcTransportFactory(options), new RestTransportFactory(options)];
  const client = await new ClientFactory({ transports }).createFromAgentCard(cardOf(iface, link));
  const message = {
    messageId: randomUUID(),
    role: 'ROLE_USER',
    parts: [{ text }],
    contextId,
    taskId,
  };

  const answer = new Answer(!json);
  try {
    // The client sends a plain request to an agent that does not stream.
    for await (const event of client.sendMessageStream(SendMessageRequest.fromJSON({ message }), {
      signal,
    })) {
      if (json) printJson(StreamResponse.toJSON(event));
      answer.take(event);
    }
  } finally {
    answer.endLine();
  }
  answer.conclude();
}

/** The card as Waypost read it, so that one call serves every generation of cards. */
function cardOf(iface: Interface, link: Link): AgentCard {
  const supportedInterfaces = bindingsOf(iface)
    .filter(({ endpoint }) => endpoint === iface.endpoint)
    .flatMap(({ transport = 'JSONRPC', protocolVersions, tenant }) =>
      (protocolVersions.length > 0 ? protocolVersions : ['0.3']).map((version) => ({
        url: link.endpoint,
        protocolBinding: transport,
        protocolVersion: version.startsWith('0.') ? '0.3' : version,
        tenant,
      })),
    );
  return AgentCard.fromJSON({
    supportedInterfaces,
    capabilities: { streaming: iface.features.streaming },
  });
}

function textOf(parts: Part[] = []): string {
  const texts = parts.map(({ content, filename, mediaType }) => {
    if (content?.$case === 'data') return JSON.stringify(content.value, undefined, 2);
    if (content?.$case === 'raw') return `[${filename || mediaType}; --json gives its bytes]`;
    return content?.value ?? '';
  });
  return texts.join('\n');
}

/** Follows the events of one answer. */
class Answer {
  private lineIsOpen = false;
  private task?: { id: string; contextId: string; state: TaskState };

  constructor(private readonly prints: boolean) {}

  take({ payload }: StreamResponse): void {
    if (payload?.$case === 'message') this.write(payload.value);
    if (payload?.$case === 'artifactUpdate')
      this.write(payload.value.artifact, payload.value.append);
    if (payload?.$case === 'statusUpdate') {
      this.takeStatus(payload.value.taskId, payload.value.contextId, payload.value.status);
    }
    if (payload?.$case === 'task') {
      for (const artifact of payload.value.artifacts) this.write(artifact);
      this.takeStatus(payload.value.id, payload.value.contextId, payload.value.status);
    }
  }

  endLine(): void {
    if (this.lineIsOpen) print('');
    this.lineIsOpen = false;
  }

  conclude(): void {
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

  private takeStatus(id: string, contextId: string, status: TaskStatus | undefined): void {
    if (!status) return;
    this.task = { id, contextId, state: status.state };
    if (!UNDER_WAY.includes(status.state)) this.write(status.message);
    else if (status.message && !this.lineIsOpen) progress(textOf(status.message.parts));
  }

  private write(content: Pick<Message, 'parts'> | undefined, append = false): void {
    const text = textOf(content?.parts);
    if (!this.prints || text === '') return;
    if (!append) this.endLine();
    printPart(text);
    this.lineIsOpen = !text.endsWith('\n');
  }
}
