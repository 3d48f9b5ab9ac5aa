import { randomUUID } from 'node:crypto';
import { TaskState } from '@a2a-js/sdk';
import type { Message, SendMessageRequest, StreamResponse } from '@a2a-js/sdk';
import { Inject, Injectable } from '@nestjs/common';
import { DELEGATION_KEY } from '@waypost/model';
import type { DelegationAttempt, DelegationNote } from '@waypost/model';
import { DelegationsRepository } from '@waypost/store';
import type { DelegatedAgent, DelegatedContext, DelegatedTask } from '@waypost/store';
import { AgentCaller } from '../../calls/agents/agent-caller';
import { AgentFailure } from '../../calls/agents/agent-failures';
import { eventOf } from '../../calls/agents/task-events';
import type { TraceContext } from '../../calls/record/call';
import type { HostedService } from '../../platform/store-mirror';
import { VIA_HEADER } from './loops';
import { ownTask } from './own-replies';
import { ReplyRelay } from './reply-relay';
import { ownerKeysOf } from './requester';
import type { Requester } from './requester';
import { upstreamMessageId } from './rewrite-ids';

const MAX_REFERENCES = 50;

/** A message on its way to an agent. */
export interface Outgoing {
  requester: Requester;
  request: SendMessageRequest;
  message: Message;
  streaming: boolean;
  via: string[];
  context: DelegatedContext;
  task?: DelegatedTask;
  /** Its claim, which is given up unless `isKept`. */
  claim: { key: string; isKept: boolean };
}

export interface Recipient {
  hosted: HostedService;
  agent: DelegatedAgent;
}

/** Sends a message to the first agent that takes it, and never to two that might. */
@Injectable()
export class MessageSender {
  constructor(
    @Inject(AgentCaller) private readonly agents: AgentCaller,
    @Inject(ReplyRelay) private readonly replies: ReplyRelay,
    @Inject(DelegationsRepository) private readonly delegations: DelegationsRepository,
  ) {}

  async *send(outgoing: Outgoing, recipients: Recipient[]): AsyncGenerator<StreamResponse> {
    const { context, task, claim, requester, message } = outgoing;
    const ids = message.referenceTaskIds.slice(0, MAX_REFERENCES);
    const references =
      ids.length > 0 ? await this.delegations.tasks(ownerKeysOf(requester.caller), ids) : [];
    const attempts: DelegationAttempt[] = [];
    for (const [at, recipient] of recipients.entries()) {
      const { hosted, agent } = recipient;
      const { service, decision } = agent;
      const referenced = references.filter(
        (one) =>
          one.upstreamId && one.agent?.service === service && one.agent.owner === agent.owner,
      );
      const note: DelegationNote = {
        outcome: 'delegated',
        service,
        identifier: hosted.record.identifier,
        decision,
        attempts: [...attempts, { service, outcome: 'answered' }],
      };
      let hasAnswered = false;
      try {
        claim.isKept = true;
        const events = this.sendTo(recipient, outgoing, referenced);
        for await (const event of this.replies.relay(
          { context, agent, note, task, referenced, messageKey: claim.key },
          events,
        )) {
          hasAnswered = true;
          yield event;
        }
        return;
      } catch (error) {
        if (!(error instanceof AgentFailure) || hasAnswered) throw error;
        claim.isKept = error.mayHaveStarted;
        attempts.push({
          service,
          outcome: error.mayHaveStarted ? 'unknown' : 'not-started',
          reason: error.message,
        });
        if (!error.mayHaveStarted && at + 1 < recipients.length) continue;
        const outcome = error.mayHaveStarted ? 'unknown' : 'not-started';
        yield await this.fail(
          outgoing,
          agent,
          { outcome, service: error.mayHaveStarted ? service : undefined, decision, attempts },
          error,
        );
        return;
      }
    }
  }

  private sendTo(
    { hosted, agent }: Recipient,
    outgoing: Outgoing,
    referenced: DelegatedTask[],
  ): AsyncIterable<StreamResponse> {
    const {
      requester: { caller, token, headers, signal },
      request,
      message,
      task,
      streaming,
    } = outgoing;
    const via = [...outgoing.via, hosted.record.identifier];
    const extensions = headers['a2a-extensions'] ?? headers['x-a2a-extensions'];
    const call = {
      caller,
      token,
      hosted,
      capability: agent.capability,
      trace: headers as TraceContext,
      headers: {
        [VIA_HEADER]: via.join(', '),
        ...(extensions && { 'A2A-Extensions': String(extensions) }),
      },
      // A caller who gives up waiting can ask again with the same `messageId`, and get the answer.
      signal: streaming ? signal : undefined,
    };
    const sent: Message = {
      ...message,
      messageId: upstreamMessageId(message.messageId, outgoing.context),
      contextId: agent.contextId ?? '',
      taskId: task?.upstreamId ?? '',
      referenceTaskIds: referenced.map(({ upstreamId }) => upstreamId!),
      metadata: { ...message.metadata, [DELEGATION_KEY]: { via } },
    };
    return this.agents.send(call, { ...request, tenant: '', message: sent }, streaming);
  }

  /** An error that the agent gave stays an error. So does any failure in a task that the agent has, and that goes on. */
  private async fail(
    { context, task, claim }: Outgoing,
    agent: DelegatedAgent,
    note: DelegationNote,
    failure: AgentFailure,
  ): Promise<StreamResponse> {
    const failed = {
      id: task?.id ?? randomUUID(),
      context,
      state: TaskState.TASK_STATE_FAILED,
      note,
    };
    const isError =
      task?.upstreamId !== undefined ||
      (failure.error !== undefined && note.attempts?.length === 1);
    await this.replies.save({
      context: {
        ...context,
        agent: context.agent ?? (claim.isKept && !isError ? agent : undefined),
      },
      task: task?.upstreamId || (isError && !task) ? undefined : failed,
      message: { key: claim.key, note },
    });
    if (isError) throw failure;
    return eventOf(ownTask(failed));
  }
}
