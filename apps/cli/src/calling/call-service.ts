import { text } from 'node:stream/consumers';
import { durationMs, isOpen } from '@waypost/model';
import { CommandError, messageOf } from '../exit';
import { connect } from '../remote/connect';
import { findService } from '../remote/find-service';
import { safe, truncate } from '../terminal';
import { authView, labelOf } from '../views/service';
import { show } from '../views/show';
import type { Format } from '../views/show';
import { callOperation } from './call-operation';
import { callTool } from './call-tool';
import { chooseCall, usageOf } from './choose-call';
import type { ChosenCall } from './choose-call';
import { messageAgent } from './message-agent';
import type { Conversation } from './message-agent';
import { openConnection } from './open-connection';
import type { Connection, ConnectionOptions } from './open-connection';

/** The longest that a timer can wait. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

export interface CallOptions extends Format, ConnectionOptions, Conversation {
  protocol?: string;
  timeout: string;
}

type CallRunner<Call> = (
  call: Call,
  connection: Connection,
  signal: AbortSignal,
  options: CallOptions,
) => Promise<void>;

/** Each makes its protocol's call through the connector, and prints the answer. */
const RUNNERS: {
  [Protocol in ChosenCall['protocol']]: CallRunner<Extract<ChosenCall, { protocol: Protocol }>>;
} = {
  a2a: messageAgent,
  mcp: callTool,
  openapi: callOperation,
};

/** A last word of "-" stands for standard input. */
export async function withInput(words: string[]): Promise<string[]> {
  return words.at(-1) === '-' ? words.with(-1, (await text(process.stdin)).trim()) : words;
}

export async function callService(
  typed: string,
  words: string[],
  options: CallOptions,
): Promise<void> {
  const server = await connect();
  const service = await findService(server, typed);
  if (service.quarantine) throw new CommandError(`${safe(labelOf(service))} is quarantined`);
  if (words.length === 0) return show(service, options, () => usageOf(service, options.protocol));
  const call = chooseCall(service, await withInput(words), options.protocol);
  if (!call.iface.endpoint && !options.endpoint) {
    throw new CommandError(`${safe(labelOf(service))} has no public address`, {
      hint: "Give the API's base URL with --endpoint, or declare openapi.publicUrl.",
    });
  }
  const connection = await openConnection(server, service, call.iface, options);
  const signal = AbortSignal.timeout(Math.min(durationMs(options.timeout), MAX_TIMER_MS));
  try {
    const run = RUNNERS[call.protocol] as CallRunner<ChosenCall>;
    await run(call, connection, signal, options);
  } catch (cause) {
    if (cause instanceof CommandError) throw cause;
    const reason = signal.aborted ? `no answer within ${options.timeout}` : messageOf(cause);
    const { auth } = call.iface;
    throw new CommandError(
      `The call to ${safe(connection.endpoint)} failed: ${truncate(reason, 500)}`,
      {
        cause,
        hint:
          isOpen(auth) || options.header
            ? undefined
            : `It asks for ${safe(authView(auth))}. Give credentials with --header.`,
      },
    );
  } finally {
    await connection.close();
  }
}
