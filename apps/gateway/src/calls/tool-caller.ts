import { Inject, Injectable } from '@nestjs/common';
import type { CallToolResult } from '@modelcontextprotocol/server';
import { connectMcp, McpError } from '@waypost/connectors';
import { Outbound } from '@waypost/outbound';
import { claimsOn, maySee } from '@waypost/catalog';
import type { Caller } from '@waypost/model';
import { shareOf } from '../platform/auth/anonymous';
import { Backends } from '../platform/backends';
import { Directory } from '../platform/directory';
import type { HostedService } from '../platform/directory';
import { FairShare } from '../platform/http/fair-share';
import { forbidden, notFound, Refusal, tryLater } from '../platform/http/refusal';
import { reasonNotToCall } from './call-rules';
import type { CallInput } from '../doors/mcp/tools';

const CALL_TIMEOUT_MS = 60_000;
/** A call holds one of the places that searches need, so slow tools may not take them all. */
const UNDER_WAY = { shared: 64, reserved: 4 };

/** Calls a hosted service's tool for a caller, with no credential of the caller's or of ours. */
@Injectable()
export class ToolCaller {
  private readonly signedIn = new FairShare(UNDER_WAY);
  /** Apart, so that many addresses cannot crowd out those signed in. */
  private readonly anonymous = new FairShare(UNDER_WAY);

  constructor(
    @Inject(Directory) private readonly directory: Directory,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(Backends) private readonly backends: Backends,
  ) {}

  async call(input: CallInput, caller: Caller, signal: AbortSignal): Promise<CallToolResult> {
    const hosted = this.hosted(input.service, caller);
    const reason = reasonNotToCall(hosted.record, hosted.declaration.mcp?.call, input.tool);
    if (reason) throw forbidden(reason);
    const places = caller.role === 'anonymous' ? this.anonymous : this.signedIn;
    const leave = places.take(shareOf(caller));
    if (!leave)
      throw tryLater(503, 'overloaded', 'Too many tool calls are under way; try again shortly');
    try {
      return await this.send(hosted, input, signal);
    } catch (error) {
      if (!(error instanceof McpError)) throw error;
      const { code, message } = error.miss;
      const service = hosted.record.id;
      this.backends.logger.warn({ service, code, reason: message }, 'call_tool failed');
      // The server's own JSON-RPC error helps the caller. Any other may name an internal address.
      throw new Refusal(
        502,
        'upstream-failed',
        code === 'mcp-error' ? message : `${service} did not answer (${code})`,
      );
    } finally {
      leave();
    }
  }

  private hosted(reference: string, caller: Caller): HostedService {
    const { domain } = this.directory.settings.host;
    const hosted = this.directory.hosted(claimsOn(domain)(reference)?.name ?? reference.trim());
    if (hosted && maySee(caller, hosted.record) && !hosted.record.quarantine) return hosted;
    throw notFound('hosted service');
  }

  private async send(
    { record, declaration, namedBy, upstreams }: HostedService,
    input: CallInput,
    signal: AbortSignal,
  ): Promise<CallToolResult> {
    const iface = record.interfaces.find(({ protocol }) => protocol === 'mcp');
    const url = declaration.mcp?.url;
    if (!url || !upstreams.mcp) throw notFound('hosted service');
    const outbound = this.outbound.refusing((to) =>
      this.directory.claims.mayRequest(record.id, to.href)
        ? undefined
        : 'That address belongs to another team',
    );
    const session = await connectMcp(upstreams.mcp, {
      fetch: outbound.clientFor({ namedBy, url }).fetch,
      version: this.outbound.version,
      transport: iface?.transport,
      protocolVersions: iface?.protocolVersions,
      timeoutMs: CALL_TIMEOUT_MS,
      signal,
    });
    try {
      const {
        content = [],
        structuredContent,
        isError,
      } = await session.request('tools/call', {
        name: input.tool,
        arguments: input.arguments,
      });
      return { content, structuredContent, isError } as CallToolResult;
    } finally {
      await session.close();
    }
  }
}
