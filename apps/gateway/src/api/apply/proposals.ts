import { Inject, Injectable } from '@nestjs/common';
import { mayManage, sameJson, settingsSchema, sourceUrl } from '@waypost/model';
import type { Applied, ApplyRequest, Caller, ServiceDeclaration, Settings } from '@waypost/model';
import type { Plan, Wanted } from '@waypost/store';
import { Backends } from '../../core/backends';
import { forbidden, invalidInput } from '../../http/refusal';
import { AddressCheck, addressesOf } from '../address-check';
import { accepted } from '../store-refusals';
import { asTeam, soleTeam } from '../teams';

type Request = Omit<ApplyRequest, 'confirmRemoval'>;

/** A configuration from the API that has passed every check, and what applying it would do. */
export interface Proposal {
  caller: Caller;
  wanted: Wanted;
  plan: Plan;
  ignoredSettings: string[];
}

@Injectable()
export class Proposals {
  constructor(
    @Inject(Backends) private readonly backends: Backends,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
  ) {}

  async check(sender: Caller, request: Request): Promise<Proposal> {
    const { owner, sources } = request;
    if (owner !== undefined && !mayManage(sender, { owner }))
      throw forbidden(`The token is not of the team "${owner}"`);
    const caller = owner === undefined ? sender : asTeam(sender, owner);
    refuseRepeats(request);

    const present = (await this.backends.store.settings.read())?.settings;
    const { settings, ignoredSettings } = settingsFor(caller, request.settings, present);
    const services = request.services.map((service) => ({
      declaration: { ...service, owner: service.owner ?? soleTeam(caller) },
      namedBy: 'caller' as const,
    }));
    const wanted = { services, sources, settings };
    const { plan } = accepted(await this.backends.store.configuration.plan(caller, wanted));

    const known = new Set(addressesIn(present));
    await this.addresses.require([
      ...addressesIn(settings).filter((url) => !known.has(url)),
      ...plan.steps
        .filter(({ action, subject }) => action === 'add' && subject === 'source')
        .map(({ name }) => name),
      ...(await this.newUpstreams(caller, request.services)),
    ]);
    return { caller, wanted, plan, ignoredSettings };
  }

  /** A service that stays where it is, is not checked again: the operator may have named it. */
  private async newUpstreams(caller: Caller, services: ServiceDeclaration[]): Promise<string[]> {
    const { items } = await this.backends.store.sources.listHosted(
      caller,
      {},
      { limit: 1_000_000 },
    );
    const stored = new Map(
      items.map(({ declaration }) => [declaration.name, addressesOf(declaration)]),
    );
    return services
      .filter((service) => !sameJson(stored.get(service.name), addressesOf(service)))
      .flatMap(addressesOf);
  }
}

export function describePlan({ wanted, ignoredSettings }: Proposal, plan: Plan): Applied {
  const touched = plan.steps.filter(({ action }) => action !== 'remove').length;
  return {
    steps: plan.steps.map(({ differences, ...step }) => ({
      ...step,
      fields: differences.map(({ field = '', before, after }) => ({ path: field, before, after })),
    })),
    unchanged: wanted.services.length + (wanted.sources?.length ?? 0) - touched,
    settings: plan.settings,
    ignoredSettings,
    massRemoval: plan.massRemoval,
  };
}

/** `network` bounds what API callers may reach, so no API caller may change it. */
function settingsFor(
  caller: Caller,
  sent?: Settings,
  present?: Settings,
): { settings?: Settings; ignoredSettings: string[] } {
  if (!sent || !present) return { ignoredSettings: [] };
  const settings = caller.role === 'admin' ? { ...sent, network: present.network } : present;
  return {
    settings: caller.role === 'admin' ? settings : undefined,
    ignoredSettings: settingsSchema
      .keyof()
      .options.filter((key) => !sameJson(sent[key], settings[key])),
  };
}

function addressesIn(settings?: Settings): string[] {
  return [settings?.oidc?.issuer ?? [], settings?.registries ?? []].flat();
}

function refuseRepeats({ services, sources = [] }: Request): void {
  const repeatsIn = (
    list: string,
    keys: (string | undefined)[],
  ): { path: string; message: string }[] => {
    const seen = new Set<string | undefined>();
    return keys.flatMap((key, index) =>
      seen.size === seen.add(key).size
        ? [{ path: `/${list}/${index}`, message: `"${key}" is declared twice` }]
        : [],
    );
  };
  const repeats = [
    ...repeatsIn(
      'services',
      services.map(({ name }) => name),
    ),
    ...repeatsIn(
      'sources',
      sources.map(({ url }) => sourceUrl(url)),
    ),
  ];
  if (repeats.length > 0) throw invalidInput(repeats);
}
