import { createHash, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Message } from '@a2a-js/sdk';
import type { SendMessageRequest, StreamResponse } from '@a2a-js/sdk';
import { PushNotificationNotSupportedError, RequestMalformedError } from '@a2a-js/sdk/errors';
import { Inject, Injectable } from '@nestjs/common';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import { DelegationsRepository } from '@waypost/store';
import type { DelegatedContext, EarlierMessage } from '@waypost/store';
import { LRUCache } from 'lru-cache';
import { eventOf, isRunning } from '../../calls/agents/task-events';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { HttpError, tryLater } from '../../platform/http/http-error';
import { DelegatedTasks } from './delegated-tasks';
import { Dispatcher } from './dispatcher';
import { viaOf } from './loops';
import { instructionsIn } from './message-content';
import type { Outgoing } from './message-sender';
import { ownMessage } from './own-replies';
import { STORABLE_ID } from './reply-relay';
import { ownerKeysOf } from './requester';
import type { Requester } from './requester';

/** How long a repeat waits for the answer to the first. */
const REPEAT_WAIT = { ms: 20 * SECOND_MS, everyMs: 250 };
/** This ends a loop through an agent that passes nothing on but the words. */
const MAX_ALIKE_UNDER_WAY = 64;

/** Takes each message once. A repeat gets what became of the first. */
@Injectable()
export class DelegatedMessages {
  /** A task can be read again from its agent, but a message cannot. */
  private readonly recentAnswers = new LRUCache<string, Message>({
    ttl: 5 * MINUTE_MS,
    ttlAutopurge: true,
    maxSize: 16 * 1024 * 1024,
    sizeCalculation: (message) => 2000 + JSON.stringify(Message.toJSON(message)).length,
  });
  private readonly underWay = new Map<string, number>();

  constructor(
    @Inject(DelegationsRepository) private readonly delegations: DelegationsRepository,
    @Inject(DelegatedTasks) private readonly tasks: DelegatedTasks,
    @Inject(Dispatcher) private readonly dispatcher: Dispatcher,
  ) {}

  async *send(
    requester: Requester,
    request: SendMessageRequest,
    streaming: boolean,
  ): AsyncGenerator<StreamResponse> {
    const message = validMessage(request);
    const via = viaOf(request, requester);
    const task = message.taskId ? await this.tasks.find(requester, message.taskId) : undefined;
    if (task && message.contextId && message.contextId !== task.context.id)
      throw new RequestMalformedError('The task is not of that context.');
    const context = task?.context ?? (await this.contextOf(requester, message.contextId));

    const sender = callerKeyOf(requester.caller);
    const [key, content] = [digestOf(sender, message.messageId), digestOf(sender, message.parts)];
    const { messageId, taskId, contextId } = message;
    const digest = digestOf(messageId, content, taskId, contextId, instructionsIn(request).service);
    while (!(await this.delegations.claimMessage(key, digest, context.signedIn))) {
      const earlier = await this.answerTo(key, digest, requester);
      if (earlier) return yield* this.repeat(key, earlier, requester, streaming);
    }
    yield* this.sendOnce(
      { requester, request, message, streaming, via, context, task, claim: { key, isKept: false } },
      content,
    );
  }

  private async *sendOnce(outgoing: Outgoing, content: string): AsyncGenerator<StreamResponse> {
    const { claim } = outgoing;
    const count = (by: number): number => {
      const now = (this.underWay.get(content) ?? 0) + by;
      if (now > 0) this.underWay.set(content, now);
      else this.underWay.delete(content);
      return now;
    };
    try {
      if (count(1) > MAX_ALIKE_UNDER_WAY)
        throw tryLater(
          429,
          'loop',
          `${MAX_ALIKE_UNDER_WAY} messages of yours with these words are under way, so this is taken for a loop`,
        );
      for await (const event of this.dispatcher.dispatch(outgoing)) {
        if (claim.isKept && event.payload?.$case === 'message')
          this.recentAnswers.set(claim.key, event.payload.value);
        yield event;
      }
    } finally {
      count(-1);
      if (!claim.isKept) await this.delegations.releaseMessage(claim.key).catch(() => {});
    }
  }

  /** Nothing when the first reached no agent, and has given up its claim. */
  private async answerTo(
    key: string,
    digest: string,
    { signal }: Requester,
  ): Promise<EarlierMessage | undefined> {
    for (
      let leftMs = REPEAT_WAIT.ms;
      leftMs > 0 && !signal?.aborted;
      leftMs -= REPEAT_WAIT.everyMs
    ) {
      const earlier = await this.delegations.message(key);
      if (earlier && earlier.digest !== digest)
        throw new RequestMalformedError(
          'You have sent another message with this messageId. Give each its own.',
        );
      if (!earlier || earlier.contextId !== undefined) return earlier;
      await sleep(REPEAT_WAIT.everyMs);
    }
    throw new HttpError(
      409,
      'under-way',
      'This message was sent before, and has had no answer yet. It was not sent again.',
    );
  }

  private async *repeat(
    key: string,
    { contextId = '', taskId, note }: EarlierMessage,
    requester: Requester,
    streaming: boolean,
  ): AsyncGenerator<StreamResponse> {
    const answer = this.recentAnswers.get(key);
    if (answer || !taskId) return yield eventOf(answer ?? ownMessage(note!, { contextId }));
    const task = await this.tasks.get(requester, { id: taskId });
    if (streaming && isRunning(task.status?.state)) yield* this.tasks.subscribe(requester, taskId);
    else yield eventOf(task);
  }

  /** A caller may choose a context's id. The agent never sees it, so it leads to nobody else's. */
  private async contextOf({ caller }: Requester, id: string): Promise<DelegatedContext> {
    const keys = ownerKeysOf(caller);
    const known = id ? await this.delegations.context(keys, id) : undefined;
    return (
      known ?? {
        callerKey: keys[id ? 0 : 1],
        signedIn: caller.id !== undefined,
        id: id || randomUUID(),
      }
    );
  }
}

function validMessage({ message, configuration }: SendMessageRequest): Message {
  if (!message?.messageId || message.parts.length === 0)
    throw new RequestMalformedError('Send a message with a messageId and at least one part.');
  if (![message.contextId, ...message.referenceTaskIds].every((id) => STORABLE_ID.test(id)))
    throw new RequestMalformedError('An id is text of at most 500 characters.');
  if (configuration?.taskPushNotificationConfig)
    throw new PushNotificationNotSupportedError('This agent sends no push notifications.');
  return message;
}

function digestOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url');
}
