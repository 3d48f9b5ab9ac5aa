import type { Caller, Decision } from '@waypost/model';
import type { Tracer } from '../platform/tracing/tracer';

/** No convention covers routing, so the attributes are Waypost's own. The need's text is left out. */
export async function inRouteSpan(
  tracer: Tracer | null,
  caller: Caller,
  decide: () => Promise<Decision>,
): Promise<Decision> {
  if (!tracer) return decide();
  const span = tracer.start({ kind: 'server' });
  const end = (attributes: Record<string, string | undefined>): void =>
    span.end('route', { 'waypost.caller': caller.name, ...attributes });
  try {
    const decision = await decide();
    const [first] = decision.candidates;
    end({
      'waypost.decision.id': decision.id,
      'waypost.decision.outcome': decision.outcome,
      'waypost.decision.certainty': decision.certainty,
      'waypost.service': first?.serviceId,
      'waypost.capability': first?.capability,
    });
    return decision;
  } catch (error) {
    end({ 'error.type': error instanceof Error ? error.name : '_OTHER' });
    throw error;
  }
}
