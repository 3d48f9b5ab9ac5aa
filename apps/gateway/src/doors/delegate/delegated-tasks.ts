import { ListTasksResponse, TaskState } from '@a2a-js/sdk';
import type {
  CancelTaskRequest,
  GetTaskRequest,
  ListTasksRequest,
  StreamResponse,
  Task,
} from '@a2a-js/sdk';
import {
  InvalidAgentResponseError,
  RequestMalformedError,
  TaskNotCancelableError,
  TaskNotFoundError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors';
import { Inject, Injectable } from '@nestjs/common';
import { DelegationsRepository } from '@waypost/store';
import type { DelegatedTask } from '@waypost/store';
import { AgentCaller } from '../../calls/agents/agent-caller';
import type { AgentCall } from '../../calls/agents/agent-caller';
import { eventOf, isFinal } from '../../calls/agents/task-events';
import { offsetOf } from '../../platform/http/pages';
import { AgentFinder } from './agent-finder';
import { Dispatcher } from './dispatcher';
import { ownTask } from './own-replies';
import { ReplyRelay, STORABLE_ID } from './reply-relay';
import { ownerKeysOf } from './requester';
import type { Requester } from './requester';

const PAGE_SIZE = { usual: 50, most: 100 };

/** Reads, follows and cancels a caller's tasks, at the agents that have them. */
@Injectable()
export class DelegatedTasks {
  constructor(
    @Inject(DelegationsRepository) private readonly delegations: DelegationsRepository,
    @Inject(AgentFinder) private readonly finder: AgentFinder,
    @Inject(AgentCaller) private readonly agents: AgentCaller,
    @Inject(ReplyRelay) private readonly replies: ReplyRelay,
    @Inject(Dispatcher) private readonly dispatcher: Dispatcher,
  ) {}

  /** Another caller's task is as missing as one that never was. */
  async find({ caller }: Requester, id: string): Promise<DelegatedTask> {
    const [task] = STORABLE_ID.test(id)
      ? await this.delegations.tasks(ownerKeysOf(caller), [id])
      : [];
    if (!task) throw new TaskNotFoundError('There is no such task.');
    return task;
  }

  async get(
    requester: Requester,
    { id, historyLength }: Omit<GetTaskRequest, 'tenant'>,
  ): Promise<Task> {
    const task = await this.find(requester, id);
    if (!task.upstreamId) return ownTask(task);
    const request = { tenant: '', id: task.upstreamId, historyLength };
    return taskIn(
      this.relay(requester, task, (call) =>
        this.agents.ask(call, (client, options) => client.getTask(request, options)),
      ),
    );
  }

  async cancel(requester: Requester, { id, metadata }: CancelTaskRequest): Promise<Task> {
    const task = await this.find(requester, id);
    if (task.isHeld) return ownTask(await this.dispatcher.cancelChoice(task));
    if (!task.upstreamId)
      throw new TaskNotCancelableError('No agent is known to have this task under way.');
    const request = { tenant: '', id: task.upstreamId, metadata };
    return taskIn(
      this.relay(requester, task, (call) =>
        this.agents.ask(call, (client, options) => client.cancelTask(request, options)),
      ),
    );
  }

  async *subscribe(requester: Requester, id: string): AsyncGenerator<StreamResponse> {
    const task = await this.find(requester, id);
    const { upstreamId, state } = task;
    if (isFinal(state))
      throw new UnsupportedOperationError('This task has ended. Read it with GetTask.');
    if (upstreamId)
      yield* this.relay(requester, task, (call) => this.agents.subscribe(call, upstreamId));
    else yield eventOf(ownTask(task));
  }

  /** From the store, and so with the states that were last seen, and with nothing that an agent said. */
  async list({ caller }: Requester, request: ListTasksRequest): Promise<ListTasksResponse> {
    const {
      contextId,
      status,
      pageSize: limit = PAGE_SIZE.usual,
      pageToken,
      statusTimestampAfter: after,
    } = request;
    const updatedAfter = after ? new Date(after) : undefined;
    if (limit < 1 || limit > PAGE_SIZE.most)
      throw new RequestMalformedError(`pageSize must be from 1 to ${PAGE_SIZE.most}.`);
    if (
      status === TaskState.UNRECOGNIZED ||
      Number.isNaN(updatedAfter?.getTime()) ||
      !STORABLE_ID.test(contextId)
    )
      throw new RequestMalformedError(
        'The status, statusTimestampAfter or contextId is not valid.',
      );
    const offset = offsetOf(pageToken || undefined);
    const filter = { contextId: contextId || undefined, state: status || undefined, updatedAfter };
    // Anonymous callers cannot be told apart, so one must name its context.
    const context =
      caller.id === undefined && contextId
        ? await this.delegations.context(ownerKeysOf(caller), contextId)
        : undefined;
    const owner = caller.id ?? context?.callerKey;
    if (owner === undefined) return ListTasksResponse.fromJSON({ pageSize: limit });
    const { tasks, total } = await this.delegations.list(owner, filter, { offset, limit });
    const nextPageToken = offset + limit < total ? String(offset + limit) : '';
    return { tasks: tasks.map(ownTask), nextPageToken, pageSize: limit, totalSize: total };
  }

  private relay(
    { caller, token, signal }: Requester,
    task: DelegatedTask,
    ask: (call: AgentCall) => AsyncIterable<StreamResponse>,
  ): AsyncGenerator<StreamResponse> {
    const [agent, note] = [task.agent!, task.note!];
    const events = ask({ caller, token, signal, hosted: this.finder.holder(agent, caller) });
    return this.replies.relay({ context: task.context, agent, note, task }, events);
  }
}

async function taskIn(events: AsyncIterable<StreamResponse>): Promise<Task> {
  for await (const { payload } of events) if (payload?.$case === 'task') return payload.value;
  throw new InvalidAgentResponseError('The agent answered with no task.');
}
