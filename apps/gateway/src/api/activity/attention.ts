import { Inject, Injectable } from '@nestjs/common';
import { hasRole, keepsOutOfRouting } from '@waypost/model';
import type {
  Attention,
  Caller,
  CrawlStatus,
  Overview,
  Page,
  ServiceRecord,
  SourceState,
} from '@waypost/model';
import {
  ProvidersRepository,
  ServicesRepository,
  SourcesRepository,
  WebhooksRepository,
} from '@waypost/store';
import type { ServiceFilter } from '@waypost/store';
import { mapPage } from '../../platform/http/pages';
import { redactedFor } from '../../routing/service-views';

type Item = Omit<Attention, 'kind'>;

const FIRST_FEW = { limit: 10 };
const NONE: Page<Item> = { items: [], total: 0 };

@Injectable()
export class AttentionReader {
  constructor(
    @Inject(SourcesRepository) private readonly sources: SourcesRepository,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(WebhooksRepository) private readonly webhooks: WebhooksRepository,
    @Inject(ProvidersRepository) private readonly providers: ProvidersRepository,
  ) {}

  /** What the caller could do something about, or should know is broken. */
  async read(caller: Caller): Promise<Pick<Overview, 'attention' | 'attentionCounts'>> {
    const sources = async (state: SourceState): Promise<Page<Item>> =>
      mapPage(await this.sources.listExternal(caller, { state: [state] }, FIRST_FEW), (source) => ({
        id: source.id,
        name: source.declaration.url,
        ...crawlCause({ ...source, state }),
      }));
    const services = async (
      filter: ServiceFilter,
      causeOf: (service: ServiceRecord) => Cause,
    ): Promise<Page<Item>> =>
      mapPage(await this.services.list(caller, filter, FIRST_FEW), (service) => ({
        id: service.id,
        name: service.title ?? service.name,
        ...causeOf(redactedFor(caller, service)),
      }));

    const pages: Record<Attention['kind'], Page<Item>> = {
      'source-failing': await sources('failing'),
      'source-held': await sources('held'),
      'service-unread': hasRole(caller, 'owner') ? await this.unreadServices(caller) : NONE,
      'service-down': await services({ unhealthy: true }, healthCause),
      drift: await services({ drift: true }, ({ drift }) => ({
        detail: 'A risky change awaits review',
        since: drift?.since,
      })),
      quarantined: await services({ quarantined: true }, ({ quarantine }) => ({
        detail: quarantine?.reason ?? `Quarantined by ${quarantine?.by}`,
        since: quarantine?.since,
      })),
      'webhook-failing': await this.failingWebhooks(caller),
      'bad-mark': await this.badMarks(caller),
    };
    const kinds = Object.keys(pages) as Attention['kind'][];
    return {
      attention: kinds.flatMap((kind) => pages[kind].items.map((item) => ({ kind, ...item }))),
      attentionCounts: Object.fromEntries(
        kinds.map((kind) => [kind, pages[kind].total]),
      ) as Overview['attentionCounts'],
    };
  }

  /** One warning for all, since a file that lost its services puts them all in one hold. */
  async heldRemovalWarnings(caller: Caller): Promise<string[]> {
    const { items, total } = await this.sources.listHosted(
      caller,
      { state: ['held'] },
      { limit: 1 },
    );
    return items.map(({ problems }) => {
      const advice = problems.find(({ code }) => code === 'removal-held')?.message ?? '';
      return `The removal of ${total} hosted services is held. ${advice}`.trimEnd();
    });
  }

  private async unreadServices(caller: Caller): Promise<Page<Item>> {
    const page = await this.sources.listHosted(caller, { state: ['failing'] }, FIRST_FEW);
    return mapPage(page, (source) => ({
      id: source.declaration.name,
      name: source.declaration.name,
      ...crawlCause(source),
    }));
  }

  private async badMarks(caller: Caller): Promise<Page<Item>> {
    return mapPage(
      await this.providers.badMarks(caller, FIRST_FEW),
      ({ workload, problems, since }) => ({
        id: workload,
        name: workload,
        detail: problems.map(({ message }) => message).join(' '),
        since,
      }),
    );
  }

  private async failingWebhooks(caller: Caller): Promise<Page<Item>> {
    const failing = (await this.webhooks.list(caller)).filter(({ failures }) => failures > 0);
    const items = failing.slice(0, FIRST_FEW.limit).map(({ id, url, lastError, deliveredAt }) => ({
      id,
      name: url,
      detail: lastError ?? 'The last delivery failed',
      since: deliveredAt,
    }));
    return { items, total: failing.length };
  }
}

type Cause = Pick<Attention, 'detail' | 'since'>;

function crawlCause({ state, hold, problems, verifiedAt }: CrawlStatus): Cause {
  if (state === 'held' && hold) {
    return {
      detail: `It no longer lists ${hold.services} of its services; their removal is on hold`,
      since: hold.since,
    };
  }
  const problem = problems.find(({ severity }) => severity === 'error') ?? problems[0];
  return { detail: problem?.message ?? 'The last crawl failed', since: verifiedAt };
}

function healthCause({ interfaceHealth }: ServiceRecord): Cause {
  const health = Object.values(interfaceHealth).find(({ state }) => keepsOutOfRouting(state));
  const plain =
    health?.state === 'wrong-protocol'
      ? 'It answers, but not in its protocol'
      : 'It does not answer';
  return { detail: health?.detail ?? plain, since: health?.since };
}
