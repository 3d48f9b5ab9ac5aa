import { UnsupportedOperationError } from '@a2a-js/sdk/errors';
import { Inject, Injectable } from '@nestjs/common';
import { maySee } from '@waypost/catalog';
import { routeRequestSchema, takeWithinBytes } from '@waypost/model';
import type { Caller, Candidate, Decision } from '@waypost/model';
import type { DelegatedAgent } from '@waypost/store';
import { takesDelegation } from '../../calls/agents/agent-rules';
import { refuseCall } from '../../calls/call-rules';
import { StoreMirror } from '../../platform/store-mirror';
import type { HostedService } from '../../platform/store-mirror';
import { Routing } from '../../routing/routing';

const MAX_CANDIDATES = 5;
/** Within the limits of a routing request. Any others are left out of its answer instead. */
const MAX_EXCLUDED = { services: 1000, bytes: 90_000 };

/** Finds the hosted agents to which a caller's message may go. */
@Injectable()
export class AgentFinder {
  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(Routing) private readonly routing: Routing,
  ) {}

  /** `via` has the identifiers of the agents that have passed this message on. */
  async route(
    need: string,
    caller: Caller,
    via: string[],
  ): Promise<Pick<Decision, 'id' | 'candidates' | 'near'>> {
    const isEligible = (name: string): boolean => this.eligible(name, caller, via) !== undefined;
    // Left out before ranking, so that one which cannot be chosen makes no other unsure.
    const others = this.mirror
      .all()
      .flatMap(({ record, declaration }) =>
        declaration.a2a && maySee(caller, record) && !isEligible(record.id) ? record.id : [],
      );
    const exclude = takeWithinBytes(
      others.slice(0, MAX_EXCLUDED.services),
      String,
      MAX_EXCLUDED.bytes,
    );
    const request = routeRequestSchema.parse({
      need,
      exclude,
      limit: MAX_CANDIDATES,
      require: { protocol: 'a2a', hosted: true },
    });
    const { id, candidates, near } = await this.routing.route(request, caller);
    const kept = (all: Candidate[]): Candidate[] =>
      all.filter(({ serviceId }) => isEligible(serviceId));
    return { id, candidates: kept(candidates), near: kept(near) };
  }

  /** An agent that calls with a token of its own name is never given its own message. */
  eligible(name: string, caller: Caller, via: string[]): HostedService | undefined {
    const hosted = this.callable(name, caller);
    const isSender =
      (caller.id !== undefined && caller.name === name) ||
      via.includes(hosted?.record.identifier ?? '');
    return isSender ? undefined : hosted;
  }

  /** The agent that a context or a task is with, if the caller may still call it. */
  holder({ service, owner }: DelegatedAgent, caller: Caller): HostedService {
    const hosted = this.callable(service, caller);
    if (hosted && hosted.record.owner === owner) return hosted;
    throw new UnsupportedOperationError(
      `This conversation is with ${service}, which is gone or which you may no longer call. Start a new one.`,
    );
  }

  private callable(name: string, caller: Caller): HostedService | undefined {
    const { settings } = this.mirror;
    const hosted = this.mirror.hosted(name);
    if (!hosted || !maySee(caller, hosted.record) || !takesDelegation(hosted, settings))
      return undefined;
    return refuseCall({ caller, hosted, protocol: 'a2a' }, settings) ? undefined : hosted;
  }
}
