import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { probeTimeoutMs } from '@waypost/catalog';
import { probe } from '@waypost/connectors';
import {
  HOSTED_PROTOCOLS,
  interfaceKey,
  parseHttpUrl,
  publicUrlsOf,
  SECOND_MS,
  unresolvedSecret,
} from '@waypost/model';
import type { HostedProtocol, HostLimiter, Interface } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import type { Access, OutboundClients } from '@waypost/outbound';
import { Counter, Registry } from '@waypost/runtime';
import type { Logger } from '@waypost/runtime';
import { DeclarationsRepository, ProbesRepository } from '@waypost/store';
import type { ProbeClaim, ProbeTarget } from '@waypost/store';
import { HOST_LIMITER, LOGGER } from '../backends';
import { toRoundTime } from '../backoff';
import { CurrentSettings } from '../current-settings';
import { nextHealth } from './next-health';
import type { Probed } from './next-health';
import { SlowJobs } from '../slow-jobs';

const SECOND_PROBE_MS = 4 * SECOND_MS;
const HOST_WAIT_MS = 5 * SECOND_MS;
/** It is renewed while a probe runs, so it need not fit `health.timeout`. */
const LEASE_MS = 15 * SECOND_MS;

@Injectable()
export class Prober {
  readonly #results: Counter<'state'>;
  readonly #slow = new SlowJobs({ afterMs: SECOND_MS, perTeam: 128, inAll: 4096 });
  readonly #stopping = new AbortController();

  constructor(
    @Inject(ProbesRepository) private readonly probes: ProbesRepository,
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(HOST_LIMITER) private readonly hostLimiter: HostLimiter,
    @Inject(Registry) metrics: Registry,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
    @Inject(Outbound) private readonly outbound: Outbound,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {
    setMaxListeners(0, this.#stopping.signal);
    this.#results = new Counter({
      name: 'waypost_probes_total',
      help: 'Health probes, by what they found',
      labelNames: ['state'],
      registers: [metrics],
    });
  }

  claim(limit: number): Promise<ProbeClaim[]> {
    return this.probes.claimDue(limit, LEASE_MS, this.#slow.busyTeams);
  }

  /** A slow probe goes on after this has resolved. */
  async run(claim: ProbeClaim): Promise<void> {
    const target = await this.probes.target(claim);
    if (!target) return;
    const warn = (err: unknown): void =>
      this.logger.warn({ err, serviceId: claim.serviceId }, 'Could not record a probe');
    const renew = (): void => void this.probes.setLease(claim, LEASE_MS).catch(warn);
    const renewal = setInterval(renew, LEASE_MS / 3);
    const probing = this.#probeService(claim, target).catch(warn);
    await this.#slow.watch(
      target.team,
      probing.finally(() => clearInterval(renewal)),
    );
  }

  /** Ends the probes under way, and leaves them due for another crawler. */
  stop(): Promise<void> {
    this.#stopping.abort();
    return this.#slow.ended();
  }

  async #probeService(claim: ProbeClaim, target: ProbeTarget): Promise<void> {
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
    if (this.#stopping.signal.aborted) return this.probes.setLease(claim, 0);
    const next = nextHealth(target, new Map(found), new Date().toISOString());
    const nextInMs =
      next.suspects.length > 0
        ? Math.min(target.everyMs, SECOND_PROBE_MS)
        : toRoundTime(target.everyMs);
    await this.probes.finish(claim, target.health, { ...next, nextInMs });
  }

  /** With `readWith`, if there is one. A protected service that has none shows as `needs-auth`. */
  async #probe(target: ProbeTarget, iface: Interface, outbound: OutboundClients): Promise<Probed> {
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
    const { state, detail, timedOut } = await probe(
      { ...iface, protocol, endpoint },
      {
        outbound,
        namedBy,
        namedUrl,
        timeoutMs: probeTimeoutMs(target.declared, this.current.settings.defaults),
        signal: this.#stopping.signal,
        publicUrls:
          kind === 'hosted' ? publicUrlsOf(declaration, protocol, this.current.settings.host) : [],
        ...credentialsOf(target, protocol, namedUrl),
      },
    );
    this.#results.inc({ state });
    if (timedOut) return { state, detail, timedOut };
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
      HOST_WAIT_MS,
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
  // Without its secret it shows as `needs-auth`, and a dead one still shows as down.
  if (unresolvedSecret(declared.readWith)) return {};
  return { readWith: declared.readWith, namedBy: withSecrets.namedBy };
}
