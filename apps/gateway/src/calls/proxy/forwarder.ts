import type { IncomingHttpHeaders, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import { sessionCookie } from '@waypost/connectors';
import { failureOf } from '@waypost/outbound';
import type { Logger } from '@waypost/runtime';
import { SecretBox } from '@waypost/store';
import type { FastifyReply } from 'fastify';
import { CallerAddresses } from '../../platform/auth/caller-addresses';
import { HttpError } from '../../platform/http/http-error';
import { LOGGER } from '../../platform/injection-tokens';
import { StoreMirror } from '../../platform/store-mirror';
import { CallCredentials } from '../call-credentials';
import type { Credentials } from '../call-credentials';
import type { GateRequest } from '../call-gate';
import { endOfFailure } from '../record/call';
import type { CallEnd } from '../record/call';
import { guardedBody, isEventStream, passedBody } from './answer-body';
import type { Answer } from './answer-body';
import { answerMemory, HeldBytes } from './bodies/held-bytes';
import { endpointEventRewriter } from './endpoint-event';
import { headersForUpstream } from './headers';
import { LegacyStreams } from './legacy-streams';
import { ProxyCallers } from './proxy-callers';
import { publicHeaders, usesLegacySse } from './proxy-target';
import type { ProxyTarget } from './proxy-target';
import { ProxyTargets } from './proxy-targets';
import { relay, streamedBody } from './relay';
import type { BodyWriter } from './relay';
import type { RequestRecord } from './request-record';
import { messagePathOf, sealMessageUrl, sealSessionId } from './sessions';
import type { Session, SessionState } from './sessions';

/** One request through the proxy. */
export interface ProxiedRequest {
  reply: FastifyReply;
  target: ProxyTarget;
  /** What the upstream is asked for. */
  path: string;
  session?: Session;
  /** Set where Waypost answers for CORS. */
  cors?: Record<string, string>;
  /** Whether the service has rules about its tools. */
  isGuarded: boolean;
  admitted: GateRequest;
  record: RequestRecord;
  credentials?: Credentials;
  /** Absent when it is sent on as it arrives. */
  body?: Buffer;
}

/** The upstream answered 401 to the credentials of `callWith`. */
class CredentialsRefused extends Error {
  constructor(readonly challenge: string | undefined) {
    super('The credentials were refused');
  }
}

/** Sends an admitted request to its service, and the answer to its caller. */
@Injectable()
export class Forwarder {
  private readonly memory = answerMemory();
  private readonly legacyStreams = new LegacyStreams();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ProxyCallers) private readonly callers: ProxyCallers,
    @Inject(ProxyTargets) private readonly targets: ProxyTargets,
    @Inject(CallCredentials) private readonly credentials: CallCredentials,
    @Inject(CallerAddresses) private readonly addresses: CallerAddresses,
    @Inject(SecretBox) private readonly box: SecretBox,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async forward(proxied: ProxiedRequest): Promise<void> {
    const { reply, target, session, record } = proxied;
    const stream = this.legacyStreams.get(target.name, session?.path);
    if (stream) record.awaitOn(stream.pending);
    const held = new HeldBytes(this.memory, target.name);
    try {
      const ended = await this.sendWithCredentials(proxied, held);
      const { statusCode: status } = reply.raw;
      // After these redirects, the caller makes its call again.
      if (status === 307 || status === 308) return;
      record.end(ended === 'left' ? { outcome: 'cancelled' } : endOfStatus(status));
    } catch (error) {
      const isOwn = error instanceof HttpError;
      record.end(
        isOwn ? { outcome: 'error', errorType: error.code } : endOfFailure(failureOf(error)),
      );
      const told = isOwn ? error : this.unanswered(target, error);
      if (!reply.raw.headersSent) throw told;
      // Ending it cleanly would pass a cut answer off as a whole one.
      reply.raw.destroy();
    } finally {
      held.clear();
    }
  }

  /** Gives a JSON-RPC answer in the server's place. */
  answerInstead(
    { reply, target, session }: ProxiedRequest,
    { status, body }: { status: number; body: string },
  ): void {
    const stream = status === 200 ? this.legacyStreams.get(target.name, session?.path) : undefined;
    stream?.response.write(`event: message\ndata: ${body}\n\n`);
    // A client of HTTP+SSE reads the body of its POST only when the status is an error.
    const legacyStatus = stream ? 202 : 400;
    void reply
      .code(usesLegacySse(target) ? legacyStatus : status)
      .type('application/json')
      .send(stream ? undefined : body);
  }

  /** A 401 comes before any work, so a request whose token is refused is sent once more with a new one. */
  private async sendWithCredentials(
    proxied: ProxiedRequest,
    held: HeldBytes,
    mayRetry = true,
  ): Promise<'whole' | 'left'> {
    try {
      return await this.send(proxied, held);
    } catch (error) {
      if (!(error instanceof CredentialsRefused)) throw error;
      const value = mayRetry && proxied.credentials?.token;
      if (value)
        proxied.credentials = await this.credentials.for(proxied.admitted, {
          value,
          challenge: error.challenge,
        });
      if (value) return this.sendWithCredentials(proxied, held, false);
      throw this.credentials.refusedBy(proxied.target.name);
    }
  }

  private send(proxied: ProxiedRequest, held: HeldBytes): Promise<'whole' | 'left'> {
    const { reply, target, path, record } = proxied;
    const { raw: request, method } = reply.request;
    const body = proxied.body ?? streamedBody(request, reply.raw);
    if (!proxied.body) record.startWhenRead();
    return relay({
      response: reply.raw,
      dispatcher: target.dispatcher,
      upstream: {
        origin: target.upstream.origin,
        path,
        method,
        headers: this.headersFor(proxied),
        body,
      },
      answer: (status, headers) => this.writerFor(proxied, status, headers, held),
    });
  }

  private headersFor(proxied: ProxiedRequest): IncomingHttpHeaders {
    const {
      reply: { request },
      target,
    } = proxied;
    const headers = headersForUpstream(request.headers, {
      callerAddress: this.addresses.of(request),
      publicUrl: target.publicUrl,
      auth: target.iface.auth,
      credentials: proxied.credentials?.headers,
      session: proxied.session,
      isOwnToken: this.callers.isOwnToken,
    });
    // The origin has been checked here, and a backend knows only its own.
    if (proxied.cors) delete headers.origin;
    // These answers must be read as they pass.
    if (proxied.isGuarded || usesLegacySse(target)) headers['accept-encoding'] = 'identity';
    return Object.assign(headers, proxied.record.trace);
  }

  private writerFor(
    proxied: ProxiedRequest,
    status: number,
    given: IncomingHttpHeaders,
    held: HeldBytes,
  ): BodyWriter {
    const { reply, target, path, record, isGuarded } = proxied;
    if (status === 401 && proxied.credentials)
      throw new CredentialsRefused(given['www-authenticate']);
    const headers = publicHeaders(target, { path, status }, given);
    if (
      isGuarded &&
      headers.location &&
      status < 400 &&
      headers.location.split('?')[0] !== target.endpoint
    )
      throw new HttpError(
        502,
        'unreadable-answer',
        'The service redirects to an address where its rules do not apply',
      );
    if (proxied.cors && reply.request.headers.origin) replaceCors(headers, proxied.cors);
    this.sealSession(proxied, given, headers);
    const isStream = isEventStream(given);
    const isLegacyStream = isStream && usesLegacySse(target);
    if (isStream) headers['x-accel-buffering'] = 'no';
    if (isLegacyStream) delete headers['content-length'];

    const answer: Answer = {
      status,
      headers,
      held,
      // A 5xx is a failure, whatever its body says.
      onMessage:
        isLegacyStream || (record.awaitsAnswer && status < 500)
          ? record.pending.onMessage
          : undefined,
      begin: (): ServerResponse => {
        reply.hijack();
        reply.raw.writeHead(status, headers);
        // A stream's first event may be far off, and clients wait for the headers.
        if (isStream) reply.raw.flushHeaders();
        return reply.raw;
      },
    };
    const { protocol } = proxied.admitted;
    const writer = isGuarded
      ? guardedBody(answer, {
          rules: () => this.targets.toolRules({ name: target.name, protocol }),
          limits: this.mirror.settings.limits,
        })
      : passedBody(answer);
    return isLegacyStream ? this.withMessageUrl(proxied, given, writer) : writer;
  }

  private sealSession(
    proxied: ProxiedRequest,
    given: IncomingHttpHeaders,
    headers: OutgoingHttpHeaders,
  ): void {
    const { reply, target, session } = proxied;
    const [id, sent] = [given['mcp-session-id'], reply.request.headers['mcp-session-id']];
    if (target.iface.protocol !== 'mcp' || typeof id !== 'string' || id === sent) return;
    headers['mcp-session-id'] =
      id === session?.id ? sent : sealSessionId(this.box, target, id, stateOf(proxied, given));
  }

  private withMessageUrl(
    proxied: ProxiedRequest,
    given: IncomingHttpHeaders,
    writer: BodyWriter,
  ): BodyWriter {
    const { reply, target, record } = proxied;
    const rewrite = endpointEventRewriter((url) => {
      const path = messagePathOf(target, url);
      this.legacyStreams.add(target.name, path, { response: reply.raw, pending: record.pending });
      return sealMessageUrl(this.box, target, { path, ...stateOf(proxied, given) });
    });
    return {
      write: (chunk) => writer.write(rewrite(chunk)),
      end() {
        record.pending.endAll({ outcome: 'failed', errorType: 'connection-reset' });
        writer.end();
      },
    };
  }

  /** The cause may name an internal address, so only the log gets it. */
  private unanswered({ name }: ProxyTarget, error: unknown): HttpError {
    const { code, message } = failureOf(error);
    this.logger.warn({ service: name, code, reason: message }, 'An upstream did not answer');
    return new HttpError(
      code === 'timeout' ? 504 : 502,
      'upstream-failed',
      `${name} did not answer (${code})`,
    );
  }
}

function stateOf(
  { credentials, admitted }: ProxiedRequest,
  given: IncomingHttpHeaders,
): SessionState {
  return {
    cookie: sessionCookie(undefined, given['set-cookie']),
    callerId: credentials && admitted.caller.id,
  };
}

function endOfStatus(status: number): CallEnd {
  return { outcome: status >= 500 ? 'failed' : status >= 300 ? 'error' : 'ok', status };
}

function replaceCors(headers: OutgoingHttpHeaders, cors: Record<string, string>): void {
  for (const name of Object.keys(headers)) {
    if (name.startsWith('access-control-')) delete headers[name];
  }
  const vary = [headers.vary ?? [], cors.vary ?? []].flat();
  Object.assign(headers, cors, vary.length > 0 && { vary: vary.join(', ') });
}
