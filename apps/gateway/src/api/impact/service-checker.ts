import { Inject, Injectable } from '@nestjs/common';
import { isPublishedElsewhere } from '@waypost/cards';
import { probe } from '@waypost/connectors';
import { readHosted } from '@waypost/discovery';
import {
  HOSTED_PROTOCOLS,
  isCallProtocol,
  keepsOutOfRouting,
  liveProtocols,
  publicUrlsOf,
} from '@waypost/model';
import type { HostedProtocol, NamedBy, Readings, ServiceDeclaration } from '@waypost/model';
import type { RequestRule } from '@waypost/outbound';
import { StoreMirror } from '../../platform/store-mirror';
import { Previews } from '../checks/previews';
import { composeRead } from './service-change';

export interface CheckedService {
  readings: Readings;
  /** Why each interface that did not answer failed. */
  failures: { protocol: HostedProtocol; message: string }[];
}

interface Target {
  declaration: ServiceDeclaration;
  namedBy: NamedBy;
  rule: RequestRule;
}

/** Asks a planned service what a crawl and a health probe would, and stores nothing. */
@Injectable()
export class ServiceChecker {
  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Previews) private readonly previews: Previews,
  ) {}

  /** The interfaces that are declared in full, and that will have health probes. */
  probedProtocols(declaration: ServiceDeclaration): HostedProtocol[] {
    if (!(declaration.health ?? this.mirror.settings.defaults.health)) return [];
    const live = liveProtocols(declaration);
    return HOSTED_PROTOCOLS.filter(
      (protocol) =>
        isCallProtocol(protocol) && declaration[protocol]?.url && !live.includes(protocol),
    );
  }

  async check(target: Target): Promise<CheckedService> {
    const checked = await Promise.all([
      ...liveProtocols(target.declaration).map((protocol) => this.read(target, protocol)),
      ...this.probedProtocols(target.declaration).map((protocol) => this.probe(target, protocol)),
    ]);
    return {
      readings: Object.fromEntries(checked.flatMap(({ readings }) => Object.entries(readings))),
      failures: checked.flatMap(({ failures }) => failures),
    };
  }

  private async read(target: Target, protocol: HostedProtocol): Promise<CheckedService> {
    const { declaration, namedBy, rule } = target;
    const { settings } = this.mirror;
    const { readings, failed, problems } = await readHosted(only(declaration, protocol), namedBy, {
      ...this.previews.options({ rule }),
      host: settings.host,
      isPublishedElsewhere: () => isPublishedElsewhere(declaration[protocol], settings),
    });
    const { message = 'It could not be read' } =
      problems.findLast(({ severity }) => severity === 'error') ?? {};
    return { readings, failures: failed.map(() => ({ protocol, message })) };
  }

  /** Without credentials, since a service that asks for some has answered. */
  private async probe(target: Target, protocol: HostedProtocol): Promise<CheckedService> {
    const { declaration, namedBy, rule } = target;
    const { settings } = this.mirror;
    const composed = composeRead(only(declaration, protocol), {}, settings);
    const { outbound, signal } = this.previews.options({ rule });
    const { state, detail = state } = await probe(
      { ...composed?.service.interfaces[0], protocol, endpoint: composed?.upstreams[protocol] },
      {
        outbound,
        signal,
        namedBy,
        namedUrl: declaration[protocol]?.url ?? '',
        publicUrls: publicUrlsOf(declaration, protocol, settings.host),
      },
    );
    return {
      readings: {},
      failures: keepsOutOfRouting(state) ? [{ protocol, message: detail }] : [],
    };
  }
}

function only(declaration: ServiceDeclaration, protocol: HostedProtocol): ServiceDeclaration {
  const part = { ...declaration };
  for (const other of HOSTED_PROTOCOLS) if (other !== protocol) delete part[other];
  return part;
}
