import { randomUUID } from 'node:crypto';
import { Message, Task, TaskState } from '@a2a-js/sdk';
import { DELEGATION_KEY } from '@waypost/model';
import type { Candidate, DelegationNote, DelegationOption } from '@waypost/model';
import type { DelegatedTask } from '@waypost/store';
import { oneLine } from '../../platform/one-line';

// What the delegate says itself, where no agent's answer is there to pass on.

const DESCRIPTION_LENGTH = 200;

const TEXTS: Record<DelegationNote['outcome'], (note: DelegationNote) => string[]> = {
  unsure: ({ choices = [] }) => [
    'Nothing has been sent, since it is not clear which agent should take this.',
    ...choices.map((choice, at) => `${at + 1}. ${optionText(choice)}`),
    'Answer with a number or a name, or with "none".',
  ],
  'no-match': ({ near = [] }) => [
    'No agent that you may call does this, so nothing was sent.',
    ...(near.length > 0 ? ['The nearest are:'] : []),
    ...near.map((option) => `- ${optionText(option)}`),
  ],
  'not-started': (note) => [
    'No agent took the message, so it can be sent again.',
    ...attemptLines(note),
  ],
  unknown: (note) => [
    `The outcome is unknown. ${note.service} may have started on the message, so it was not sent again.`,
    ...attemptLines(note),
  ],
  canceled: () => ['Nothing was sent.'],
  delegated: ({ service }) => [`${service} has answered this message. Its answer is not kept.`],
};

export function optionOf({
  serviceId,
  title,
  capability,
  description,
}: Candidate): DelegationOption {
  const shown =
    description && Array.from(oneLine(description)).slice(0, DESCRIPTION_LENGTH).join('');
  return { service: serviceId, title, capability, description: shown };
}

export function ownMessage(
  note: DelegationNote,
  ids: { contextId: string; taskId?: string },
  lines = TEXTS[note.outcome](note),
): Message {
  return Message.fromJSON({
    messageId: randomUUID(),
    ...ids,
    role: 'ROLE_AGENT',
    parts: [
      { text: lines.join('\n'), mediaType: 'text/plain' },
      { data: note, mediaType: 'application/json' },
    ],
    metadata: { [DELEGATION_KEY]: note },
  });
}

/** A task as the store knows it. One that an agent has comes without the agent's words. */
export function ownTask({ id, context, state, note, upstreamId, updatedAt }: DelegatedTask): Task {
  const message =
    note && !upstreamId && state !== TaskState.TASK_STATE_WORKING
      ? ownMessage(note, { contextId: context.id, taskId: id })
      : undefined;
  const status = { state, message, timestamp: updatedAt ?? new Date().toISOString() };
  return {
    ...Task.fromJSON({ id, contextId: context.id, metadata: { [DELEGATION_KEY]: note } }),
    status,
  };
}

function optionText({ service, capability, description }: DelegationOption): string {
  return oneLine(
    service + (capability ? ` (${capability})` : '') + (description ? `: ${description}` : ''),
  );
}

function attemptLines({ attempts = [] }: DelegationNote): string[] {
  return attempts.map(({ service, reason }) => `- ${service}: ${reason}`);
}
