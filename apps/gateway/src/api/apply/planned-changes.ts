import { setImmediate as nextTurn } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import { withCurrentAddresses } from '@waypost/cards';
import { mayManage, reviewerOf, serviceSizeProblem } from '@waypost/catalog';
import type { HostedMemory } from '@waypost/catalog';
import { liveProtocols, MINUTE_MS, sameJson, withExposedTools } from '@waypost/model';
import type {
  Check,
  Impact,
  NamedBy,
  Plan,
  PlanStep,
  Readings,
  Service,
  ServiceDeclaration,
  ServiceRecord,
  Settings,
} from '@waypost/model';
import type { RequestRule } from '@waypost/outbound';
import {
  DeclarationsRepository,
  externalSourceId,
  ImpactRepository,
  ServicesRepository,
} from '@waypost/store';
import pMap from 'p-map';
import { HttpError } from '../../platform/http/http-error';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import { addressesOf } from '../address-check';
import { composeRead } from '../impact/service-change';
import type { Changes, ServiceChange } from '../impact/service-change';
import { ServiceChecker } from '../impact/service-checker';
import type { Proposal } from './proposals';

const MAX_LIVE_READS = 1000;
const CONCURRENT_READS = 8;
/** No service is asked after this long, unless needs are to be tested. */
const READING_MS = MINUTE_MS;

export interface PlannedServices extends Changes {
  unreachable: NonNullable<Plan['unreachable']>;
}

interface Tried extends ServiceChange {
  unreachable: PlannedServices['unreachable'];
  /** Whether a limit kept it from being asked. */
  isSkipped: boolean;
  /** Whether it is an existing service whose new content is not known, and is taken to stay as it is. */
  isUnknown: boolean;
}

