import { createHash } from 'node:crypto';
import { Inject, Injectable } from '@nestjs/common';
import { ConnectorError, RelaySession } from '@waypost/connectors';
import type { RelayedAnswer, RelayedCall } from '@waypost/connectors';
import { SECOND_MS } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { notFound } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import { CallCredentials } from '../call-credentials';
import type { Credentials } from '../call-credentials';
import type { GateRequest } from '../call-gate';
import { mcpInterfaceOf } from './call-tool-rules';
import { SessionPool } from './session-pool';

const HANDSHAKE_MS = 30 * SECOND_MS;

/** Sends an admitted call in its caller's session. It sends again only what the server turned away unread. */
@Injectable()
export class ToolSender {
  private readonly digests = new WeakMap<HostedService, string>();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(SessionPool) private readonly pool: SessionPool,
    @Inject(CallCredentials) private readonly credentials: CallCredentials,
  ) {}

  /** It rejects with a `ConnectorError`, or with an `HttpError` when there are no good credentials. */
  async send(
    request: GateRequest,
    call: RelayedCall,
    first: Credentials | undefined,
    signal: AbortSignal,
  ): Promise<RelayedAnswer> {
    for (let credentials = first; ;) {
      try {
        return await this.sendInSession(request, call, credentials, signal);
      } catch (error) {
        if (!credentials || !(error instanceof ConnectorError) || error.failure.status !== 401)
          throw error;
        if (credentials !== first || !credentials.token)
          throw this.credentials.refusedBy(request.hosted.record.id);
        credentials = await this.credentials.for(request, {
          value: credentials.token,
          challenge: error.failure.challenge,
        });
      }
    }
  }

  private async sendInSession(
    request: GateRequest,
    call: RelayedCall,
    credentials: Credentials | undefined,
    signal: AbortSignal,
    mayReopen = true,
  ): Promise<RelayedAnswer> {
    const { caller, hosted } = request;
    const { record, declaration, namedBy, upstreams } = hosted;
    const [url, endpoint] = [declaration.mcp?.url, upstreams.mcp];
    if (!url || !endpoint) throw notFound('hosted service');
    const client = this.outbound.clientFor(
      { namedBy, url, headers: credentials?.headers },
      this.mirror.requestRule(record.id),
    );
    const { transport, protocolVersions } = mcpInterfaceOf(hosted) ?? {};
    // An older server learns in the handshake whether it may ask for input.
    const elicitation = call.onElicit && call.elicitation;
    const lease = await this.pool.lease({
      key: `${this.digestOf(hosted)} ${JSON.stringify(elicitation)} ${caller.id ?? ''}`,
      // An address may stand for many anonymous callers.
      isOneCaller: caller.id !== undefined,
      client,
      // Other calls may wait for it, so the one that began it cannot cancel it.
      open: () =>
        RelaySession.open(
          { endpoint, transport, protocolVersions },
          {
            client,
            elicitation,
            signal: AbortSignal.timeout(HANDSHAKE_MS),
            version: this.outbound.version,
            maxBytes: this.mirror.settings.limits.documentBytes,
          },
        ),
    });
    try {
      const answer = await lease.session.callTool(call, { client, signal });
      if (!lease.isReused || !mayReopen || !isOfOtherRevision(answer)) return answer;
      lease.discard();
    } catch (error) {
      const { code, status } = error instanceof ConnectorError ? error.failure : {};
      const isUnread = code === 'session-lost' || status === 400 || status === 404;
      if (isUnread) lease.discard();
      if (!isUnread || !lease.isReused || !mayReopen) throw error;
    } finally {
      lease.release();
    }
    return this.sendInSession(request, call, credentials, signal, false);
  }

  /** A session outlives a change of health, but not one of owner, address, dialect or credentials. */
  private digestOf(hosted: HostedService): string {
    let digest = this.digests.get(hosted);
    if (digest) return digest;
    const { record, upstreams, callRules } = hosted;
    const { transport, protocolVersions } = mcpInterfaceOf(hosted) ?? {};
    const parts = [
      record.id,
      record.owner,
      upstreams.mcp,
      transport,
      protocolVersions,
      callRules.credentials.mcp,
    ];
    digest = createHash('sha256').update(JSON.stringify(parts)).digest('base64');
    this.digests.set(hosted, digest);
    return digest;
  }
}

/** The server has been replaced by one that does not speak the session's revision. */
function isOfOtherRevision(answer: RelayedAnswer): boolean {
  return 'error' in answer && answer.error.code === -32022;
}
