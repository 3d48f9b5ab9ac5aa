import { Inject, Injectable } from '@nestjs/common';
import { isMarkProvider, mayManage, rightsOf } from '@waypost/catalog';
import type { DesiredState, PlannedChanges } from '@waypost/catalog';
import {
  declaredPart,
  HOSTED_PROTOCOLS,
  sameJson,
  settingsSchema,
  sourceUrl,
} from '@waypost/model';
import type { Applied, ApplyRequest, Caller, ServiceDeclaration, Settings } from '@waypost/model';
import {
  ConfigurationRepository,
  SecretsRepository,
  SettingsRepository,
  SourcesRepository,
} from '@waypost/store';
import { forbidden, HttpError, invalidInput } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import { AddressCheck, addressesOf } from '../address-check';
import { SecretUseAudit } from '../checks/secret-use-audit';
import type { Input } from '../operation';
import { accepted } from '../store-refusals';
import { asTeam, soleTeam } from '../teams';
import { changedServices, secretOutcome } from './secret-outcome';
import type { SecretOutcome } from './secret-outcome';

type Request = Omit<ApplyRequest, 'confirmRemoval'> & { withVariables?: string[] };

/** A configuration from the API that has passed every check, and what applying it would do. */
export interface Proposal extends SecretOutcome {
  caller: Caller;
  desired: DesiredState;
  plan: PlannedChanges;
  ignoredSettings: string[];
}

@Injectable()
export class Proposals {
  constructor(
    @Inject(SettingsRepository) private readonly settings: SettingsRepository,
    @Inject(ConfigurationRepository) private readonly configuration: ConfigurationRepository,
    @Inject(SourcesRepository) private readonly sources: SourcesRepository,
    @Inject(SecretsRepository) private readonly secrets: SecretsRepository,
    @Inject(AddressCheck) private readonly addresses: AddressCheck,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(SecretUseAudit) private readonly secretUses: SecretUseAudit,
  ) {}

  async check(sender: Caller, request: Request): Promise<Proposal> {
    const { owner, sources } = request;
    if (owner !== undefined && !mayManage(sender, { owner }))
      throw forbidden(`The token is not of the team "${owner}"`);
    const caller = owner === undefined ? sender : asTeam(sender, owner);
    refuseRepeats(request);

    const present = (await this.settings.read())?.settings;
    const { settings, ignoredSettings } = settingsFor(caller, request.settings, present);
    const { files } = request;
    const services = [
      ...request.services.map((service) => ({
        declaration: { ...service, owner: service.owner ?? soleTeam(caller) },
      })),
      ...(files ?? []).flatMap(({ name: file, team, services: own }) =>
        team === undefined
          ? []
          : own.map((one) => ({ declaration: { owner: team, ...one }, file })),
      ),
    ].map((service) => ({ ...service, namedBy: 'caller' as const }));
    const teamFiles = files?.map(({ name, team }) => ({ name, team }));
    let desired: DesiredState = {
      services,
      sources,
      settings,
      teamFiles,
      from: request.from,
      ...toolsetsIn(request, caller),
    };
    let { plan } = accepted(await this.configuration.plan(rightsOf(caller), desired));

    // Before any address is looked up, since a host's name can carry a value too.
    const { withVariables } = request;
    this.refuseMovedVariables(request);
    const moved = await this.moved(caller, desired);
    const known = new Set(addressesIn(present));
    const ofOthers = [
      ...addressesIn(settings).filter((url) => !known.has(url)),
      ...plan.steps
        .filter(({ action, subject }) => action === 'add' && subject === 'source')
        .map(({ name }) => name),
    ];
    await this.addresses.require([
      ...(withVariables ? [] : ofOthers),
      ...(files ? [] : moved.flatMap(addressesOf)),
    ]);
    const refusals = files && (await this.refusedServices(moved));
    if (refusals?.size) {
      desired = { ...desired, refusals };
      ({ plan } = accepted(await this.configuration.plan(rightsOf(caller), desired)));
    }
    const resolved = await this.secrets.resolveFor(
      caller,
      services.map(({ declaration }) => declaration),
    );
    return { caller, desired, plan, ignoredSettings, ...secretOutcome(desired, plan, resolved) };
  }

  /** For a plan, whose live reads need the secrets. */
  async checkToRead(sender: Caller, request: Input<'plan'>['body']): Promise<Proposal> {
    const proposal = await this.check(sender, request);
    if (request.impact || request.needs.length > 0) {
      const changed = changedServices(proposal.plan);
      for (const [at, { declaration }] of proposal.desired.services.entries()) {
        const resolved = proposal.toRead[at]?.declaration;
        if (resolved && changed.has(declaration.name))
          this.secretUses.record(sender, declaration, resolved);
      }
    }
    return { ...proposal, desired: { ...proposal.desired, services: proposal.toRead } };
  }

