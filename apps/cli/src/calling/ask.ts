import { StreamResponse } from '@a2a-js/sdk';
import { CONNECTORS } from '@waypost/connectors';
import { DELEGATION_KEY, delegationNoteSchema, durationMs, hostedIdentifier } from '@waypost/model';
import type { Decision, DelegationNote, Interface } from '@waypost/model';
import { CommandError, markFailed, messageOf } from '../exit';
import { commandLine } from '../invocation';
import { connect, ignoreStatus } from '../remote/connect';
import type { Server } from '../remote/connect';
import { errorPaint, note, printJson, prompt, safe, truncate } from '../terminal';
import { callAdviceView, ownAnswerView } from '../views/delegation';
import { show } from '../views/show';
import type { Format } from '../views/show';
import { AnswerPrinter } from './answer-printer';
import { MAX_TIMER_MS, withInput } from './call-service';
import type { Conversation } from './message-agent';
import { openDoor } from './open-connection';
import type { Connection } from './open-connection';

export interface AskOptions extends Format, Conversation {
  timeout: string;
}

interface Reply {
  note: DelegationNote;
  contextId: string;
  taskId?: string;
}

export async function ask(words: string[], options: AskOptions): Promise<void> {
  const server = await connect();
  const text = (await withInput(words)).join(' ');
  const isNew = !options.context && !options.task;
  // A text that is too long to route here is routed by its start there.
  const decision = isNew
    ? await server.route({ body: { need: text } }).catch(ignoreStatus(400))
    : undefined;
  const door = openDoor(server, '/delegate');
  try {
    if (decision && !(await isForDelegate(server, decision)))
      return showAdvice(decision, text, options);
    if (!(await isOn(door))) {
      const hint = decision?.candidates[0] && callAdviceView(decision, text);
      throw new CommandError('This Waypost does not delegate. Its operator can set a2a.delegate.', {
        hint,
      });
    }
    await converse(door, text, options);
  } finally {
    await door.close();
  }
}

/** Without a match, the delegate may still have one, since it ranks agents alone. */
async function isForDelegate(server: Server, { candidates: [best] }: Decision): Promise<boolean> {
  if (!best) return true;
  const { host } = await server.getSession();
  return (
    best.protocol === 'a2a' && best.identifier === hostedIdentifier(host.domain, best.serviceId)
  );
}

async function isOn({ endpoint, fetch }: Connection): Promise<boolean> {
  const response = await fetch(`${endpoint}/.well-known/agent-card.json`);
  await response.body?.cancel();
  return response.status !== 404;
}

function showAdvice(decision: Decision, text: string, format: Format): void {
  show(decision, format, () => callAdviceView(decision, text));
}

async function converse(door: Connection, text: string, options: AskOptions): Promise<void> {
  let reply = await send(door, text, options);
  while (reply.note.outcome === 'unsure' && reply.taskId) {
    const {
      taskId: task,
      note: { choices = [] },
    } = reply;
    const choice = options.json ? '' : await prompt(`Which one? [1-${choices.length}, or none] `);
    if (!choice) {
      note(`Nothing was sent. To choose: ${safe(commandLine('ask', '--task', task, '1'))}`);
      return markFailed();
    }
    reply = await send(door, choice, { ...options, task, context: undefined });
  }
  if (reply.note.outcome !== 'delegated') markFailed();
}

/** Prints the answer as it comes. */
async function send(
  { endpoint, fetch }: Connection,
  text: string,
  { json, context, task, timeout }: AskOptions,
): Promise<Reply> {
  const iface: Interface = {
    protocol: 'a2a',
    endpoint,
    protocolVersions: ['1.0'],
    auth: { schemes: [] },
    features: { streaming: true },
    capabilities: [],
  };
  const signal = AbortSignal.timeout(Math.min(durationMs(timeout), MAX_TIMER_MS));
  const events = CONNECTORS.a2a.call(
    { iface, endpoint },
    { text, contextId: context, taskId: task },
    { fetch, signal },
  );
  const printer = new AnswerPrinter(!json);
  let reply: Reply | undefined;
  try {
    for await (const event of events) {
      if (json) printJson(StreamResponse.toJSON(event));
      reply = replyIn(event);
      if (reply.note.outcome === 'delegated') printer.onEvent(event);
      else if (!json) note(ownAnswerView(reply.note));
    }
  } catch (cause) {
    const reason = signal.aborted
      ? `There was no answer within ${timeout}. The agent may still be at work.`
      : messageOf(cause);
    throw new CommandError(truncate(reason, 500), { cause });
  } finally {
    printer.endLine();
  }
  if (!reply) throw new CommandError('The delegate gave no answer');
  if (reply.note.outcome === 'delegated' && !json) note(errorPaint.dim(creditOf(reply)));
  printer.reportTaskState();
  return reply;
}

function replyIn({ payload }: StreamResponse): Reply {
  const { metadata, contextId = '' } = payload?.value ?? {};
  const taskId = payload?.$case === 'task' ? payload.value.id : payload?.value.taskId;
  return { note: delegationNoteSchema.parse(metadata?.[DELEGATION_KEY]), contextId, taskId };
}

function creditOf({ note: { service, attempts = [] }, contextId }: Reply): string {
  const skipped = attempts
    .filter(({ outcome }) => outcome !== 'answered')
    .map((one) => one.service);
  const instead = skipped.length > 0 ? `, since ${skipped.join(' and ')} did not take it` : '';
  return safe(`Answered by ${service}${instead}. To go on, add --context ${contextId}`);
}
