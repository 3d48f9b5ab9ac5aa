import { aborted } from 'node:util';
import { Inject, Injectable } from '@nestjs/common';
import { localNameParser, maySee } from '@waypost/catalog';
import { ConnectorError } from '@waypost/connectors';
import type { RelayedAnswer, RelayedCall } from '@waypost/connectors';
import { MINUTE_MS, SECOND_MS } from '@waypost/model';
import type { Caller, JsonObject } from '@waypost/model';
import { messageOf } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import type { Logger } from '@waypost/runtime';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { FairShare } from '../../platform/http/fair-share';
import { forbidden, HttpError, notFound, tryLater } from '../../platform/http/http-error';
import { LOGGER } from '../../platform/injection-tokens';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import type { Credentials } from '../call-credentials';
import { CallGate } from '../call-gate';
import type { GateRequest } from '../call-gate';
import { refuseCall } from '../call-rules';
import { endOfFailure, endOfRefusal } from '../record/call';
import type { CallStart, OpenCall } from '../record/call';
import { endOfMcpAnswer } from '../record/answers';
import { CallRecorder } from '../record/call-recorder';
import { findTool, noSuchTool, reasonNotToCall } from './call-tool-rules';
import { ToolSender } from './tool-sender';

export interface ToolCall {
  /** A hosted service's name or identifier. */
  service: string;
  tool: string;
  /** JSON text, which the service gets as it is. */
  arguments: string;
}

export interface ToolCallContext
  extends
    Pick<CallStart, 'caller' | 'trace' | 'messageTrace'>,
    Pick<RelayedCall, 'onProgress' | 'elicitation' | 'onElicit' | 'continuation'> {
  /** The token with which the caller signed in. */
  token?: string;
  signal: AbortSignal;
}

type Via = 'call_tool' | 'toolset' | 'try';

/** Each report of progress starts it again. */
const CALL_TIMEOUT_MS = 60 * SECOND_MS;
/** For a person to answer a tool's question. */
const INPUT_TIMEOUT_MS = 10 * MINUTE_MS;
const IN_FLIGHT: Record<Via, { shared: number; reserved: number }> = {
  // Each also uses one of `Throttle`'s slots, which searches need, so slow tools get only a part of those.
  call_tool: { shared: 64, reserved: 4 },
  toolset: { shared: 512, reserved: 16 },
  try: { shared: 64, reserved: 4 },
};
const TIMED_OUT: FetchFailure = { code: 'timeout', message: 'The server did not answer in time' };

