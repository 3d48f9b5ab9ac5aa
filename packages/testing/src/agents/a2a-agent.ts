import { randomUUID } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import {
  AgentCard,
  Message,
  Task,
  TaskArtifactUpdateEvent,
  TaskStatusUpdateEvent,
} from '@a2a-js/sdk';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import type { ExecutionEventBus, RequestContext } from '@a2a-js/sdk/server';
import { jsonRpcHandler, restHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import type { JsonObject } from '@waypost/model';
import express from 'express';
import { LoopbackServer, sendJson } from '../loopback-server';
import { a2aCard } from '../publisher/documents';
import { answerUnauthorized } from './protection';
import type { Protection } from './protection';

export interface A2aAgentOptions {
  name?: string;
  /** Members that replace those of its card, such as `skills`. */
  card?: JsonObject;
  /** Default: /.well-known/agent-card.json */
  cardPath?: string;
  /** Text is sent as one message. The pieces of an iterable are streamed as a task's artifacts. */
  reply?: (text: string) => string | AsyncIterable<string>;
  protection?: Protection;
  /** Whether the card needs the token too. */
  protectCard?: boolean;
}

/** An agent on the official SDK, for 0.3 and 1.0 clients: JSON-RPC at /a2a, HTTP+JSON at /rest. */
export class A2aAgent extends LoopbackServer {
  /** The text of each message that it was sent. */
  readonly messages: string[] = [];
  /** By task. */
  private readonly contexts = new Map<string, string>();
  private app?: express.Express;

  /** The options may be changed while it runs. */
  constructor(readonly options: A2aAgentOptions) {
    super();
  }

  get endpoint(): string {
    return `${this.origin}/a2a`;
  }

  get cardUrl(): string {
    return this.origin + (this.options.cardPath ?? '/.well-known/agent-card.json');
  }

  private get name(): string {
    return this.options.name ?? 'echo';
  }

  protected answer(request: IncomingMessage, response: ServerResponse): unknown {
    const { card, protection, protectCard } = this.options;
    const forCard = this.origin + request.url === this.cardUrl;
    const guarded = !forCard || protectCard;
    if (guarded && answerUnauthorized(protection, this.endpoint, request, response)) return;
    if (forCard) return sendJson(response, 200, a2aCard(this.name, this.endpoint, card));
    return (this.app ??= this.createApp())(request, response);
  }

  private createApp(): express.Express {
    const card = AgentCard.fromJSON(a2aCard(this.name, this.endpoint));
    const rest = { url: `${this.origin}/rest`, protocolBinding: 'HTTP+JSON' };
    card.supportedInterfaces.push(
      ...card.supportedInterfaces.map((iface) => ({ ...iface, ...rest })),
    );
    const requestHandler = new DefaultRequestHandler(card, new InMemoryTaskStore(), {
      execute: (context, bus) => this.execute(context, bus),
      cancelTask: async (taskId, bus) => {
        const update = {
          taskId,
          contextId: this.contexts.get(taskId),
          status: { state: 'TASK_STATE_CANCELED' },
        };
        bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON(update)));
      },
    });
    const options = {
      requestHandler,
      userBuilder: UserBuilder.noAuthentication,
      legacyCompat: { enabled: true },
    };
    return express().use('/a2a', jsonRpcHandler(options)).use('/rest', restHandler(options));
  }

  private async execute(context: RequestContext, bus: ExecutionEventBus): Promise<void> {
    const { taskId, contextId, userMessage } = context;
    const text = userMessage.parts
      .map(({ content }) => (content?.$case === 'text' ? content.value : ''))
      .join('');
    this.messages.push(text);
    const reply = this.options.reply?.(text) ?? `${this.name}: ${text}`;
    if (typeof reply === 'string') {
      const message = { messageId: randomUUID(), contextId, role: 'ROLE_AGENT' };
      bus.publish(AgentEvent.message(Message.fromJSON({ ...message, parts: [{ text: reply }] })));
      return bus.finished();
    }
    this.contexts.set(taskId, contextId);
    const working = { state: 'TASK_STATE_WORKING' };
    bus.publish(AgentEvent.task(Task.fromJSON({ id: taskId, contextId, status: working })));
    for await (const piece of reply) {
      const artifact = { artifactId: randomUUID(), parts: [{ text: piece }] };
      const update = TaskArtifactUpdateEvent.fromJSON({ taskId, contextId, artifact });
      bus.publish(AgentEvent.artifactUpdate(update));
    }
    const status = { state: 'TASK_STATE_COMPLETED' };
    bus.publish(
      AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON({ taskId, contextId, status })),
    );
    bus.finished();
  }
}

export function startA2aAgent(options: A2aAgentOptions = {}): Promise<A2aAgent> {
  return new A2aAgent(options).start();
}
