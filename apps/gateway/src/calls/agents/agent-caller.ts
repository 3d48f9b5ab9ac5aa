import { TaskState } from '@a2a-js/sdk';
import type { SendMessageRequest, StreamResponse, Task } from '@a2a-js/sdk';
import type { Client, RequestOptions } from '@a2a-js/sdk/client';
import { Inject, Injectable } from '@nestjs/common';
import { agentClient } from '@waypost/connectors';
import type { Caller } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import type { Fetch } from '@waypost/outbound';
import type { Logger } from '@waypost/runtime';
import { forbidden, HttpError } from '../../platform/http/http-error';
import { LOGGER } from '../../platform/injection-tokens';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import { CallCredentials } from '../call-credentials';
import type { Credentials } from '../call-credentials';
import { CallGate } from '../call-gate';
import type { GateRequest } from '../call-gate';
import type { CallEnd, OpenCall, TraceContext } from '../record/call';
import { CallRecorder } from '../record/call-recorder';
import { agentFailureOf } from './agent-failures';
import type { Progress } from './agent-failures';
import { a2aInterfaceOf } from './agent-rules';
import { eventsOf, isRunning, stateIn, streamByPolling } from './task-events';

/** One request to a hosted agent, on a caller's behalf. */
export interface AgentCall {
  caller: Caller;
  /** The token with which the caller signed in. */
  token?: string;
  hosted: HostedService;
  /** Default: `delegate`. */
  via?: 'delegate' | 'try';
  capability?: string;
  trace?: TraceContext;
  headers?: Record<string, string>;
  /** Aborts when the caller leaves. */
  signal?: AbortSignal;
  /** From `AbortSignal.timeout`. A call that passes it has failed, and was not cancelled. */
  deadline?: AbortSignal;
}

type Run = (client: Client, options: RequestOptions) => AsyncIterable<StreamResponse>;

