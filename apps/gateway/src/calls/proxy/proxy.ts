import type { IncomingHttpHeaders } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import { mayReach } from '@waypost/catalog';
import type { Caller } from '@waypost/model';
import { failureOf, Outbound } from '@waypost/outbound';
import { Gauge, Registry } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { SecretBox } from '@waypost/store';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Authenticator, tokenOf } from '../../platform/auth/authenticator';
import { CallerAddresses } from '../../platform/auth/caller-addresses';
import { TokenWatch } from '../../platform/auth/token-watch';
import { HttpError, notFound } from '../../platform/http/http-error';
import { admitOrigin } from '../../platform/http/origin';
import { LOGGER } from '../../platform/injection-tokens';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import { endpointEventRewriter } from './endpoint-event';
import { CALLER_HEADER, headersForUpstream, isIssuedFor } from './headers';
import { openMessageUrl, sealMessageUrl } from './message-url';
import { OpenExchanges } from './open-exchanges';
import { parseProxyUrl, staysWithin, upstreamPath } from './proxy-path';
import type { ProxyPath } from './proxy-path';
import { PROXY_RULES } from './proxy-rules';
import { proxyTarget, publicHeaders } from './proxy-target';
import type { ProxyTarget } from './proxy-target';
import { isEventStream, relay } from './relay';
import type { Answer } from './relay';

type Targets = Partial<Record<ProxyPath['protocol'], ProxyTarget>>;

/** Lets callers reach hosted services under `/agents/{name}/`. */
@Injectable()
export class ServiceProxy {
  private readonly exchanges = new OpenExchanges();
  private targets = new WeakMap<HostedService, Targets>();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Authenticator) private readonly authenticator: Authenticator,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(SecretBox) private readonly box: SecretBox,
    @Inject(LOGGER) private readonly logger: Logger,
    @Inject(CallerAddresses) private readonly addresses: CallerAddresses,
    @Inject(TokenWatch) private readonly tokenWatch: TokenWatch,
    @Inject(Registry) metrics: Registry,
  ) {
    mirror.onChange(({ settings }) => {
      if (settings) this.targets = new WeakMap();
      this.exchanges.cutDisallowed();
    });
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
    const { checksOrigin, ownCardPath } = PROXY_RULES[asked.protocol];
    const cors = checksOrigin ? admitOrigin(reply, this.mirror.settings) : undefined;
    if (cors && request.method === 'OPTIONS') return reply.code(204).send();
    let caller = await this.authenticator.identify(request, { headers: [CALLER_HEADER] });
    const target = this.targetFor(asked, caller);
    if (!target) throw notFound('service');
    if (ownCardPath?.test(asked.subPath)) {
      return reply.redirect(new URL(target.iface.cardUrl ?? '', target.endpoint).href, 307);
    }

    const path = this.pathFor(asked, target);
    const isAllowed = (who: Caller): boolean =>
      this.targetFor(asked, who) !== undefined &&
      this.mirror.upstreamOwners.mayRequest(asked.name, target.upstream.origin + path);
    if (!isAllowed(caller)) throw notFound('service');
    const headers = this.headersFor(request, target);
    // The origin has been checked here, and a backend knows only its own.
    if (cors) delete headers.origin;
    // Its `endpoint` event must be readable, to be rewritten.
    if (usesLegacySse(target)) delete headers['accept-encoding'];
    this.exchanges.add(this.addresses.keyOf(request, caller), reply.raw, () => isAllowed(caller));
    const token = tokenOf(request, [CALLER_HEADER]);
    // The caller's teams follow the settings, and later changes of the service are checked against them.
    if (token) this.tokenWatch.add(token, reply.raw, (now) => isAllowed((caller = now)));
    await relay({
      request: request.raw,
      response: reply.raw,
      dispatcher: target.dispatcher,
      upstream: { origin: target.upstream.origin, path, headers },
      answer: (status, upstreamHeaders) => {
        reply.hijack();
        const answer = this.answerFor(target, { path, status }, upstreamHeaders);
        if (cors && request.headers.origin) replaceCors(answer, cors);
        return answer;
      },
    }).catch((error: unknown) => {
      throw this.unreachable(target, error);
    });
  }

  private targetFor({ name, protocol }: ProxyPath, caller: Caller): ProxyTarget | undefined {
    const hosted = this.mirror.hosted(name);
    if (!hosted || !mayReach(caller, hosted.record)) return undefined;
    let known = this.targets.get(hosted);
    if (!known) this.targets.set(hosted, (known = {}));
    return (known[protocol] ??= proxyTarget(hosted, protocol, this.mirror.settings, this.outbound));
  }

  private pathFor(asked: ProxyPath, target: ProxyTarget): string {
    if (!staysWithin(asked.subPath)) {
      throw new HttpError(400, 'invalid-path', "The path must stay below the service's endpoint");
    }
    if (asked.subPath && !PROXY_RULES[asked.protocol].allowsSubPaths) throw notFound('route');
    const messages = usesLegacySse(target) && openMessageUrl(this.box, target, asked.query);
    return messages || upstreamPath(target.upstream, asked);
  }

  private headersFor(request: FastifyRequest, target: ProxyTarget): IncomingHttpHeaders {
    const { oidc } = this.mirror.settings;
    return headersForUpstream(request.headers, {
      callerAddress: this.addresses.of(request),
      publicUrl: target.publicUrl,
      auth: target.iface.auth,
      isOwnToken: (token) => this.authenticator.isOwnToken(token) || isIssuedFor(oidc, token),
    });
  }

  private answerFor(
    target: ProxyTarget,
    asked: { path: string; status: number },
    upstreamHeaders: IncomingHttpHeaders,
  ): Answer {
    const headers = publicHeaders(target, asked, upstreamHeaders);
    if (!isEventStream(upstreamHeaders)) return { headers };
    headers['x-accel-buffering'] = 'no';
    if (!usesLegacySse(target)) return { headers };
    delete headers['content-length'];

    return {
      headers,
      rewrite: endpointEventRewriter((given) => sealMessageUrl(this.box, target, given)),
    };
  }

  /** The cause may name an internal address, so only the log gets it. */
  private unreachable({ name }: ProxyTarget, error: unknown): HttpError {
    const { code, message } = failureOf(error);
    this.logger.warn({ service: name, code, reason: message }, 'An upstream did not answer');
    return new HttpError(
      code === 'timeout' ? 504 : 502,
      'upstream-failed',
      `${name} did not answer (${code})`,
    );
  }
}

function usesLegacySse({ iface }: ProxyTarget): boolean {
  return iface.protocol === 'mcp' && iface.transport === 'sse';
}

function replaceCors({ headers }: Answer, cors: Record<string, string>): void {
  for (const name of Object.keys(headers)) {
    if (name.startsWith('access-control-')) delete headers[name];
  }
  const vary = [headers.vary ?? [], cors.vary ?? []].flat();
  Object.assign(headers, cors, vary.length > 0 && { vary: vary.join(', ') });
}
