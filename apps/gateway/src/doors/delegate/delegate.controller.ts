import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { Body, Controller, Get, Inject, Options, Post, Res } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { Access, CurrentCaller } from '../../platform/auth/access';
import { tokenOf } from '../../platform/auth/authenticator';
import { Throttle } from '../../platform/auth/throttle';
import { ErrorFormats } from '../../platform/http/error-formats';
import { HttpError } from '../../platform/http/http-error';
import { admitOrigin } from '../../platform/http/origin';
import { whenClosed } from '../../platform/http/when-closed';
import { StoreMirror } from '../../platform/store-mirror';
import { answerJsonRpc, errorAnswer } from '../a2a/json-rpc';
import { jsonRpcErrorFormat } from '../error-formats';
import { EVENT_STREAM_HEADERS, KEEP_ALIVE, KEEP_ALIVE_MS } from '../event-stream';
import { takeOver } from '../mcp/mcp-request';
import { OwnDocuments } from '../own-cards/own-documents';
import { Delegates } from './delegates';

@Controller('delegate')
export class DelegateController {
  constructor(
    @Inject(Delegates) private readonly delegates: Delegates,
    @Inject(OwnDocuments) private readonly own: OwnDocuments,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Throttle) private readonly throttle: Throttle,
    @Inject(ErrorFormats) errorFormats: ErrorFormats,
  ) {
    errorFormats.register('/delegate', jsonRpcErrorFormat);
  }

  /** It acts, so as with MCP, a page of another site may not use its visitors' place in the network. */
  @Post()
  @Access('anonymous')
  async call(
    @Body() body: unknown,
    @CurrentCaller() caller: Caller,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const { request } = reply;
    this.requireOn();
    const cors = admitOrigin(reply, this.mirror.settings);
    if (caller.role === 'anonymous') await this.throttle.countAnonymous(request);
    const left = new AbortController();
    whenClosed(reply.raw, () => left.abort());
    const { headers } = request;
    const delegate = this.delegates.for({
      caller,
      token: tokenOf(request),
      headers,
      signal: left.signal,
    });

    let answer = await answerJsonRpc(body, headers['a2a-version'] as string | undefined, delegate);
    if (isStream(answer)) {
      // What fails before the first event is answered as a plain error.
      const first = await answer.next().catch((error: unknown) => ({ error }));
      if (!('error' in first)) {
        takeOver(reply, cors);
        return writeStream(reply.raw, first, answer, body, left.signal);
      }
      answer = errorAnswer(body, first.error);
    }
    const { status = 200, details } = delegate.refusal ?? {};
    void reply
      .code(status)
      .headers({ 'cache-control': 'no-store', ...details?.headers })
      .send(answer);
  }

  @Options()
  preflight(@Res() reply: FastifyReply): void {
    admitOrigin(reply, this.mirror.settings);
    void reply.code(204).send();
  }

  @Get(['.well-known/agent-card.json', '.well-known/agent.json'])
  agentCard(@Res() reply: FastifyReply): void {
    this.requireOn();
    this.own.document('delegateA2a').send(reply);
  }

  @Get(['', 'ai-card.json'])
  aiCard(@Res() reply: FastifyReply): void {
    this.requireOn();
    this.own.document('delegateAi').send(reply);
  }

  private requireOn(): void {
    if (!this.mirror.settings.a2a.delegate)
      throw new HttpError(
        404,
        'delegation-off',
        'Delegation is off. Set a2a.delegate in waypost.yaml.',
      );
  }
}

function isStream(answer: unknown): answer is AsyncGenerator {
  return typeof answer === 'object' && answer !== null && Symbol.asyncIterator in answer;
}

async function writeStream(
  response: ServerResponse,
  first: IteratorResult<unknown>,
  rest: AsyncGenerator,
  body: unknown,
  left: AbortSignal,
): Promise<void> {
  const write = (message: unknown): boolean =>
    response.write(`data: ${JSON.stringify(message)}\n\n`);
  response.writeHead(200, EVENT_STREAM_HEADERS);
  const keepAlive = setInterval(() => response.write(KEEP_ALIVE), KEEP_ALIVE_MS);
  try {
    for (let next = first; !next.done; next = await rest.next())
      if (!write(next.value)) await once(response, 'drain', { signal: left });
  } catch (error) {
    write(errorAnswer(body, error));
  } finally {
    clearInterval(keepAlive);
    response.end();
    await rest.return(undefined);
  }
}
