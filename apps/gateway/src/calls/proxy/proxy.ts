import { Inject, Injectable } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import { Gauge, Registry } from '@waypost/runtime';
import { SecretBox } from '@waypost/store';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { TokenWatch } from '../../platform/auth/token-watch';
import { BodyReader } from '../../platform/http/body-reader';
import { HttpError, notFound } from '../../platform/http/http-error';
import { admitOrigin } from '../../platform/http/origin';
import { StoreMirror } from '../../platform/store-mirror';
import { CallGate } from '../call-gate';
import { needsWaypostToken, refuseCall } from '../call-rules';
import { endOfRefusal } from '../record/call';
import { CallRecorder } from '../record/call-recorder';
import { outlineOf } from './bodies/json-outline';
import type { Outline } from './bodies/json-outline';
import { Forwarder } from './forwarder';
import type { ProxiedRequest } from './forwarder';
import { requireUnambiguous } from './guard/request-guard';
import { rpcRefusal } from './guard/rpc-refusal';
import { OpenExchanges } from './open-exchanges';
import { callsIn } from './proxied-calls';
import { ProxyCallers } from './proxy-callers';
import { parseProxyUrl, staysWithin, upstreamPath } from './proxy-path';
import type { ProxyPath } from './proxy-path';
import { PROXY_RULES } from './proxy-rules';
import { usesLegacySse } from './proxy-target';
import type { ProxyTarget } from './proxy-target';
import { ProxyTargets } from './proxy-targets';
import { RequestRecord } from './request-record';
import { openMessageUrl, openSessionId } from './sessions';
import type { Session } from './sessions';

/** Without rules, a larger body, or one of unknown length, is sent on as it arrives. */
const MAX_READ_BYTES = { withoutRules: 64 * 1024, withRules: 16 * 1024 * 1024 };
const NO_BODY = Buffer.alloc(0);

