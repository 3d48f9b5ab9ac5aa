import { randomUUID } from 'node:crypto';
import { SendMessageRequest, TaskState } from '@a2a-js/sdk';
import type { StreamResponse } from '@a2a-js/sdk';
import {
  ContentTypeNotSupportedError,
  RequestMalformedError,
  UnsupportedOperationError,
} from '@a2a-js/sdk/errors';
import { Inject, Injectable } from '@nestjs/common';
import type { Caller, DelegationNote, DelegationOption } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import { DelegationsRepository } from '@waypost/store';
import type { DelegatedTask } from '@waypost/store';
import { eventOf } from '../../calls/agents/task-events';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { LOGGER } from '../../platform/injection-tokens';
import { StoreMirror } from '../../platform/store-mirror';
import { Teacher } from '../../routing/teacher';
import { AgentFinder } from './agent-finder';
import { choiceIn, instructionsIn, needIn } from './message-content';
import { MessageSender } from './message-sender';
import type { Outgoing, Recipient } from './message-sender';
import { optionOf, ownMessage, ownTask } from './own-replies';

/** A larger message is not kept while its caller chooses. */
const MAX_HELD_CHARACTERS = { signedIn: 256 * 1024, anonymous: 16 * 1024 };

interface Held {
  request: unknown;
  need: string;
  via: string[];
  claimKey: string;
}

/** Decides where a new message goes: to the agent that has its task or context, to a sure match, or back to its caller. */
@Injectable()
export class Dispatcher {
  constructor(
    @Inject(AgentFinder) private readonly finder: AgentFinder,
    @Inject(MessageSender) private readonly sender: MessageSender,
    @Inject(DelegationsRepository) private readonly delegations: DelegationsRepository,
    @Inject(Teacher) private readonly teacher: Teacher,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async *dispatch(outgoing: Outgoing): AsyncGenerator<StreamResponse> {
    const { requester, request, message, context, task } = outgoing;
    // Once an agent has the context, "2" or "no" answers that agent, and not an abandoned choice.
    const mayChoose = message.contextId !== '' && !context.agent;
    const held = task ?? (mayChoose ? await this.delegations.heldTask(context) : undefined);
    const choice = held?.isHeld ? choiceIn(request, message, held.note?.choices ?? []) : undefined;
    if (held && choice) return yield* this.choose(outgoing, held, choice);
    if (task?.isHeld) return yield eventOf(ownTask(task));
    if (task && !task.upstreamId)
      throw new UnsupportedOperationError(
        'This task takes no more messages. Send one without its taskId.',
      );

    const agent = task ? task.agent : context.agent;
    if (agent)
      return yield* this.sender.send(outgoing, [
        { hosted: this.finder.holder(agent, requester.caller), agent },
      ]);
    const { service } = instructionsIn(request);
    if (typeof service === 'string')
      return yield* this.sender.send(outgoing, [this.recipient({ service }, outgoing)]);
    yield* this.route(outgoing);
  }

  private async *route(outgoing: Outgoing): AsyncGenerator<StreamResponse> {
    const { requester, request, message, context, via } = outgoing;
    const need = needIn(request, message, this.mirror.settings.limits.needCharacters);
    if (!need)
      throw new ContentTypeNotSupportedError(
        'Say in a text part what is needed, so that an agent can be found.',
      );
    const { id: decision, candidates, near } = await this.finder.route(need, requester.caller, via);
    if (candidates.length === 0)
      return yield eventOf(
        ownMessage(
          { outcome: 'no-match', decision, near: near.map(optionOf) },
          { contextId: context.id },
        ),
      );
    if (candidates[0]?.certainty !== 'sure')
      return yield await this.askToChoose(outgoing, need, {
        outcome: 'unsure',
        decision,
        choices: candidates.map(optionOf),
      });
    const sure = candidates.filter(({ certainty }) => certainty === 'sure');
    yield* this.sender.send(
      outgoing,
      sure.map((candidate) => this.recipient(optionOf(candidate), outgoing, decision)),
    );
  }

  private async askToChoose(
    { requester, request, context, via, claim }: Outgoing,
    need: string,
    note: DelegationNote,
  ): Promise<StreamResponse> {
    const message: Held = {
      request: SendMessageRequest.toJSON(request),
      need,
      via,
      claimKey: claim.key,
    };
    if (
      JSON.stringify(message).length >
      MAX_HELD_CHARACTERS[context.signedIn ? 'signedIn' : 'anonymous']
    ) {
      const names = note.choices?.map(({ service }) => service).join(', ');
      const advice = `It is not clear which agent should take this, and the message is too large to keep. Send it again with metadata.waypost.service set to one of: ${names}.`;
      return eventOf(ownMessage(note, { contextId: context.id }, [advice]));
    }
    const task = { id: randomUUID(), context, state: TaskState.TASK_STATE_INPUT_REQUIRED, note };
    await this.delegations.save({
      context,
      task,
      message: { key: claim.key, note },
      held: { message, for: callerKeyOf(requester.caller) },
    });
    claim.isKept = true;
    return eventOf(ownTask(task));
  }

  /** The agent gets the message that waited, and not the answer to the question. */
  private async *choose(
    outgoing: Outgoing,
    task: DelegatedTask,
    choice: DelegationOption | 'none',
  ): AsyncGenerator<StreamResponse> {
    const decision = task.note?.decision;
    if (choice === 'none') return yield eventOf(ownTask(await this.cancelChoice(task)));
    const recipient = this.recipient(choice, outgoing, decision);
    const held = await this.delegations.takeHeld<Held>(task.id, TaskState.TASK_STATE_WORKING, {
      outcome: 'delegated',
      service: choice.service,
      decision,
    });
    if (!held)
      throw new UnsupportedOperationError('An agent has been chosen for this task already.');
    await this.propose(outgoing.requester.caller, held.need, choice);
    const first = SendMessageRequest.fromJSON(held.request);
    const request = {
      ...first,
      configuration: outgoing.request.configuration ?? first.configuration,
    };
    try {
      yield* this.sender.send(
        { ...outgoing, request, message: first.message!, via: held.via, task },
        [recipient],
      );
    } finally {
      if (!outgoing.claim.isKept) await this.delegations.releaseMessage(held.claimKey);
    }
  }

  async cancelChoice(task: DelegatedTask): Promise<DelegatedTask> {
    const [state, note] = [
      TaskState.TASK_STATE_CANCELED,
      { outcome: 'canceled', decision: task.note?.decision },
    ] as const;
    if (await this.delegations.takeHeld(task.id, state, note))
      return { ...task, state, note, updatedAt: undefined };
    throw new UnsupportedOperationError('An agent has been chosen for this task already.');
  }

  /** A choice is one caller's word, whatever its rights. It is no reason to fail the message. */
  private async propose(
    caller: Caller,
    need: string,
    { service, capability }: DelegationOption,
  ): Promise<void> {
    if (caller.role === 'anonymous') return;
    await this.teacher
      .teach(caller, { need, service, capability }, { propose: true })
      .catch((err: unknown) => this.logger.debug({ err }, 'A choice did not become a lesson'));
  }

  private recipient(
    { service, capability }: DelegationOption,
    { requester, via }: Outgoing,
    decision?: string,
  ): Recipient {
    const hosted = this.finder.eligible(service, requester.caller, via);
    if (!hosted)
      throw new RequestMalformedError('No agent of that name can take a message from you.');
    return { hosted, agent: { service, owner: hosted.record.owner, capability, decision } };
  }
}
