import { StreamResponse } from '@a2a-js/sdk';
import { CONNECTORS } from '@waypost/connectors';
import { printJson } from '../terminal';
import type { Format } from '../views/show';
import { AnswerPrinter } from './answer-printer';
import type { ChosenCall } from './choose-call';
import type { Connection } from './open-connection';

export interface Conversation {
  context?: string;
  task?: string;
}

/** Sends one message, and prints the answer as it comes. */
export async function messageAgent(
  { iface, text }: Extract<ChosenCall, { protocol: 'a2a' }>,
  { endpoint, fetch }: Connection,
  signal: AbortSignal,
  { json, context: contextId, task: taskId }: Format & Conversation,
): Promise<void> {
  const events = CONNECTORS.a2a.call(
    { iface, endpoint },
    { text, contextId, taskId },
    { fetch, signal },
  );
  const printer = new AnswerPrinter(!json);
  try {
    for await (const event of events) {
      if (json) printJson(StreamResponse.toJSON(event));
      printer.onEvent(event);
    }
  } finally {
    printer.endLine();
  }
  printer.reportTaskState();
}