/** Works out what a plan's services would be once it is applied and they have been crawled. */
@Injectable()
export class PlannedChangesReader {
  constructor(
    @Inject(DeclarationsRepository) private readonly declarations: DeclarationsRepository,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(ImpactRepository) private readonly impact: ImpactRepository,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ServiceChecker) private readonly checker: ServiceChecker,
  ) {}

  /** With `readAll`, it reads every live service or refuses. Without it, it says which it left out. */
  async read(proposal: Proposal, { readAll }: { readAll: boolean }): Promise<PlannedServices> {
    const { caller, plan, desired } = proposal;
    const declarations = touchedServices(proposal);
    const live = declarations.filter((declaration) => liveProtocols(declaration).length > 0);
    if (readAll && caller.role !== 'admin' && live.length > MAX_LIVE_READS) {
      throw new HttpError(
        400,
        'over-limit',
        `Testing needs would read ${live.length} changed services live, and the limit is ${MAX_LIVE_READS}. Plan fewer changes, or leave the needs out.`,
      );
    }
    const rule = await this.declarations.previewRule(caller);
    const deadline = performance.now() + READING_MS;
    let asked = 0;
    const mayAsk = (declaration: ServiceDeclaration): boolean =>
      (++asked <= MAX_LIVE_READS && performance.now() < deadline) ||
      (readAll && liveProtocols(declaration).length > 0);
    const tried = await pMap(
      declarations,
      async (declaration) => {
        // A service that needs no live read is composed synchronously, so many would block the thread.
        await nextTurn();
        return this.tryOut(declaration, proposal, rule, mayAsk);
      },
      { concurrency: CONCURRENT_READS },
    );

    const settings = desired.settings ?? this.mirror.settings;
    const removedNames = namesIn(plan.steps, 'service', 'remove');
    const removed = removedNames.flatMap((name) => {
      const before = this.managed(name, proposal);
      return before ? { before } : [];
    });
    const sourceIds = namesIn(plan.steps, 'source', 'remove').map(externalSourceId);
    const failures = [
      ...tried.flatMap(({ unreachable }) => unreachable),
      ...proposal.withoutSecrets,
    ];
    return {
      services: [...removed, ...tried, ...this.hiddenByDefault(proposal, settings)],
      removedIds: [...removedNames, ...(await this.services.idsFrom(sourceIds))],
      toolsets: this.touchedToolsets(proposal, settings),
      settings,
      // One for each interface. A missing secret comes last, since it is the cause.
      unreachable: [
        ...new Map(failures.map((one) => [`${one.service} ${one.protocol}`, one])).values(),
      ],
      unchecked: uncheckedIn(tried),
    };
  }

  /** Nothing while its content is still another team's. */
  private managed(name: string, { caller }: Proposal): HostedService | undefined {
    const hosted = this.mirror.hosted(name);
    return hosted && mayManage(caller, hosted.record) ? hosted : undefined;
  }

  private async tryOut(
    declaration: ServiceDeclaration,
    proposal: Proposal,
    rule: RequestRule,
    mayAsk: (declaration: ServiceDeclaration) => boolean,
  ): Promise<Tried> {
    const { name } = declaration;
    const { settings } = this.mirror;
    const before = this.managed(name, proposal);
    const unmoved = before && sameJson(addressesOf(before.declaration), addressesOf(declaration));
    const namedBy = unmoved ? before.namedBy : 'caller';
    const live = liveProtocols(declaration);
    const needsAsking = live.length + this.checker.probedProtocols(declaration).length > 0;
    const isSkipped = needsAsking && !mayAsk(declaration);
    const { readings: read, failures } = isSkipped
      ? { readings: {} as Readings, failures: [] }
      : await this.checker.check({ declaration, namedBy, rule });

    const memory = before && live.length > 0 ? await this.impact.readings(name) : undefined;
    const readings = this.publishedReadings(declaration, namedBy, read, memory);
    const composed = composeRead(declaration, readings, settings)?.service;
    const isTooLarge = composed && serviceSizeProblem(composed, settings.limits) !== undefined;
    const unread = new Set<string>(live.filter((protocol) => !readings[protocol]));
    const service = asPublished(isTooLarge ? undefined : composed, unread, {
      before: before?.record,
      declaration,
      settings,
    });
    const defaults = (proposal.desired.settings ?? settings).defaults;
    const isMoved = (protocol: (typeof live)[number]): boolean =>
      memory?.addresses[protocol] !== declaration[protocol]?.url;
    return {
      before,
      after: service && { declaration, record: recordOf(service, declaration, defaults, before) },
      unreachable: failures.map((failure) => ({ service: name, ...failure })),
      isSkipped,
      isUnknown:
        before !== undefined &&
        (isTooLarge || live.some((protocol) => !read[protocol] && isMoved(protocol))),
    };
  }

  /** An interface keeps its last good reading when it does not answer, or when its changes need approval. */
  private publishedReadings(
    declaration: ServiceDeclaration,
    namedBy: NamedBy,
    read: Readings,
    memory?: HostedMemory,
  ): Readings {
    const isReviewed = reviewerOf({ declaration, namedBy }, this.mirror.settings) !== undefined;
    const readings: Readings = {};
    for (const protocol of liveProtocols(declaration)) {
      const accepted = memory?.accepted[protocol];
      const isHeld = isReviewed && memory?.addresses[protocol] === declaration[protocol]?.url;
      readings[protocol] = isHeld ? (accepted ?? read[protocol]) : (read[protocol] ?? accepted);
    }
    return readings;
  }

  /** The services that no step touches, and whose visibility follows a default that changes. */
  private hiddenByDefault({ plan }: Proposal, { defaults }: Settings): ServiceChange[] {
    const { visibility } = defaults;
    if (visibility === this.mirror.settings.defaults.visibility) return [];
    const touched = new Set(namesIn(plan.steps, 'service', 'add', 'change', 'remove'));
    return this.mirror
      .all()
      .filter(({ declaration }) => !declaration.visibility && !touched.has(declaration.name))
      .map((before) => ({
        before,
        after: { ...before, record: { ...before.record, visibility } },
      }));
  }

  private touchedToolsets({ plan, desired }: Proposal, settings: Settings): Changes['toolsets'] {
    const removed = new Set(namesIn(plan.steps, 'toolset', 'remove'));
    const changed = new Set(namesIn(plan.steps, 'toolset', 'change'));
    const wanted = new Map(
      desired.toolsets?.toReversed().map(({ declaration }) => [declaration.name, declaration]),
    );
    const isDefaultNew = settings.defaults.visibility !== this.mirror.settings.defaults.visibility;
    return [...this.mirror.toolsets].flatMap(([name, { declaration: before }]) => {
      if (removed.has(name)) return { before };
      if (changed.has(name)) return { before, after: wanted.get(name) };
      return isDefaultNew && !before.visibility ? { before, after: before } : [];
    });
  }
}