/** Sends requests to hosted agents, by the rules for every call. Each method fails with an `AgentFailure`. */
@Injectable()
export class AgentCaller {
  private readonly running = new Map<AbortController, GateRequest>();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(CallGate) private readonly gate: CallGate,
    @Inject(CallCredentials) private readonly credentials: CallCredentials,
    @Inject(CallRecorder) private readonly recorder: CallRecorder,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    mirror.onChange(() => {
      for (const [call, request] of this.running)
        if (!gate.stillAdmits(request))
          call.abort(forbidden('The right to this call was taken away'));
    });
  }

  /** Without `streaming`, it yields the one answer. */
  send(
    call: AgentCall,
    request: SendMessageRequest,
    streaming: boolean,
  ): AsyncGenerator<StreamResponse> {
    const { caller, hosted, via = 'delegate', capability, trace } = call;
    const method = streaming ? 'SendStreamingMessage' : 'SendMessage';
    const recorded = this.recorder.start({
      caller,
      service: hosted.record,
      protocol: 'a2a',
      via,
      method,
      capability,
      trace,
    });
    const run: Run = (client, options) => {
      if (!streaming) return eventsOf(client.sendMessage(request, options));
      if (canStream(hosted)) return client.sendMessageStream(request, options);
      const configuration = {
        acceptedOutputModes: [],
        taskPushNotificationConfig: undefined,
        ...request.configuration,
        returnImmediately: true,
      };
      return streamByPolling(
        client,
        client.sendMessage({ ...request, configuration }, options),
        options,
      );
    };
    return this.exchange(call, run, recorded);
  }

  subscribe(call: AgentCall, id: string): AsyncGenerator<StreamResponse> {
    const request = { tenant: '', id };
    return this.exchange(call, (client, options) =>
      canStream(call.hosted)
        ? client.resubscribeTask(request, options)
        : streamByPolling(client, client.getTask(request, options), options),
    );
  }

  /** Reads or cancels a task, and yields it. */
  ask(
    call: AgentCall,
    request: (client: Client, options: RequestOptions) => Promise<Task>,
  ): AsyncGenerator<StreamResponse> {
    return this.exchange(call, (client, options) => eventsOf(request(client, options)));
  }

  private async *exchange(
    call: AgentCall,
    run: Run,
    recorded?: OpenCall,
  ): AsyncGenerator<StreamResponse> {
    const { caller, token, hosted } = call;
    const request: GateRequest = {
      caller,
      token,
      hosted,
      protocol: 'a2a',
      tools: [],
      calls: recorded ? 1 : 0,
    };
    const running = new AbortController();
    const leave = (): void => running.abort(new HttpError(499, 'cancelled', 'The caller left'));
    if (call.signal?.aborted) leave();
    call.signal?.addEventListener('abort', leave);
    const expire = (): void => running.abort(call.deadline?.reason);
    call.deadline?.addEventListener('abort', expire);
    this.running.set(running, request);
    const progress: Progress = { wasSent: false, hasAnswered: false };
    let end: CallEnd = { outcome: 'cancelled' };
    try {
      const fetch = this.fetchFor(request, await this.gate.admit(request), progress);
      const client = await agentClient(
        { iface: a2aInterfaceOf(hosted)!, endpoint: hosted.upstreams.a2a! },
        fetch,
      );
      const serviceParameters = { ...call.headers, ...recorded?.trace };
      running.signal.throwIfAborted();
      for await (const event of run(client, { signal: running.signal, serviceParameters })) {
        progress.hasAnswered = true;
        end = endOf(event, end);
        yield event;
      }
      if (!progress.hasAnswered) throw new Error('The stream ended with no event');
      if (end.outcome === 'cancelled') end = { outcome: 'ok' };
    } catch (error) {
      const failure = agentFailureOf(running.signal.reason ?? error, progress);
      ({ end } = failure);
      // The cause may name an internal address, or quote the answer, so the log gets only its kind.
      if (!failure.error)
        this.logger.warn(
          { service: hosted.record.id, reason: failure.message },
          'An agent did not answer',
        );
      throw failure;
    } finally {
      recorded?.end(end);
      call.signal?.removeEventListener('abort', leave);
      call.deadline?.removeEventListener('abort', expire);
      this.running.delete(running);
      running.abort();
    }
  }

  /** A 401 comes before any work, so a request whose token is refused is sent once more with a new one. */
  private fetchFor(
    request: GateRequest,
    first: Credentials | undefined,
    progress: Progress,
  ): Fetch {
    const { record, declaration, namedBy } = request.hosted;
    let credentials = first;
    const send: Fetch = async (input, init) => {
      const grant = { namedBy, url: declaration.a2a!.url, headers: credentials?.headers };
      Object.assign(progress, { wasSent: true, status: undefined });
      const response = await this.outbound
        .clientFor(grant, this.mirror.requestRule(record.id))
        .fetch(input, init);
      progress.status = response.status;
      return response;
    };
    return async (input, init) => {
      const response = await send(input, init);
      if (response.status !== 401 || !credentials?.token) return response;
      await response.body?.cancel();
      const challenge = response.headers.get('www-authenticate') ?? undefined;
      credentials = await this.credentials.for(request, { value: credentials.token, challenge });
      return send(input, init);
    };
  }
}

function canStream(hosted: HostedService): boolean {
  return a2aInterfaceOf(hosted)?.features.streaming === true;
}

/** While its task still runs, a call that ends has been left. */
function endOf(event: StreamResponse, before: CallEnd): CallEnd {
  const state = stateIn(event);
  if (state === TaskState.TASK_STATE_FAILED || state === TaskState.TASK_STATE_REJECTED)
    return { outcome: 'error', errorType: 'task_failed' };
  const goesOn = event.payload?.$case !== 'message' && (state === undefined || isRunning(state));
  return goesOn ? before : { outcome: 'ok' };
}
