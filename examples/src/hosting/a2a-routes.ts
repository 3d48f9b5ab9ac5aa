import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  AgentCard,
  Message,
  Task,
  TaskArtifactUpdateEvent,
  TaskStatusUpdateEvent,
} from '@a2a-js/sdk';
import { AgentEvent, DefaultRequestHandler, InMemoryTaskStore } from '@a2a-js/sdk/server';
import type { AgentExecutor, ExecutionEventBus, RequestContext } from '@a2a-js/sdk/server';
import { jsonRpcHandler, UserBuilder } from '@a2a-js/sdk/server/express';
import type { JsonObject } from '@waypost/model';
import { Router } from 'express';
import { SAMPLE_VERSION } from './sample';
import type { Agent, Sample } from './sample';

/** Long enough for a person to see that the answer streams. */
const PAUSE_MS = 120;

/** Serves an agent at `<base>/a2a`, to 0.3 and 1.0 clients, with its card. */
export function a2aRoutes(sample: Sample, agent: Agent, base: string): Router {
  const card = agentCard(sample, agent, `${base}/a2a`);
  const requestHandler = new DefaultRequestHandler(
    AgentCard.fromJSON(card),
    new InMemoryTaskStore(),
    executorOf(agent),
  );
  const userBuilder = UserBuilder.noAuthentication;
  return Router()
    .get('/.well-known/agent-card.json', (_request, response) => void response.json(card))
    .use('/a2a', jsonRpcHandler({ requestHandler, userBuilder, legacyCompat: { enabled: true } }));
}

function agentCard({ title, description }: Sample, agent: Agent, url: string): JsonObject {
  return {
    name: title,
    description,
    version: SAMPLE_VERSION,
    supportedInterfaces: ['1.0', '0.3'].map((protocolVersion) => ({
      url,
      protocolBinding: 'JSONRPC',
      protocolVersion,
    })),
    url,
    preferredTransport: 'JSONRPC',
    protocolVersion: '0.3.0',
    capabilities: { streaming: agent.streaming ?? false },
    defaultInputModes: ['text/plain'],
    defaultOutputModes: ['text/plain'],
    skills: agent.skills,
  };
}

function executorOf(agent: Agent): AgentExecutor {
  return {
    async execute(request, bus) {
      const texts = request.userMessage.parts.map(({ content }) =>
        content?.$case === 'text' ? content.value : '',
      );
      const answer = agent.answer(texts.join('\n'));
      if (Array.isArray(answer)) await stream(answer, request, bus);
      else reply(answer, request, bus);
      bus.finished();
    },
    // Every task ends by itself within a moment.
    cancelTask: () => Promise.resolve(),
  };
}

function reply(text: string, { contextId }: RequestContext, bus: ExecutionEventBus): void {
  const message = { messageId: randomUUID(), contextId, role: 'ROLE_AGENT', parts: [{ text }] };
  bus.publish(AgentEvent.message(Message.fromJSON(message)));
}

async function stream(
  pieces: string[],
  { taskId, contextId }: RequestContext,
  bus: ExecutionEventBus,
): Promise<void> {
  const task = { id: taskId, contextId, status: { state: 'TASK_STATE_WORKING' } };
  bus.publish(AgentEvent.task(Task.fromJSON(task)));
  for (const [index, text] of pieces.entries()) {
    await sleep(PAUSE_MS);
    const update = TaskArtifactUpdateEvent.fromJSON({
      taskId,
      contextId,
      artifact: { artifactId: 'answer', parts: [{ text }] },
      append: index > 0,
      lastChunk: index === pieces.length - 1,
    });
    bus.publish(AgentEvent.artifactUpdate(update));
  }
  const done = { taskId, contextId, status: { state: 'TASK_STATE_COMPLETED' } };
  bus.publish(AgentEvent.statusUpdate(TaskStatusUpdateEvent.fromJSON(done)));
}
