import { AgentCard } from '@a2a-js/sdk';
import type { Message, StreamResponse, Task } from '@a2a-js/sdk';
import {
  A2AError,
  InvalidAgentResponseError,
  PushNotificationNotSupportedError,
  RequestMalformedError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors';
import type { A2ARequestHandler } from '@a2a-js/sdk/server';
import { Inject, Injectable } from '@nestjs/common';
import type { Logger } from '@waypost/runtime';
import { AgentFailure } from '../../calls/agents/agent-failures';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { FairShare } from '../../platform/http/fair-share';
import { tryLater } from '../../platform/http/http-error';
import type { HttpError } from '../../platform/http/http-error';
import { toHttpError } from '../../platform/http/http-error.filter';
import { LOGGER } from '../../platform/injection-tokens';
import { DelegatedMessages } from './delegated-messages';
import { DelegatedTasks } from './delegated-tasks';
import type { Requester } from './requester';

const IN_FLIGHT = { shared: 1024, reserved: 16 };

/** The delegate as one caller has it. */
export interface Delegate extends A2ARequestHandler {
  /** Set when a request failed for a reason that HTTP has a status for, such as a rate limit. */
  refusal?: HttpError;
}

/** Makes the A2A agent that stands for all the hosted agents that a caller may call. */
@Injectable()
export class Delegates {
  private readonly signedIn = new FairShare(IN_FLIGHT);
  /** Counted separately, so that many addresses cannot crowd out signed-in callers. */
  private readonly anonymous = new FairShare(IN_FLIGHT);

  constructor(
    @Inject(DelegatedMessages) private readonly messages: DelegatedMessages,
    @Inject(DelegatedTasks) private readonly tasks: DelegatedTasks,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  for(requester: Requester): Delegate {
    const fail = (error: unknown): never => {
      throw this.toA2aError(error, delegate);
    };
    const takeSlot = (): (() => void) =>
      (requester.caller.id ? this.signedIn : this.anonymous).take(callerKeyOf(requester.caller)) ??
      fail(
        tryLater(503, 'overloaded', 'Too many delegated requests are under way; try again shortly'),
      );
    const unary = async <T>(run: () => Promise<T>): Promise<T> => {
      const release = takeSlot();
      requester.onAdmitted?.();
      return run().catch(fail).finally(release);
    };
    async function* stream(
      events: AsyncIterable<StreamResponse>,
    ): AsyncGenerator<StreamResponse, void, undefined> {
      const release = takeSlot();
      try {
        yield* events;
      } catch (error) {
        fail(error);
      } finally {
        release();
      }
    }

    const delegate: Delegate = {
      sendMessage: (request) =>
        unary(() => answerIn(this.messages.send(requester, request, false))),
      sendMessageStream: (request) => stream(this.messages.send(requester, request, true)),
      resubscribe: ({ id }) => stream(this.tasks.subscribe(requester, id)),
      getTask: (request) => unary(() => this.tasks.get(requester, request)),
      cancelTask: (request) => unary(() => this.tasks.cancel(requester, request)),
      listTasks: (request) => unary(() => this.tasks.list(requester, request)),
      // The SDK's transports read only the card's capabilities.
      getAgentCard: () =>
        Promise.resolve(AgentCard.fromJSON({ capabilities: { streaming: true } })),
      getAuthenticatedExtendedAgentCard() {
        throw new UnsupportedOperationError('This agent has no extended card.');
      },
      createTaskPushNotificationConfig: noPush,
      getTaskPushNotificationConfig: noPush,
      listTaskPushNotificationConfigs: noPush,
      deleteTaskPushNotificationConfig: noPush,
    };
    return delegate;
  }

  /** The SDK shows a caller the message of whatever is thrown. */
  private toA2aError(thrown: unknown, delegate: Delegate): Error {
    const error = thrown instanceof AgentFailure ? (thrown.error ?? thrown) : thrown;
    if (error instanceof A2AError) return error;
    if (error instanceof AgentFailure) {
      const outcome = error.mayHaveStarted
        ? 'The outcome is unknown, and nothing was sent again'
        : 'The agent has not had this request';
      return new Error(`${outcome}. ${error.message}.`);
    }
    const refusal = toHttpError(error, this.logger);
    if ([403, 429, 503].includes(refusal.status)) delegate.refusal = refusal;
    return refusal.status === 400
      ? new RequestMalformedError(refusal.message)
      : new Error(refusal.message);
  }
}

async function answerIn(events: AsyncIterable<StreamResponse>): Promise<Message | Task> {
  let answer: Message | Task | undefined;
  // It is read to its end, so that the call is recorded as a whole one.
  for await (const { payload } of events)
    if (payload?.$case === 'message' || payload?.$case === 'task') answer = payload.value;
  if (!answer)
    throw new InvalidAgentResponseError('The agent answered with neither a message nor a task.');
  return answer;
}

/** An agent would send them straight to the caller, with ids that the caller does not know. */
function noPush(): never {
  throw new PushNotificationNotSupportedError('This agent sends no push notifications.');
}
