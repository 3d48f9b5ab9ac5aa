import { Inject, Injectable } from '@nestjs/common';
import { mayReach, upstreamKey } from '@waypost/catalog';
import { CALL_PROTOCOLS } from '@waypost/model';
import type { Caller, CallProtocol } from '@waypost/model';
import { Outbound } from '@waypost/outbound';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import { toolRulesOf } from '../call-rules';
import type { ToolRules } from '../call-rules';
import { decodeAscii } from './proxy-path';
import type { ProxyPath } from './proxy-path';
import { PROXY_RULES } from './proxy-rules';
import { proxyTarget } from './proxy-target';
import type { ProxyTarget } from './proxy-target';

type Targets = Partial<Record<CallProtocol, ProxyTarget>>;

/** Each prefix of a path is looked up, so only so much of it is. */
const MAX_KEY_LENGTH = 1024;

/** Says where a proxied request goes, and whether it may go there. */
@Injectable()
export class ProxyTargets {
  private targets = new WeakMap<HostedService, Targets>();
  /** The keys of the upstreams whose calls have rules. */
  private governed?: Set<string>;
  /** The path that each was last allowed. Nearly all of its requests have the same. */
  private allowed = new WeakMap<ProxyTarget, string>();

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Outbound) private readonly outbound: Outbound,
  ) {
    mirror.onChange(({ settings }) => {
      if (settings) this.targets = new WeakMap();
      this.governed = undefined;
      this.allowed = new WeakMap();
    });
  }

  find({ name, protocol }: ProxyPath, caller: Caller): ProxyTarget | undefined {
    const hosted = this.mirror.hosted(name);
    if (!hosted || !mayReach(caller, hosted.record)) return undefined;
    let known = this.targets.get(hosted);
    if (!known) this.targets.set(hosted, (known = {}));
    return (known[protocol] ??= proxyTarget(hosted, protocol, this.mirror.settings, this.outbound));
  }

  /** As they are now, which may be newer than a request's target. */
  toolRules({ name, protocol }: Pick<ProxyPath, 'name' | 'protocol'>): ToolRules | undefined {
    const hosted = PROXY_RULES[protocol].hasTools && this.mirror.hosted(name);
    return hosted ? toolRulesOf(hosted, this.mirror.settings) : undefined;
  }

  /** A path below an endpoint must not be a way around another team's service, or around any rules. */
  mayRequest({ name, protocol, subPath }: ProxyPath, target: ProxyTarget, path: string): boolean {
    const { hosted, upstream } = target;
    const address = upstream.origin + path;
    if (this.allowed.get(target) !== path) {
      if (!this.mirror.upstreamOwners.mayRequest(name, address)) return false;
      this.allowed.set(target, path);
    }
    if (subPath === '') return true;
    const isLent = protocol in hosted.callRules.credentials;
    if (isLent && !PROXY_RULES[protocol].ownSubPaths?.test(decodeAscii(subPath))) return false;
    const governed = (this.governed ??= this.governedUpstreams());
    const [own, key] = [upstreamKey(upstream.href), upstreamKey(address)];
    for (
      let end = key.indexOf('/', own.length);
      end >= 0 && end < MAX_KEY_LENGTH;
      end = key.indexOf('/', end + 1)
    )
      if (governed.has(key.slice(0, end + 1))) return false;
    return true;
  }

  private governedUpstreams(): Set<string> {
    const keys = this.mirror.all().flatMap((hosted) =>
      CALL_PROTOCOLS.flatMap((protocol) => {
        const { id: name, access, quarantine } = hosted.record;
        const hasRules =
          quarantine ||
          access?.call ||
          access?.callsPerMinute ||
          this.toolRules({ name, protocol });
        const upstream = hosted.upstreams[protocol];
        return hasRules && upstream ? upstreamKey(upstream) : [];
      }),
    );
    return new Set(keys);
  }
}
