import { randomUUID } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import type { ChosenTool } from '@waypost/catalog';
import { isJsonObject, membersOf } from '@waypost/model';
import type { Caller, JsonObject } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import type { FastifyReply } from 'fastify';
import { ToolCaller } from '../../calls/tools/tool-caller';
import type { ToolCallContext } from '../../calls/tools/tool-caller';
import { tokenOf } from '../../platform/auth/authenticator';
import { toHttpError } from '../../platform/http/http-error.filter';
import { bodyTextOf } from '../../platform/http/json-body';
import { whenClosed } from '../../platform/http/when-closed';
import { LOGGER } from '../../platform/injection-tokens';
import { DirectAnswer, objectTextAt } from '../mcp/direct-call';
import type { DirectCall } from '../mcp/direct-call';
import { errorResult } from '../mcp/run-tool';
import { FollowUps } from './follow-ups';
import { elicitationIn, sessionOf } from './toolset-session';

const INVALID_PARAMS = -32602;
const CLIENT_CAPABILITIES = 'io.modelcontextprotocol/clientCapabilities';
/** Of one call, at a time. */
const MAX_OPEN_QUESTIONS = 8;

/** One request to a toolset. */
export interface ToolsetRequest {
  reply: FastifyReply;
  caller: Caller;
  /** The tools that its caller gets. */
  tools: Map<string, ChosenTool>;
  serverInfo: { name: string; title?: string; version: string };
}

/** Passes a toolset's calls to their services, with all that goes back and forth in mid-call. */
@Injectable()
export class ToolsetCalls {
  constructor(
    @Inject(ToolCaller) private readonly toolCaller: ToolCaller,
    @Inject(FollowUps) private readonly followUps: FollowUps,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async answer(call: DirectCall, request: ToolsetRequest): Promise<void> {
    const answer = new DirectAnswer(request.reply.raw, call, request.serverInfo);
    const text = bodyTextOf(request.reply.request);
    const { signal, onProgress } = answer;
    const inMidCall = call.isModern
      ? statelessInput(call, text)
      : this.sessionInput(call, answer, request);
    const input = isJsonObject(call.params.arguments)
      ? (objectTextAt(text, ['params', 'arguments']) ?? '{}')
      : undefined;
    const ended = await this.call(request, call.name, input, {
      messageTrace: call.meta,
      signal,
      onProgress,
      ...inMidCall,
    });
    if ('error' in ended) answer.fail(ended.error);
    else answer.end(ended.result);
  }

  /** Gives the JSON text of a result, or a JSON-RPC error. */
  async call(
    { reply: { request }, caller, tools }: ToolsetRequest,
    name: string,
    input: string | undefined,
    context: Omit<ToolCallContext, 'caller'>,
  ): Promise<{ result: string } | { error: JsonObject }> {
    const chosen = tools.get(name);
    if (!chosen) return { error: { code: INVALID_PARAMS, message: `Unknown tool: ${name}` } };
    if (input === undefined)
      return { error: { code: INVALID_PARAMS, message: 'The arguments must be an object' } };
    const failed = (reason: string): { result: string } => ({
      result: JSON.stringify(errorResult(reason)),
    });
    try {
      const answer = await this.toolCaller.relay(
        'toolset',
        { service: chosen.service, tool: chosen.tool.name, arguments: input },
        {
          caller,
          token: tokenOf(request),
          trace: request.headers as ToolCallContext['trace'],
          ...context,
        },
      );
      if ('error' in answer) return answer;
      if (answer.result.resultType === 'input_required' && !context.continuation)
        return failed('The tool asks for input that this client cannot give');
      return { result: answer.text };
    } catch (error) {
      return failed(toHttpError(error, this.logger).message);
    }
  }

  /** Takes a cancellation or an answer to the call that waits for it. */
  async followUp(message: unknown, { reply, caller }: ToolsetRequest): Promise<void> {
    const session = sessionOf(reply.request.headers['mcp-session-id']);
    if (!session || !isJsonObject(message)) return;
    const { id, method, params, result, error } = message;
    if (method === undefined && typeof id === 'string')
      await this.followUps.deliver(
        keyOf(caller, session.id, 'answer', id),
        result === undefined ? { error } : { result },
      );
    if (method === 'notifications/cancelled' && isJsonObject(params))
      await this.followUps.deliver(keyOf(caller, session.id, 'cancel', params.requestId), {});
  }

  private sessionInput(
    call: DirectCall,
    answer: DirectAnswer,
    { reply, caller }: ToolsetRequest,
  ): Pick<ToolCallContext, 'elicitation' | 'onElicit'> {
    const session = sessionOf(reply.request.headers['mcp-session-id']);
    if (!session) return {};
    const waits = new Set([
      this.followUps.await(keyOf(caller, session.id, 'cancel', call.id), () => answer.cancel()),
    ]);
    whenClosed(reply.raw, () => waits.forEach((end) => end()));
    const onElicit = (params: unknown): Promise<JsonObject> =>
      new Promise((resolve) => {
        if (waits.size > MAX_OPEN_QUESTIONS || reply.raw.closed)
          return resolve({ result: { action: 'cancel' } });
        const id = randomUUID();
        const end = this.followUps.await(keyOf(caller, session.id, 'answer', id), (given) => {
          end();
          waits.delete(end);
          resolve(given);
        });
        waits.add(end);
        answer.send({ id, method: 'elicitation/create', params });
      });
    return session.elicitation ? { elicitation: session.elicitation, onElicit } : {};
  }
}

/** In the stateless revision, a client answers a question by calling again. */
function statelessInput(
  { meta, params }: DirectCall,
  body: string,
): Pick<ToolCallContext, 'elicitation' | 'continuation'> {
  const names = ['inputResponses', 'requestState'].filter((name) => name in params);
  const given = names.length > 0 ? membersOf(membersOf(body).get('params') ?? '{}') : undefined;
  return {
    elicitation: elicitationIn(meta[CLIENT_CAPABILITIES]),
    continuation: names.map((name) => [name, given?.get(name)]),
  };
}

function keyOf(caller: Caller, session: string, kind: 'answer' | 'cancel', id: unknown): string {
  return JSON.stringify([caller.id, session, kind, id]);
}