/** Lets callers reach hosted services under `/agents/{name}/`. It admits a request, and `Forwarder` sends it. */
@Injectable()
export class ServiceProxy {
  private readonly exchanges = new OpenExchanges();
  private readonly bodies = new BodyReader();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ProxyCallers) private readonly callers: ProxyCallers,
    @Inject(ProxyTargets) private readonly targets: ProxyTargets,
    @Inject(CallGate) private readonly gate: CallGate,
    @Inject(CallRecorder) private readonly recorder: CallRecorder,
    @Inject(Forwarder) private readonly forwarder: Forwarder,
    @Inject(SecretBox) private readonly box: SecretBox,
    @Inject(TokenWatch) private readonly tokenWatch: TokenWatch,
    @Inject(Registry) metrics: Registry,
  ) {
    mirror.onChange(() => this.exchanges.cutDisallowed());
    const gauge: Gauge = new Gauge({
      name: 'waypost_proxy_open_exchanges',
      help: 'Requests and streams under way through the proxy',
      registers: [metrics],
      collect: () => gauge.set(this.exchanges.size),
    });
  }

  async handle(request: FastifyRequest, reply: FastifyReply): Promise<void> {
    const asked = parseProxyUrl(request.raw.url ?? '');
    if (!asked) throw notFound('service');
    // Up to the lookup, the answer is the same whether or not the service exists.
    const { protocol } = asked;
    const { checksOrigin, ownCardPath } = PROXY_RULES[protocol];
    const cors = checksOrigin ? admitOrigin(reply, this.mirror.settings) : undefined;
    if (cors && request.method === 'OPTIONS') return reply.code(204).send();
    const { caller, token } = await this.callers.identify(request, asked);
    const target = this.targets.find(asked, caller);
    if (!target) throw notFound('service');
    if (ownCardPath?.test(asked.subPath)) {
      return reply.redirect(new URL(target.iface.cardUrl ?? '', target.endpoint).href, 307);
    }

    const session = this.sessionOf(request, asked, target, caller);
    const path = session?.path ?? pathFor(asked, target);
    if (!this.targets.mayRequest(asked, target, path)) throw notFound('service');
    const { hosted } = target;
    const proxied: ProxiedRequest = {
      reply,
      target,
      path,
      session,
      cors,
      isGuarded: this.targets.toolRules(asked) !== undefined,
      admitted: { caller, token, hosted, protocol, tools: [], calls: 0 },
      record: new RequestRecord(
        this.recorder,
        { caller, service: hosted.record, protocol },
        request,
        asked.subPath,
      ),
    };
    this.watch(asked, proxied);
    if (await this.admit(asked, proxied)) await this.forwarder.forward(proxied);
  }

  /** False when it has answered with a refusal. */
  private async admit(asked: ProxyPath, proxied: ProxiedRequest): Promise<boolean> {
    const { reply, admitted, record, isGuarded } = proxied;
    const { request } = reply;
    const { record: service, callRules } = admitted.hosted;
    const isCounted = service.access?.callsPerMinute !== undefined;
    // A batch that cannot be read could make any number of calls.
    const isStrict = isGuarded || (isCounted && PROXY_RULES[asked.protocol].hasTools);
    const { oauth, exchange } = callRules.credentials[asked.protocol]?.callWith ?? {};
    // A request whose token is refused is sent again.
    const needsBody = isStrict || isCounted || (oauth ?? exchange) !== undefined;
    let outline: Outline | undefined;
    try {
      // A caller who may make no call gets no memory for its body.
      const refusal = refuseCall(admitted, this.mirror.settings);
      const body = await this.readBody(request, admitted.caller, needsBody && !refusal);
      outline = body?.length ? outlineOf(body) : undefined;
      const calls =
        request.method === 'POST' || outline ? callsIn(asked.protocol, asked.subPath, outline) : [];
      if (body) record.start(calls);
      if (refusal) throw refusal;
      if (isStrict) requireUnambiguous(request.headers, body ?? NO_BODY, outline);
      admitted.calls = calls.length;
      for (const { method, capability } of calls)
        if (method === 'tools/call' && capability !== undefined) admitted.tools.push(capability);
      proxied.credentials = await this.gate.admit(admitted);
      proxied.body = body;
      return true;
    } catch (error) {
      record.refuse(endOfRefusal(error));
      const answer = rpcRefusal(error, outline);
      if (!answer) throw error;
      this.forwarder.answerInstead(proxied, answer);
      return false;
    }
  }

  /** Nothing for a body that is sent on as it arrives. */
  private async readBody(
    { raw, headers }: FastifyRequest,
    caller: Caller,
    isNeeded: boolean,
  ): Promise<Buffer | undefined> {
    const length =
      headers['transfer-encoding'] === undefined
        ? Number(headers['content-length'] ?? 0)
        : Infinity;
    if (length === 0) return NO_BODY;
    // Most calls arrive whole with their headers.
    if (raw.readableLength === length) return raw.read() as Buffer;
    if (!isNeeded && length > MAX_READ_BYTES.withoutRules) return undefined;
    const body = await this.bodies.read(raw, MAX_READ_BYTES.withRules, callerKeyOf(caller));
    if (body) return body;
    throw new HttpError(
      413,
      'too-large',
      `A request to a service with rules is limited to ${MAX_READ_BYTES.withRules} bytes`,
    );
  }

  /** Cuts the exchange when it would no longer be admitted, or would now have to be guarded. */
  private watch(
    asked: ProxyPath,
    { reply, target, path, admitted, isGuarded }: ProxiedRequest,
  ): void {
    let { caller } = admitted;
    const isAllowed = (): boolean =>
      this.targets.find(asked, caller) !== undefined &&
      this.targets.mayRequest(asked, target, path) &&
      this.gate.stillAdmits({ ...admitted, caller }) &&
      (isGuarded || !this.targets.toolRules(asked));
    this.exchanges.add(callerKeyOf(caller), reply.raw, isAllowed);
    if (!admitted.token) return;
    // The caller's teams follow the settings, and later changes of the service are checked against them.
    this.tokenWatch.add(admitted.token, reply.raw, (now) => {
      caller = now;
      return isAllowed();
    });
  }

  private sessionOf(
    { headers }: FastifyRequest,
    asked: ProxyPath,
    target: ProxyTarget,
    caller: Caller,
  ): Session | undefined {
    const session = usesLegacySse(target)
      ? openMessageUrl(this.box, target, asked.query)
      : openSessionId(this.box, target, headers['mcp-session-id']);
    // One whose token is missing is told so later, and keeps its session.
    const isToldLater =
      caller.role === 'anonymous' && needsWaypostToken(target.hosted, asked.protocol);
    const isBound =
      session?.callerId ??
      (headers['mcp-session-id'] && asked.protocol in target.hosted.callRules.credentials);
    if (isBound && session?.callerId !== caller.id && !isToldLater) throw notFound('session');
    return session;
  }
}

function pathFor(asked: ProxyPath, target: ProxyTarget): string {
  if (!staysWithin(asked.subPath)) {
    throw new HttpError(400, 'invalid-path', "The path must stay below the service's endpoint");
  }
  if (asked.subPath && !PROXY_RULES[asked.protocol].allowsSubPaths) throw notFound('route');
  return upstreamPath(target.upstream, asked);
}