function namesIn(
  steps: PlanStep[],
  subject: PlanStep['subject'],
  ...actions: PlanStep['action'][]
): string[] {
  return steps
    .filter((step) => step.subject === subject && actions.includes(step.action))
    .map(({ name }) => name);
}

/** The changed ones first, since only they have callers. */
function touchedServices({ plan, desired }: Proposal): ServiceDeclaration[] {
  const byName = new Map(
    desired.services.toReversed().map(({ declaration }) => [declaration.name, declaration]),
  );
  return (['change', 'add'] as const)
    .flatMap((action) => namesIn(plan.steps, 'service', action))
    .flatMap((name) => byName.get(name) ?? []);
}

/** What is not known of a service stays as it is, and so does what is pinned. */
function asPublished(
  composed: Service | undefined,
  unread: Set<string>,
  {
    before,
    declaration,
    settings,
  }: { before?: ServiceRecord; declaration: ServiceDeclaration; settings: Settings },
): Service | undefined {
  if (!before) return composed;
  const kept = withExposedTools(before, declaration);
  if (!composed) return kept;
  const interfaces = [
    ...composed.interfaces,
    ...kept.interfaces.filter(({ protocol }) => unread.has(protocol)),
  ];
  return before.pinnedRevision === undefined
    ? { ...composed, interfaces }
    : withCurrentAddresses(kept, { ...composed, interfaces }, settings);
}

function recordOf(
  service: Service,
  declaration: ServiceDeclaration,
  defaults: Settings['defaults'],
  before?: HostedService,
): ServiceRecord {
  const known = before?.record;
  const now = new Date().toISOString();
  return {
    ...service,
    id: declaration.name,
    sourceId: known?.sourceId ?? declaration.name,
    hosted: true,
    owner: declaration.owner,
    visibility: declaration.visibility ?? defaults.visibility,
    access: declaration.access,
    trust: known?.trust ?? 'domain',
    routable: true,
    health: known?.health ?? 'unknown',
    interfaceHealth: known?.interfaceHealth ?? {},
    quarantine: known?.quarantine,
    revision: 0,
    createdAt: known?.createdAt ?? now,
    changedAt: now,
    stale: false,
  };
}

function uncheckedIn(tried: Tried[]): Impact['unchecked'] {
  const skipped = tried.filter(({ isSkipped }) => isSkipped).length;
  const notAsked = `A plan asks at most ${MAX_LIVE_READS} services, for one minute, which left out ${skipped}`;
  const unread = (some: Tried[], ...checks: Check[]): Impact['unchecked'] => {
    const more = some.length > 1 ? ` and ${some.length - 1} more` : '';
    const message = `What "${some[0]?.before?.record.id}"${more} would offer could not be read`;
    return some.length > 0 ? checks.map((check) => ({ check, message })) : [];
  };
  const unknown = tried.filter(({ isUnknown }) => isUnknown);
  const isDown = ({ unreachable }: Tried): boolean => unreachable.length > 0;
  return [
    ...(skipped > 0 ? [{ check: 'unreachable', message: notAsked } as const] : []),
    // Whoever leaves this check out means to plan services that are not deployed yet.
    ...unread(unknown.filter(isDown), 'unreachable'),
    ...unread(
      unknown.filter((one) => !isDown(one)),
      'breaking',
      'regression',
    ),
  ];
}
