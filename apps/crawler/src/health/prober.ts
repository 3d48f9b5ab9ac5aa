import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { probe } from '@waypost/connectors';
import {
  HOSTED_PROTOCOLS,
  interfaceKey,
  parseHttpUrl,
  publicUrlsOf,
  SECOND_MS,
} from '@waypost/model';
import type { HealthRecord, HostedProtocol, HostLimiter, Interface } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import type { Access, OutboundClients } from '@waypost/outbound';
import { Counter, Registry } from '@waypost/runtime';
import { DeclarationsRepository, ProbesRepository } from '@waypost/store';
import type { ProbeClaim, ProbeTarget } from '@waypost/store';
import { HOST_LIMITER } from '../backends';
import { CurrentSettings } from '../current-settings';
import { nextHealth } from './next-health';

// At the default interval of 10 s, a service that hangs is out of routing within 10 + 5 + 4 + 5 s.
const TIMEOUT_MS = 5 * SECOND_MS;
const SECOND_PROBE_MS = 4 * SECOND_MS;
export const PROBE_LEASE_MS = 3 * TIMEOUT_MS;

@Injectable()
export class Prober {
  readonly #results: Counter<'state'>;

  constructor(
    @Inject(ProbesRepository) private readonly probes: ProbesRepository,
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(HOST_LIMITER) private readonly hostLimiter: HostLimiter,
    @Inject(Registry) metrics: Registry,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {
    this.#results = new Counter({
      name: 'waypost_probes_total',
      help: 'Health probes, by what they found',
      labelNames: ['state'],
      registers: [metrics],
    });
  }

  async run(claim: ProbeClaim): Promise<void> {
    const target = await this.probes.target(claim);
    if (!target) return;

    // A service that was stored before there was a limit may have thousands.
    const interfaces = target.interfaces.slice(0, this.current.settings.limits.serviceInterfaces);
    const { kind, declaration } = target.source;
    // A redirect must not lead a probe to another team's upstream.
    const outbound =
      kind === 'hosted'
        ? this.outbound.refusing(await this.declarations.requestRule(declaration.name))
        : this.outbound;
    const found = await Promise.all(
      interfaces.map(
        async (iface) => [interfaceKey(iface), await this.#probe(target, iface, outbound)] as const,
      ),
    );
    const next = nextHealth(target, new Map(found), new Date().toISOString());
    const nextInMs = Math.min(
      target.everyMs,
      next.suspects.length > 0 ? SECOND_PROBE_MS : Infinity,
    );
    await this.probes.finish(claim, target.health, { ...next, nextInMs });
  }

  /** With `readWith`, if there is one. A protected service that has none shows as `needs-auth`. */
  async #probe(
    target: ProbeTarget,
    iface: Interface,
    outbound: OutboundClients,
  ): Promise<Omit<HealthRecord, 'since'>> {
    const { namedBy } = target;
    const { kind, declaration } = target.source;
    const protocol = HOSTED_PROTOCOLS.find((each) => each === iface.protocol);
    if (!protocol) return { state: 'unknown' };
    const [endpoint, namedUrl] =
      kind === 'hosted'
        ? [target.upstreams?.[protocol], declaration[protocol]?.url]
        : [iface.endpoint, declaration.url];
    if (!endpoint || !namedUrl) return { state: 'unknown' };

    if (kind === 'external' && !(await this.#waitForHost(endpoint)))
      return target.health[interfaceKey(iface)] ?? { state: 'unknown' };
    const { state, detail } = await probe(
      { ...iface, protocol, endpoint },
      {
        outbound,
        namedBy,
        namedUrl,
        timeoutMs: TIMEOUT_MS,
        publicUrls:
          kind === 'hosted' ? publicUrlsOf(declaration, protocol, this.current.settings.host) : [],
        ...credentialsOf(target, protocol, namedUrl),
      },
    );
    this.#results.inc({ state });
    // The record is as public as its service, and a detail can name a hosted service's internal address.
    return {
      state,
      detail:
        kind === 'hosted' ? detail?.replaceAll(new URL(endpoint).hostname, 'upstream') : detail,
    };
  }

  /**
   * External hosts get no more probes than crawls. False when the host's rate limit leaves no slot
   * in time.
   */
  async #waitForHost(endpoint: string): Promise<boolean> {
    const hostname = parseHttpUrl(endpoint)?.hostname;
    if (!hostname) return false;
    const { hostRequestsPerSecond } = this.current.settings.limits;
    const { granted, waitMs } = await this.hostLimiter.reserve(
      hostname,
      hostRequestsPerSecond,
      TIMEOUT_MS,
    );
    if (granted) await sleep(waitMs);
    return granted;
  }
}

/** Credentials that were declared for a new address never go to the one that was last read. */
function credentialsOf(
  { withSecrets }: ProbeTarget,
  protocol: HostedProtocol,
  url: string,
): Partial<Pick<Access, 'readWith' | 'namedBy'>> {
  const declared = withSecrets?.declaration[protocol];
  if (!withSecrets || !declared?.readWith || declared.url !== url) return {};
  return { readWith: declared.readWith, namedBy: withSecrets.namedBy };
}
