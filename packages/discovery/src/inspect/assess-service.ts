import { bindingsOf, isInsecure } from '@waypost/model';
import type {
  InspectedService,
  Interface,
  Listing,
  Problem,
  Reason,
  Requirements,
  Service,
  TraceStep,
  Trust,
} from '@waypost/model';

/** The router's own check, which lives with the matcher. */
export type UnmetRequirements = (
  service: Service & { hosted: boolean; trust: Trust },
  require: Requirements,
) => Reason[];

export function insecureEndpoints({ interfaces }: Service): string[] {
  return interfaces
    .flatMap(bindingsOf)
    .flatMap(({ endpoint }) => (endpoint && isInsecure(endpoint) ? endpoint : []));
}

const DOWN = new Set(['unreachable', 'timeout', 'dns-failed', 'tls-failed', 'server-error']);

/** The endpoints that were asked for their tools and proved to be down, each with the cause. */
export function downEndpoints(steps: TraceStep[]): Map<string, string> {
  const asked = steps.filter(({ purpose, via }) => purpose === 'live' && via === 'request');
  const outcomes = new Map(asked.map(({ url, outcome }) => [url, outcome]));
  return new Map([...outcomes].filter(([, outcome]) => DOWN.has(outcome)));
}

function whyDown({ interfaces }: Service, down: Map<string, string>): Reason[] {
  const endpoints = interfaces.flatMap(bindingsOf).flatMap(({ endpoint }) => endpoint ?? []);
  const [first = ''] = endpoints;
  const code = down.get(first);
  if (!code || !endpoints.every((endpoint) => down.has(endpoint))) return [];
  return [{ code, message: `${first} was asked for its tools, and is down` }];
}

/** Whether a careful client would call a service, and if not, why. */
export function assessService(
  { service, trust, via, partial }: Listing,
  problems: Problem[],
  unmet: (service: Service, trust: Trust) => Reason[],
  down: Map<string, string>,
): InspectedService {
  const reasons = [...whyDown(service, down), ...unmet(service, trust)];
  const [insecure] = insecureEndpoints(service);
  const secured = { ...service, interfaces: service.interfaces.flatMap(withoutInsecure) };
  const noneSecure = secured.interfaces.length === 0;
  if (insecure && (noneSecure || (reasons.length === 0 && unmet(secured, trust).length > 0))) {
    const message = `${insecure} is plain HTTP, so calls and credentials would travel in the clear`;
    reasons.unshift({ code: 'insecure-interface', message });
  }
  // When its card could not be read, that is the reason, and not what its entry alone lacks.
  const unread = problems.find(
    ({ url = '', path, severity }) => severity === 'error' && path === '' && via.includes(url),
  );
  if (partial && unread && reasons.length > 0) {
    return {
      service,
      trust,
      verdict: 'rejected',
      reasons: [{ code: unread.code, message: unread.message }],
    };
  }
  return { service, trust, verdict: reasons.length > 0 ? 'rejected' : 'ready', reasons };
}

function withoutInsecure(iface: Interface): Interface[] {
  const [best, ...alternates] = bindingsOf(iface).filter(({ endpoint }) => !isInsecure(endpoint));
  return best ? [{ ...iface, ...best, alternates }] : [];
}

/** Why none of the services is ready. */
export function causeOf(services: InspectedService[], require: Requirements): Reason {
  const reasons = services.flatMap((inspected) => inspected.reasons.slice(0, 1));
  const unmet = reasons.find(({ code }) => Object.hasOwn(require, code));
  if (unmet) return { code: 'requirements-not-met', message: unmet.message };
  return reasons[0] ?? { code: 'no-services', message: 'The documents list no service' };
}