/** Calls a hosted service's tool for a caller of one of Waypost's own doors. */
@Injectable()
export class ToolCaller {
  /** Anonymous callers have their own, so that many addresses cannot crowd out those signed in. */
  private readonly slots = new Map<`${Via} ${boolean}`, FairShare>();
  private readonly running = new Map<AbortController, GateRequest>();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(CallGate) private readonly gate: CallGate,
    @Inject(ToolSender) private readonly sender: ToolSender,
    @Inject(CallRecorder) private readonly recorder: CallRecorder,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    mirror.onChange(() => {
      for (const [call, request] of this.running)
        if (!gate.stillAdmits(request))
          call.abort(forbidden('The right to this call was taken away'));
    });
  }

  /** For `call_tool`. Gives the JSON text of the tool's result. It rejects with an `HttpError`. */
  async call(input: ToolCall, context: ToolCallContext): Promise<string> {
    return resultOf(await this.relay('call_tool', input, context));
  }

  /** Gives the server's answer. Except for `call_tool`, the door has checked that it offers the tool. */
  async relay(via: Via, input: ToolCall, context: ToolCallContext): Promise<RelayedAnswer> {
    const { caller, token, trace, messageTrace } = context;
    const hosted = this.hosted(input.service, caller);
    const request: GateRequest = {
      caller,
      token,
      hosted,
      protocol: 'mcp',
      tools: [input.tool],
      calls: 1,
    };
    const recorded = this.recorder.start({
      caller,
      service: hosted.record,
      protocol: 'mcp',
      via,
      method: 'tools/call',
      capability: input.tool,
      trace,
      messageTrace,
    });
    const release = this.slotsFor(via, caller).take(callerKeyOf(caller));
    try {
      if (via === 'call_tool') this.requireCallable(request, input.tool);
      if (!release)
        throw tryLater(503, 'overloaded', 'Too many tool calls are under way; try again shortly');
      const credentials = await this.gate.admit(request);
      const answer = await this.send(request, input, credentials, context, recorded);
      recorded.end(endOfMcpAnswer(answer));
      return answer;
    } catch (error) {
      recorded.end(endOfRefusal(error));
      throw error;
    } finally {
      release?.();
    }
  }

  private slotsFor(via: Via, { role }: Caller): FairShare {
    const key = `${via} ${role === 'anonymous'}` as const;
    const slots = this.slots.get(key) ?? new FairShare(IN_FLIGHT[via]);
    this.slots.set(key, slots);
    return slots;
  }

  private hosted(reference: string, caller: Caller): HostedService {
    const { domain } = this.mirror.settings.host;
    const hosted = this.mirror.hosted(localNameParser(domain)(reference)?.name ?? reference.trim());
    if (hosted && maySee(caller, hosted.record) && !hosted.record.quarantine) return hosted;
    throw notFound('hosted service');
  }

  private requireCallable(request: GateRequest, tool: string): void {
    const refusal = refuseCall({ ...request, tool }, this.mirror.settings);
    if (refusal?.code === 'unknown-tool') throw forbidden(noSuchTool(request.hosted.record.id));
    if (refusal) throw refusal;
    const reason = reasonNotToCall(request.hosted, tool);
    if (reason) throw forbidden(reason);
  }

  private async send(
    request: GateRequest,
    { tool: name, arguments: input }: ToolCall,
    credentials: Credentials | undefined,
    { signal, onProgress, elicitation, onElicit, continuation }: ToolCallContext,
    recorded: OpenCall,
  ): Promise<RelayedAnswer> {
    const running = new AbortController();
    let timer: NodeJS.Timeout | undefined;
    const allow = (ms: number): void => {
      clearTimeout(timer);
      if (this.running.has(running)) timer = setTimeout(() => running.abort(TIMED_OUT), ms);
    };
    const leave = (): void =>
      running.abort(new HttpError(499, 'cancelled', 'The call was cancelled'));
    if (signal.aborted) leave();
    signal.addEventListener('abort', leave);
    this.running.set(running, request);
    allow(CALL_TIMEOUT_MS);
    const call: RelayedCall = {
      name,
      arguments: input,
      inputSchema: findTool(request.hosted, name)?.inputSchema,
      trace: recorded.trace,
      onProgress:
        onProgress &&
        ((progress: JsonObject): void => {
          timer?.refresh();
          onProgress(progress);
        }),
      elicitation,
      continuation,
      onElicit:
        onElicit &&
        ((params): Promise<JsonObject> => {
          allow(INPUT_TIMEOUT_MS);
          return untilAborted(onElicit(params), running.signal).finally(() =>
            allow(CALL_TIMEOUT_MS),
          );
        }),
    };
    try {
      return await this.sender.send(request, call, credentials, running.signal);
    } catch (error) {
      const reason: unknown = running.signal.reason;
      if (reason instanceof HttpError) {
        recorded.end({ outcome: 'cancelled' });
        throw reason;
      }
      if (!(error instanceof ConnectorError)) throw error;
      // Otherwise only a handshake's own deadline aborts it.
      const failure =
        running.signal.aborted || error.failure.code === 'aborted' ? TIMED_OUT : error.failure;
      recorded.end(endOfFailure(failure));
      throw this.unanswered(request.hosted.record.id, failure);
    } finally {
      clearTimeout(timer);
      signal.removeEventListener('abort', leave);
      this.running.delete(running);
    }
  }

  /** The cause may name an internal address, so only the log gets it. */
  private unanswered(service: string, { code, message }: FetchFailure): HttpError {
    this.logger.warn({ service, code, reason: message }, 'A tool did not answer');
    return new HttpError(502, 'upstream-failed', `${service} did not answer (${code})`);
  }
}

/** A question that is still open when its call ends counts as dismissed. */
function untilAborted(answer: Promise<JsonObject>, signal: AbortSignal): Promise<JsonObject> {
  return Promise.race([
    answer,
    aborted(signal, answer).then(() => ({ result: { action: 'cancel' } })),
  ]);
}

function resultOf(answer: RelayedAnswer): string {
  if ('error' in answer)
    throw new HttpError(
      502,
      'upstream-failed',
      `The server answered with an error: ${messageOf(answer.error)}`,
    );
  if (answer.result.resultType === 'input_required')
    throw new HttpError(
      502,
      'upstream-failed',
      'The tool asks for more input, which call_tool cannot give',
    );
  return answer.text;
}
