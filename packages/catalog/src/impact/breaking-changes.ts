import { ANONYMOUS, bindingsOf, capabilityKey, isOpen, isReadOnly } from '@waypost/model';
import type { Auth, BreakingChange, Caller, Capability, Interface } from '@waypost/model';
import { mayCall } from '../authorize/access';
import type { Owned } from '../authorize/access';
import { compareAccess } from './compare-access';
import { inputModesOf, lostFeatures, lostModes } from './compare-agents';
import { compareAuth } from './compare-auth';
import { compareInputs, MAX_CHANGES } from './compare-inputs';
import { compareRequests, routeOf } from './compare-requests';
import { quote, quoteSome } from './quote';
import { Budget, TooComplexError } from './schema-forms';

/** For the schemas of one service. */
const MAX_COMPARISON_STEPS = 1_000_000;

/** A hosted service as its callers have it. */
export interface Offered extends Owned {
  interfaces: Interface[];
  /** The protocols that the proxy serves. */
  proxied: string[];
  /** The tools that `call_tool` takes. */
  call: 'none' | 'read-only' | 'all';
}

/** What breaks in one place: a capability, an interface, or without either the whole service. */
export interface Broken {
  protocol?: string;
  capability?: Capability;
  changes: BreakingChange[];
  /** Absent when it hurts every caller. */
  hurts?: (caller: Caller) => boolean;
}

export interface Compared {
  broken: Broken[];
  /** How many capabilities had schemas that were too complex to compare. */
  uncompared: number;
}

/** What would break for the callers of `before`. Without `after`, the service is removed. */
export function breakingChanges(before: Offered, after?: Offered): Compared {
  if (!after) return { broken: [{ changes: [removed('The service is removed')] }], uncompared: 0 };
  return new ServiceComparison(before, after).run();
}

export function lostAccess(before: Owned, after: Owned): Broken[] {
  const lost = compareAccess(before, after);
  return lost ? [{ changes: ofKind('access-narrowed', lost.messages), hurts: lost.hurts }] : [];
}

class ServiceComparison {
  private readonly budget = new Budget(MAX_COMPARISON_STEPS);
  private uncompared = 0;

  constructor(
    private readonly before: Offered,
    private readonly after: Offered,
  ) {}

  run(): Compared {
    const { before, after } = this;
    const inInterfaces = before.interfaces.flatMap((was) => {
      const { protocol } = was;
      const is = after.interfaces.find((each) => each.protocol === protocol);
      const broken = is
        ? this.ofInterface(was, is)
        : [{ changes: [removed('The interface is removed')] }];
      return broken.map((each) => ({ protocol, ...each }));
    });
    return {
      broken: [...lostAccess(before, after), ...inInterfaces].filter(
        ({ changes }) => changes.length > 0,
      ),
      uncompared: this.uncompared,
    };
  }

  private ofInterface(was: Interface, is: Interface): Broken[] {
    const pairs = paired(was.capabilities, is.capabilities);
    const usesOwnAuth = pairs.length === 0 || pairs.some(([a, b]) => b && !a.auth && !b.auth);
    const ofDefaults = lostModes(inputModesOf(was), inputModesOf(is));
    const ofModes = (skill: Capability, next: Capability): string[] =>
      skill.inputModes || next.inputModes
        ? lostModes(inputModesOf(was, skill), inputModesOf(is, next))
        : ofDefaults;
    const ofAgent = [...lostFeatures(was, is), ...(pairs.length === 0 ? ofDefaults : [])];
    return [
      { changes: [...this.ofAddress(was, is), ...ofKind('request-changed', ofAgent)] },
      ...(usesOwnAuth ? this.ofAuth(was.auth, is.auth) : []),
      ...pairs.flatMap(([capability, next]): Broken[] => {
        if (!next) {
          const noun = capability.kind === 'instructions' ? 'skill' : capability.kind;
          return [{ capability, changes: [removed(`The ${noun} is no longer offered`)] }];
        }
        const auth =
          capability.auth || next.auth
            ? this.ofAuth(capability.auth ?? was.auth, next.auth ?? is.auth)
            : [];
        const own = [
          ...ofKind('request-changed', ofModes(capability, next)),
          ...this.ofCapability(capability, next),
        ];
        const changes = [...auth.flatMap((each) => each.changes), ...own].slice(0, MAX_CHANGES);
        return [{ capability, changes, hurts: own.length === 0 ? auth[0]?.hurts : undefined }];
      }),
    ];
  }

  /** A service may move, since routing tells callers where it is. Waypost's own address may not go. */
  private ofAddress(was: Interface, is: Interface): BreakingChange[] {
    const { protocol } = was;
    if (this.before.proxied.includes(protocol) && !this.after.proxied.includes(protocol))
      return ofKind('endpoint-removed', [`It is no longer served at ${quote(was.endpoint ?? '')}`]);
    const kept = new Set(bindingsOf(is).map(({ transport }) => transport));
    const lost = bindingsOf(was).flatMap(({ transport }) =>
      transport === undefined || kept.has(transport) ? [] : transport,
    );
    const message = `It no longer has the transport ${quoteSome([...new Set(lost)])}`;
    return ofKind('endpoint-removed', lost.length > 0 ? [message] : []);
  }

  private ofAuth(was: Auth, is: Auth): Broken[] {
    const message = compareAuth(was, is);
    if (message === undefined) return [];
    const changes = ofKind('auth-changed', [message]);
    if (!is.waypostToken || !isOpen(was)) return [{ changes }];
    // Those signed in send this token already, and a change of access is told by itself.
    const hurtsAnonymous = mayCall(ANONYMOUS, this.before) && mayCall(ANONYMOUS, this.after);
    return hurtsAnonymous ? [{ changes, hurts: ({ role }) => role === 'anonymous' }] : [];
  }

  private ofCapability(was: Capability, is: Capability): BreakingChange[] {
    const { messages, inputSchema } = compareRequests(was, is);
    const isClosed = isCallable(was, this.before) && !isCallable(is, this.after);
    const changes = [
      ...ofKind('request-changed', messages),
      ...ofKind('access-narrowed', isClosed ? ['It is no longer open to "call_tool"'] : []),
    ];
    try {
      return [...changes, ...compareInputs(was.inputSchema, inputSchema, this.budget)];
    } catch (error) {
      if (!(error instanceof TooComplexError)) throw error;
      this.uncompared++;
      return changes;
    }
  }
}

function isCallable(capability: Capability, { call }: Offered): boolean {
  return (
    capability.kind === 'tool' &&
    (call === 'all' || (call === 'read-only' && isReadOnly(capability)))
  );
}

/** An operation is known by its request first, since callers do not send its id. */
function paired(before: Capability[], after: Capability[]): [Capability, Capability?][] {
  const byKey = new Map(after.map((one) => [capabilityKey(one), one]));
  const byRoute = new Map(after.map((one) => [one.http && routeOf(one.http), one]));
  return before.map((one) => {
    const named = byKey.get(capabilityKey(one));
    const route = one.http && routeOf(one.http);
    if (!route || (named?.http && routeOf(named.http) === route)) return [one, named];
    return [one, byRoute.get(route) ?? named];
  });
}

export function removed(message: string): BreakingChange {
  return { kind: 'removed', message };
}

function ofKind(kind: BreakingChange['kind'], messages: string[]): BreakingChange[] {
  return messages.map((message) => ({ kind, message }));
}
