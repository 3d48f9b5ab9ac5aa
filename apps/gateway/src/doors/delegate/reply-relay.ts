import { createHash } from 'node:crypto';
import { TaskState } from '@a2a-js/sdk';
import type { StreamResponse } from '@a2a-js/sdk';
import { A2AError, InvalidAgentResponseError } from '@a2a-js/sdk/errors';
import { Inject, Injectable } from '@nestjs/common';
import type { DelegationNote } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import { DelegationsRepository } from '@waypost/store';
import type { Answered, DelegatedAgent, DelegatedContext, DelegatedTask } from '@waypost/store';
import { AgentFailure } from '../../calls/agents/agent-failures';
import { eventOf, stateIn } from '../../calls/agents/task-events';
import { LOGGER } from '../../platform/injection-tokens';
import { ownTask } from './own-replies';
import { errorTextForCaller, forCaller, upstreamIdsIn } from './rewrite-ids';

/** Ids are stored, and PostgreSQL's text has no NUL. */
export const STORABLE_ID = /^[^\0\p{Cs}]{0,500}$/u;

/** One exchange with an agent. */
export interface Conversation {
  context: DelegatedContext;
  agent: DelegatedAgent;
  note: DelegationNote;
  /** The task that the caller asked about. One without `upstreamId` takes the agent's new task. */
  task?: DelegatedTask;
  /** The key of the message that is being answered. */
  messageKey?: string;
  /** The other tasks that the caller has referred to. */
  referenced?: DelegatedTask[];
}

/** Passes an agent's events on, and stores where each new id leads before the caller has it. */
@Injectable()
export class ReplyRelay {
  constructor(
    @Inject(DelegationsRepository) private readonly delegations: DelegationsRepository,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async *relay(
    conversation: Conversation,
    events: AsyncIterable<StreamResponse>,
  ): AsyncGenerator<StreamResponse> {
    const { note, referenced = [] } = conversation;
    let { context, agent, task, messageKey } = conversation;
    const known = new Map(referenced.map(({ upstreamId, id }) => [upstreamId, id]));
    for await (const event of withErrorsForCaller(events, conversation)) {
      const upstream = upstreamIdsIn(event);
      if (!Object.values(upstream).every((id) => STORABLE_ID.test(id)))
        throw new InvalidAgentResponseError(
          `${agent.service} answered with an id of more than 500 characters`,
        );
      agent = { ...agent, contextId: agent.contextId ?? (upstream.contextId || undefined) };
      const before = task;
      // A task that began with a choice must end, even if its agent answers with a message alone.
      const endsChoice = task && !task.upstreamId && event.payload?.$case === 'message';
      if (task && endsChoice)
        task = { ...task, agent, note, state: TaskState.TASK_STATE_COMPLETED };
      else if (upstream.taskId && (messageKey || !task))
        task = await this.taskFor({ context, agent, note, task }, upstream.taskId);
      const state = upstream.taskId === task?.upstreamId ? stateIn(event) : undefined;
      if (task && state !== undefined && state !== task.state) task = { ...task, state };
      context = { ...context, agent: context.agent?.contextId ? context.agent : agent };
      if (messageKey || task !== before)
        await this.save({
          context,
          task,
          message: messageKey ? { key: messageKey, note } : undefined,
        });
      messageKey = undefined;

      if (task) known.set(endsChoice ? upstream.taskId : task.upstreamId, task.id);
      const taskId = (id: string): string => known.get(id) ?? derivedId(context, agent, id);
      const rewritten = forCaller(event, { contextId: context.id, taskId }, note);
      if (!task || !endsChoice || rewritten.payload?.$case !== 'message') yield rewritten;
      else {
        const completed = ownTask(task);
        const message = { ...rewritten.payload.value, taskId: task.id };
        yield eventOf({ ...completed, status: { ...completed.status!, message } });
      }
    }
  }

  /** The agent has done its work by now, so its answer is passed on even if the store is away. */
  async save(answered: Answered): Promise<void> {
    await this.delegations
      .save(answered)
      .catch((err: unknown) =>
        this.logger.warn({ err }, 'A delegated task was not saved, and cannot be followed up'),
      );
  }

  private async taskFor(
    { context, agent, note, task }: Conversation,
    upstreamId: string,
  ): Promise<DelegatedTask> {
    if (task?.upstreamId === upstreamId) return task;
    const fresh = { context, agent, note, upstreamId, state: TaskState.TASK_STATE_SUBMITTED };
    if (task && !task.upstreamId) return { ...fresh, id: task.id };
    const stored =
      context.agent &&
      (await this.delegations
        .taskOfAgent(context, agent.service, upstreamId)
        .catch(() => undefined));
    return stored ?? { ...fresh, id: derivedId(context, agent, upstreamId) };
  }
}

async function* withErrorsForCaller(
  events: AsyncIterable<StreamResponse>,
  { context, agent, note, task }: Conversation,
): AsyncGenerator<StreamResponse> {
  try {
    yield* events;
  } catch (failure) {
    if (failure instanceof AgentFailure && failure.error instanceof A2AError) {
      const { error } = failure;
      error.message = errorTextForCaller(
        error.message,
        [
          [task?.upstreamId, task?.id],
          [agent.contextId, context.id],
        ],
        note,
      );
      const { service, decision } = agent;
      Object.assign(error, { metadata: { service, ...(decision && { decision }) } });
    }
    throw failure;
  }
}

function derivedId(
  { callerKey, id }: DelegatedContext,
  { service }: DelegatedAgent,
  upstreamId: string,
): string {
  return createHash('sha256')
    .update(JSON.stringify([callerKey, id, service, upstreamId]))
    .digest('hex')
    .slice(0, 32);
}