  private refuseMovedVariables({ services, withVariables }: Request): void {
    const names = new Set(withVariables);
    const asked = (service: ServiceDeclaration): unknown =>
      HOSTED_PROTOCOLS.map((protocol) => {
        const { url, auth, readWith, callWith } = declaredPart(service, protocol) ?? {};
        return [url, auth?.issuer, readWith?.oauth?.issuer, callWith?.oauth?.issuer];
      });
    for (const service of services.filter(({ name }) => names.has(name))) {
      const stored = this.mirror.hosted(service.name)?.declaration;
      if (stored && sameJson(asked(stored), asked(service))) continue;
      throw new HttpError(
        403,
        'variable-withheld',
        'A service has an environment variable in an interface, and an address that has not been applied. Write its credentials as ${secret:NAME}, or plan with a full token after a review.',
      );
    }
  }

  /**
   * The services whose addresses change. The others are not checked again: the operator may have
   * named them. What a mark named is checked, since only its provider may reach that.
   */
  private async moved(caller: Caller, { services }: DesiredState): Promise<ServiceDeclaration[]> {
    const { items } = await this.sources.listHosted(caller, {}, { limit: 1_000_000 });
    const stored = new Map(
      items
        .filter(({ managedBy }) => !isMarkProvider(managedBy))
        .map(({ declaration }) => [declaration.name, addressesOf(declaration)]),
    );
    return services
      .map(({ declaration }) => declaration)
      .filter((service) => !sameJson(stored.get(service.name), addressesOf(service)));
  }

  /** Why each service that names a refused address is skipped, by its name. */
  private async refusedServices(services: ServiceDeclaration[]): Promise<Map<string, string>> {
    const refusals = await this.addresses.refusals(services.flatMap(addressesOf));
    return new Map(
      services.flatMap((service) =>
        addressesOf(service)
          .filter((url) => refusals.has(url))
          .map((url) => [service.name, `${url} is refused: ${refusals.get(url)}`] as const),
      ),
    );
  }
}

function toolsetsIn(
  { toolsets, files }: Request,
  caller: Caller,
): Pick<DesiredState, 'toolsets' | 'onlyFiles'> {
  // No file at all is what is left when a team's last file has been deleted.
  if (!toolsets && files?.length !== 0 && !files?.some((file) => file.toolsets)) return {};
  return {
    onlyFiles: !toolsets,
    toolsets: [
      ...(toolsets ?? []).map((one) => ({
        declaration: { ...one, owner: one.owner ?? soleTeam(caller) },
      })),
      ...(files ?? []).flatMap(({ name: file, team, toolsets: own = [] }) =>
        team === undefined
          ? []
          : own.map((one) => ({ declaration: { owner: team, ...one }, file })),
      ),
    ],
  };
}

export function describePlan(
  { desired, ignoredSettings, secretWarnings }: Proposal,
  plan: PlannedChanges,
): Applied {
  const touched = plan.steps.filter(({ action }) => action !== 'remove').length;
  const faulty = desired.teamFiles?.filter(({ team }) => team === undefined).length ?? 0;
  const refused = (plan.skipped?.length ?? 0) - faulty;
  const warnings = [...(plan.warnings ?? []), ...secretWarnings];
  return {
    steps: plan.steps,
    unchanged:
      desired.services.length +
      (desired.sources?.length ?? 0) +
      (desired.toolsets?.length ?? 0) -
      touched -
      refused,
    settings: plan.settings,
    ignoredSettings,
    massRemoval: plan.massRemoval,
    skipped: plan.skipped,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}

/**
 * `network` bounds what API callers may reach, and `providers` names files and sockets of the
 * crawlers, so no API caller may change either. Nor may one shorten the audit trail.
 */
function settingsFor(
  caller: Caller,
  sent?: Settings,
  present?: Settings,
): { settings?: Settings; ignoredSettings: string[] } {
  if (!sent || !present) return { ignoredSettings: [] };
  const { audit, maxAuditEvents } = present.retention;
  const settings =
    caller.role === 'admin'
      ? {
          ...sent,
          network: present.network,
          providers: present.providers,
          retention: { ...sent.retention, audit, maxAuditEvents },
        }
      : present;
  return {
    settings: caller.role === 'admin' ? settings : undefined,
    ignoredSettings: settingsSchema
      .keyof()
      .options.filter((key) => !sameJson(sent[key], settings[key])),
  };
}

function addressesIn(settings?: Settings): string[] {
  return [
    settings?.oidc?.issuer ?? [],
    settings?.routing.judge?.url ?? [],
    settings?.registries ?? [],
  ].flat();
}

function refuseRepeats({ services, sources = [], toolsets = [], files }: Request): void {
  if (files && services.length > 0)
    throw invalidInput([{ path: '/services', message: 'Give services or files, not both' }]);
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
      'files',
      (files ?? []).map(({ name }) => name),
    ),
    ...repeatsIn(
      'services',
      services.map(({ name }) => name),
    ),
    ...repeatsIn(
      'toolsets',
      toolsets.map(({ name }) => name),
    ),
    ...repeatsIn(
      'sources',
      sources.map(({ url }) => sourceUrl(url)),
    ),
  ];
  if (repeats.length > 0) throw invalidInput(repeats);
}
