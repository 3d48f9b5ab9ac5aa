import { randomUUID } from 'node:crypto';
import { SendMessageRequest } from '@a2a-js/sdk';
import { Controller, Inject } from '@nestjs/common';
import { maySee } from '@waypost/catalog';
import { isReadOnly, MAX_TRIAL_TEXT, SECOND_MS } from '@waypost/model';
import type { Caller, CallProtocol, TrialOptions, TrialResult } from '@waypost/model';
import { AgentCaller } from '../../calls/agents/agent-caller';
import type { AgentCall } from '../../calls/agents/agent-caller';
import { AgentFailure } from '../../calls/agents/agent-failures';
import { a2aInterfaceOf } from '../../calls/agents/agent-rules';
import { refuseCall } from '../../calls/call-rules';
import { endOfRefusal } from '../../calls/record/call';
import { CallRecorder } from '../../calls/record/call-recorder';
import { findTool, mcpInterfaceOf } from '../../calls/tools/call-tool-rules';
import { ToolCaller } from '../../calls/tools/tool-caller';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { FairShare } from '../../platform/http/fair-share';
import { forbidden, found, HttpError, notFound, tryLater } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';
import { agentAnswerOf, toolAnswerOf } from './answer-text';
import type { Answer } from './answer-text';
import { reasonNotToTryAgent, reasonNotToTryTool } from './trial-rules';

const AGENT_SECONDS = 60;

/** One call to a hosted service by a person, who reads the answer. */
@Controller()
export class TrialsController {
  private readonly messageSlots = new FairShare({ shared: 64, reserved: 4 });

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ToolCaller) private readonly tools: ToolCaller,
    @Inject(AgentCaller) private readonly agents: AgentCaller,
    @Inject(CallRecorder) private readonly recorder: CallRecorder,
  ) {}

  @Handles('getTrialOptions')
  options({ caller, id }: Input<'getTrialOptions'>): TrialOptions {
    const { settings } = this.mirror;
    const hosted = this.hosted(caller, id);
    const refusalOf = (protocol: CallProtocol, tool?: string): string | undefined =>
      refuseCall({ caller, hosted, protocol, tool }, settings)?.message;
    const tools = mcpInterfaceOf(hosted)?.capabilities.filter(({ kind }) => kind === 'tool') ?? [];
    return {
      tools: tools.map((tool) => ({
        name: tool.name,
        refusal: refusalOf('mcp', tool.name) ?? reasonNotToTryTool(caller, hosted, tool, settings),
      })),
      agent: a2aInterfaceOf(hosted) && {
        refusal: refusalOf('a2a') ?? reasonNotToTryAgent(caller, hosted, settings),
      },
    };
  }

  @Handles('tryTool', { callsService: true })
  tool({ caller, id, body, callContext }: Input<'tryTool'>): Output<'tryTool'> {
    const hosted = this.hosted(caller, id);
    const tool = found(findTool(hosted, body.tool), 'tool');
    const reason = reasonNotToTryTool(caller, hosted, tool, this.mirror.settings);
    if (reason) throw this.refuse(caller, hosted, 'mcp', reason, tool.name);
    if (!body.confirmed && !isReadOnly(tool)) {
      const message = `${tool.name} is not marked read-only, so its call must be confirmed`;
      throw new HttpError(409, 'needs-confirmation', message);
    }
    const call = { service: id, tool: tool.name, arguments: body.arguments };
    return resultOf(async () =>
      toolAnswerOf(await this.tools.relay('try', call, { caller, ...callContext() })),
    );
  }

  @Handles('tryMessage', { callsService: true })
  message({ caller, id, body, callContext }: Input<'tryMessage'>): Output<'tryMessage'> {
    const hosted = this.hosted(caller, id);
    found(a2aInterfaceOf(hosted), 'agent');
    const reason = reasonNotToTryAgent(caller, hosted, this.mirror.settings);
    if (reason) throw this.refuse(caller, hosted, 'a2a', reason);
    const release = this.messageSlots.take(callerKeyOf(caller));
    if (!release)
      throw tryLater(503, 'overloaded', 'Too many messages are under way; try again shortly');
    const call = { caller, hosted, via: 'try', ...callContext() } as const;
    return resultOf(() => this.send(call, body.message)).finally(release);
  }

  /** It names no context or task, since the agent cannot tell whose those are. */
  private async send(call: AgentCall, text: string): Promise<Answer> {
    const { id } = call.hosted.record;
    const message = { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text }] };
    const deadline = AbortSignal.timeout(AGENT_SECONDS * SECOND_MS);
    try {
      const request = SendMessageRequest.fromJSON({ message });
      let answer: Answer = { isError: false, text: '' };
      for await (const { payload } of this.agents.send({ ...call, deadline }, request, false)) {
        if (payload?.$case === 'message' || payload?.$case === 'task')
          answer = agentAnswerOf(payload.value);
      }
      return answer;
    } catch (failure) {
      if (!(failure instanceof AgentFailure)) throw failure;
      const { error, mayHaveStarted } = failure;
      if (error instanceof HttpError && !deadline.aborted) throw error;
      if (error && !deadline.aborted) return { isError: true, text: error.message };
      const why = deadline.aborted ? `It took more than ${AGENT_SECONDS} s` : failure.message;
      const doubt = mayHaveStarted ? ' It may have acted on the message.' : '';
      throw new HttpError(502, 'upstream-failed', `${id} gave no result. ${why}.${doubt}`);
    }
  }

  private hosted(caller: Caller, id: string): HostedService {
    const hosted = this.mirror.hosted(id);
    if (hosted && maySee(caller, hosted.record) && !hosted.record.quarantine) return hosted;
    throw notFound('hosted service');
  }

  private refuse(
    caller: Caller,
    { record }: HostedService,
    protocol: CallProtocol,
    reason: string,
    capability?: string,
  ): HttpError {
    const error = forbidden(reason);
    const method = protocol === 'mcp' ? 'tools/call' : 'SendMessage';
    this.recorder
      .start({ caller, service: record, protocol, via: 'try', method, capability })
      .end(endOfRefusal(error));
    return error;
  }
}

async function resultOf(call: () => Promise<Answer>): Promise<TrialResult> {
  const startedAt = performance.now();
  const { text, ...answer } = await call();
  return {
    ...answer,
    text: text.slice(0, MAX_TRIAL_TEXT).toWellFormed(),
    truncated: text.length > MAX_TRIAL_TEXT,
    ms: Math.round(performance.now() - startedAt),
  };
}
