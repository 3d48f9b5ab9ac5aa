import { randomUUID } from 'node:crypto';
import { AgentCard, ListTasksResponse, Message } from '@a2a-js/sdk';
import type { SendMessageRequest } from '@a2a-js/sdk';
import {
  A2AError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  TaskNotFoundError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors';
import type { A2ARequestHandler } from '@a2a-js/sdk/server';
import type { DoorQueries } from '../door-queries';
import { answer } from './answer';
import type { Answer } from './answer';
import { readQuestion } from './question';

function noTask(): never {
  throw new TaskNotFoundError('This agent answers with messages, and keeps no tasks.');
}

function noPush(): never {
  throw new PushNotificationNotSupportedError('This agent sends no push notifications.');
}

function noStream(): never {
  throw new UnsupportedOperationError('This agent does not stream. Send a plain message.');
}

async function answerMessage(request: SendMessageRequest, queries: DoorQueries): Promise<Answer> {
  try {
    return await answer(readQuestion(request), queries);
  } catch (error) {
    if (error instanceof A2AError) throw error;
    const { status, message } = queries.toHttpError(error);
    throw status === 400 ? new RequestMalformedError(message) : new Error(message);
  }
}

/** Every message is answered at once with a message, so any replica can take any request. */
export function searchAgent(queries: DoorQueries): A2ARequestHandler {
  return {
    async sendMessage(request) {
      if (request.message?.taskId) noTask();
      const { text, data } = await answerMessage(request, queries);
      return Message.fromJSON({
        messageId: randomUUID(),
        contextId: request.message?.contextId || randomUUID(),
        role: 'ROLE_AGENT',
        parts: [
          { text, mediaType: 'text/plain' },
          { data, mediaType: 'application/json' },
        ],
        metadata: { skill: data.skill },
      });
    },
    // The SDK's transports read only the card's capabilities, all of which are off.
    getAgentCard: () => Promise.resolve(AgentCard.fromJSON({ capabilities: {} })),
    getAuthenticatedExtendedAgentCard() {
      throw new UnsupportedOperationError('This agent has no extended card.');
    },
    listTasks: () => Promise.resolve(ListTasksResponse.fromJSON({})),
    getTask: noTask,
    cancelTask: noTask,
    sendMessageStream: noStream,
    resubscribe: noStream,
    createTaskPushNotificationConfig: noPush,
    getTaskPushNotificationConfig: noPush,
    listTaskPushNotificationConfigs: noPush,
    deleteTaskPushNotificationConfig: noPush,
  };
}
