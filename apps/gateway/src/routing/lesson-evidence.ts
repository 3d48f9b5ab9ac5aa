import { Inject, Injectable } from '@nestjs/common';
import { mayManage } from '@waypost/catalog';
import { candidateFingerprint, termOf, wordsOf } from '@waypost/matching';
import { routeRequestSchema } from '@waypost/model';
import type { Caller, Decision, Matcher, RouteRequestInput, ServiceRecord } from '@waypost/model';
import { ServicesRepository } from '@waypost/store';
import type { LessonEvidence } from '@waypost/store';
import { MATCHER } from '../platform/injection-tokens';
import { StoreMirror } from '../platform/store-mirror';
import { fairMatcher } from './fair-matcher';

const BEST_CAPABILITIES = 50;
/** Of the best services, and of the best that could not be routed to, such as one that is down. */
const SERVICES_READ = 5;
const CAPABILITIES_OF_EACH = 20;

/** Asks the matcher what the store must know before a lesson takes effect. It keeps no decision. */
@Injectable()
export class LessonEvidenceReader {
  private readonly matcher: Matcher;

  constructor(
    @Inject(MATCHER) matcher: Matcher,
    @Inject(ServicesRepository) private readonly services: ServicesRepository,
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
  ) {
    this.matcher = fairMatcher(matcher);
  }

  /** Without a service, it is for a no-match lesson. A caller who can only propose costs no route. */
  async read(
    caller: Caller,
    need: string,
    service?: Pick<ServiceRecord, 'id' | 'owner'>,
  ): Promise<LessonEvidence> {
    if (caller.role === 'admin')
      return service ? {} : { rejected: await this.fingerprints(caller, need) };
    if (!service || !mayManage(caller, service)) return {};
    // A conflict would reveal a hidden service. The index protects that one for those who see it.
    const { explained } = await this.route(caller, { need, limit: 1, explain: service.id });
    return { isNamedElsewhere: explained?.teamMayTeach === false };
  }

  private async fingerprints(admin: Caller, need: string): Promise<string[]> {
    const { candidates, near, rejected } = await this.route(admin, {
      need,
      per: 'capability',
      limit: BEST_CAPABILITIES,
    });
    const fingerprints = [...candidates, ...near].map(candidateFingerprint);
    const best = (ranked: { serviceId: string }[]): string[] =>
      [...new Set(ranked.map(({ serviceId }) => serviceId))].slice(0, SERVICES_READ);
    for (const id of new Set([...best([...candidates, ...near]), ...best(rejected)])) {
      const service = this.mirror.hosted(id)?.record ?? (await this.services.get(admin, id));
      if (service) fingerprints.push(...closestFingerprints(service, need));
    }
    return [...new Set(fingerprints)];
  }

  private route(caller: Caller, request: RouteRequestInput): Promise<Decision> {
    return this.matcher.route(routeRequestSchema.parse(request), caller);
  }
}

/**
 * What a decision leaves out: the service's own description, whose evidence counts for all of its
 * capabilities, and those that share the most words with the need.
 */
function closestFingerprints(service: ServiceRecord, need: string): string[] {
  const terms = new Set(wordsOf(need).map(termOf));
  const closest = service.interfaces
    .flatMap(({ capabilities }) => capabilities)
    .map(({ name, description = service.description }) => {
      const own = new Set(wordsOf(`${name} ${description ?? ''}`.slice(0, 1000)).map(termOf));
      const shared = [...own].filter((term) => terms.has(term)).length;
      return { capability: name, description, shared };
    })
    .sort((a, b) => b.shared - a.shared)
    .slice(0, CAPABILITIES_OF_EACH);
  return [{ description: service.description }, ...closest].map((one) =>
    candidateFingerprint({ serviceId: service.id, ...one }),
  );
}
