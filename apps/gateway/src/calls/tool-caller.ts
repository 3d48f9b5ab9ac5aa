import type { CallToolResult } from '@modelcontextprotocol/server';
import { Inject, Injectable } from '@nestjs/common';
import { localNameParser, maySee } from '@waypost/catalog';
import { ConnectorError, CONNECTORS } from '@waypost/connectors';
import type { Caller, JsonObject } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import type { Logger } from '@waypost/runtime';
import { callerKeyOf } from '../platform/auth/caller-key';
import { FairShare } from '../platform/http/fair-share';
import { forbidden, HttpError, notFound, tryLater } from '../platform/http/http-error';
import { LOGGER } from '../platform/injection-tokens';
import { StoreMirror } from '../platform/store-mirror';
import type { HostedService } from '../platform/store-mirror';
import { reasonNotToCall } from './call-rules';

export interface ToolCall {
  /** A hosted service's name or identifier. */
  service: string;
  tool: string;
  arguments: JsonObject;
}

const CALL_TIMEOUT_MS = 60_000;
/**
 * A call also uses one of `Throttle`'s slots, which searches need, so slow tools get only a part of
 * those.
 */
const IN_FLIGHT = { shared: 64, reserved: 4 };

/** Calls a hosted service's tool for a caller, with no credential of the caller's or of ours. */
@Injectable()
export class ToolCaller {
  private readonly signedIn = new FairShare(IN_FLIGHT);
  /** Counted separately, so that many addresses cannot crowd out signed-in callers. */
  private readonly anonymous = new FairShare(IN_FLIGHT);

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  async call(input: ToolCall, caller: Caller, signal: AbortSignal): Promise<CallToolResult> {
    const hosted = this.hosted(input.service, caller);
    const reason = reasonNotToCall(hosted.record, hosted.declaration.mcp?.call, input.tool);
    if (reason) throw forbidden(reason);
    const slots = caller.role === 'anonymous' ? this.anonymous : this.signedIn;
    const release = slots.take(callerKeyOf(caller));
    if (!release)
      throw tryLater(503, 'overloaded', 'Too many tool calls are under way; try again shortly');
    try {
      return await this.send(hosted, input, signal);
    } catch (error) {
      if (!(error instanceof ConnectorError)) throw error;
      const { code, message } = error.failure;
      const service = hosted.record.id;
      this.logger.warn({ service, code, reason: message }, 'call_tool failed');
      // The server's own JSON-RPC error helps the caller. Any other may name an internal address.
      throw new HttpError(
        502,
        'upstream-failed',
        code === 'mcp-error' ? message : `${service} did not answer (${code})`,
      );
    } finally {
      release();
    }
  }

  private hosted(reference: string, caller: Caller): HostedService {
    const { domain } = this.mirror.settings.host;
    const hosted = this.mirror.hosted(localNameParser(domain)(reference)?.name ?? reference.trim());
    if (hosted && maySee(caller, hosted.record) && !hosted.record.quarantine) return hosted;
    throw notFound('hosted service');
  }

  private async send(
    { record, declaration, namedBy, upstreams }: HostedService,
    input: ToolCall,
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    const iface = record.interfaces.find(({ protocol }) => protocol === 'mcp');
    const url = declaration.mcp?.url;
    if (!url || !upstreams.mcp) throw notFound('hosted service');
    const outbound = this.outbound.refusing((to) =>
      this.mirror.upstreamOwners.mayRequest(record.id, to.href)
        ? undefined
        : 'That address belongs to another team',
    );
    const { content, structuredContent, isError } = await CONNECTORS.mcp.call(
      {
        endpoint: upstreams.mcp,
        transport: iface?.transport,
        protocolVersions: iface?.protocolVersions,
      },
      { name: input.tool, arguments: input.arguments },
      {
        fetch: outbound.clientFor({ namedBy, url }).fetch,
        version: this.outbound.version,
        timeoutMs: CALL_TIMEOUT_MS,
        signal,
        raw: true,
      },
    );
    return { content, structuredContent, isError } as CallToolResult;
  }
}
