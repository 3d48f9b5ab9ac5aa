import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { Outbound } from '@waypost/outbound';
import { probe } from '@waypost/connectors';
import type { OutboundClients } from '@waypost/outbound';
import { HOSTED_PROTOCOLS, interfaceKey, parseHttpUrl, SECOND_MS } from '@waypost/model';
import type { HealthRecord, Interface } from '@waypost/model';
import { Counter } from '@waypost/runtime';
import { isHosted } from '@waypost/store';
import type { ProbeClaim, ProbeTarget } from '@waypost/store';
import { Backends } from '../backends';
import { CurrentSettings } from '../current-settings';
import { judge } from './verdict';

// At the default interval of 10 s, a service that hangs is out of routing within 10 + 5 + 4 + 5 s.
const TIMEOUT_MS = 5 * SECOND_MS;
const SECOND_PROBE_MS = 4 * SECOND_MS;
export const PROBE_LEASE_MS = 3 * TIMEOUT_MS;

@Injectable()
export class Prober {
  readonly #probes: Counter<'state'>;

  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(CurrentSettings) private readonly current: CurrentSettings,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {
    this.#probes = new Counter({
      name: 'waypost_probes_total',
      help: 'Health probes, by what they found',
      labelNames: ['state'],
      registers: [backends.metrics],
    });
  }

  async run(claim: ProbeClaim): Promise<void> {
    const { declarations, probes } = this.backends.store;
    const target = await probes.target(claim);
    if (!target) return;

    // A service that was stored before there was a limit may have thousands.
    const interfaces = target.interfaces.slice(0, this.current.settings.limits.serviceInterfaces);
    const { declaration } = target;
    // A redirect must not lead a probe to another team's upstream.
    const outbound = isHosted(declaration)
      ? this.outbound.refusing(await declarations.requestRule(declaration.name))
      : this.outbound;
    const found = await Promise.all(
      interfaces.map(
        async (iface) => [interfaceKey(iface), await this.#probe(target, iface, outbound)] as const,
      ),
    );
    const verdict = judge(target, new Map(found), new Date().toISOString());
    const nextInMs = Math.min(
      target.everyMs,
      verdict.suspects.length > 0 ? SECOND_PROBE_MS : Infinity,
    );
    await probes.finish(claim, target.health, { ...verdict, nextInMs });
  }

  /** Without credentials, as a caller would arrive: a protected service shows as `needs-auth`. */
  async #probe(
    target: ProbeTarget,
    iface: Interface,
    outbound: OutboundClients,
  ): Promise<Omit<HealthRecord, 'since'>> {
    const { declaration, namedBy } = target;
    const protocol = HOSTED_PROTOCOLS.find((each) => each === iface.protocol);
    if (!protocol) return { state: 'unknown' };
    const [endpoint, namedUrl] = isHosted(declaration)
      ? [target.upstreams?.[protocol], declaration[protocol]?.url]
      : [iface.endpoint, declaration.url];
    if (!endpoint || !namedUrl) return { state: 'unknown' };

    if (!isHosted(declaration) && !(await this.#awaitTurn(endpoint)))
      return target.health[interfaceKey(iface)] ?? { state: 'unknown' };
    const { state, detail } = await probe(
      { ...iface, protocol, endpoint },
      { outbound, namedBy, namedUrl, timeoutMs: TIMEOUT_MS },
    );
    this.#probes.inc({ state });
    // The record is as public as its service, and a detail can name a hosted service's internal address.
    return {
      state,
      detail: isHosted(declaration)
        ? detail?.replaceAll(new URL(endpoint).hostname, 'upstream')
        : detail,
    };
  }

  /** External hosts get no more probes than crawls. False when the host is booked up. */
  async #awaitTurn(endpoint: string): Promise<boolean> {
    const hostname = parseHttpUrl(endpoint)?.hostname;
    if (!hostname) return false;
    const { hostRequestsPerSecond } = this.current.settings.limits;
    const { granted, waitMs } = await this.backends.queues.hostLimiter.reserve(
      hostname,
      hostRequestsPerSecond,
      TIMEOUT_MS,
    );
    if (granted) await sleep(waitMs);
    return granted;
  }
}
