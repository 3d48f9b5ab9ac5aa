import { createHash } from 'node:crypto';
import { withCurrentAddresses, checkPinned, composeHosted, publishService } from '@waypost/cards';
import { diffServices, maskedService } from '@waypost/catalog';
import { HOSTED_PROTOCOLS, liveProtocols, sameJson, withExposedTools } from '@waypost/model';
import type { Difference, Readings, Service, ServiceDeclaration, Settings } from '@waypost/model';
import { VERSION } from '@waypost/runtime';
import type { Published, Rendered } from '@waypost/store';
import type { RunningCrawl } from './running-crawl';

type Composed = ReturnType<typeof composeHosted>;

/** Leaves out the live interfaces that have never been read. Undefined when that leaves none. */
export function compose(
  declaration: ServiceDeclaration,
  readings: Readings,
  settings: Settings,
): Composed | undefined {
  const known = { ...declaration };
  for (const protocol of liveProtocols(declaration))
    if (!readings[protocol]) delete known[protocol];
  return HOSTED_PROTOCOLS.some((protocol) => known[protocol])
    ? composeHosted({ declaration: known, readings, settings })
    : undefined;
}

/**
 * Behind the proxy, the public endpoint stays the same when the upstream moves. The move is a risky
 * difference too, and is reported without the internal addresses.
 */
export function diffComposed(before: Composed, after: Composed): Difference[] {
  const differences = diffServices(before.service, after.service);
  const moved = HOSTED_PROTOCOLS.filter(
    (protocol) =>
      before.upstreams[protocol] !== after.upstreams[protocol] &&
      !differences.some((each) => each.protocol === protocol && each.field === 'endpoint'),
  );
  return [
    ...differences,
    ...moved.map((protocol): Difference => ({
      kind: 'changed',
      risky: true,
      protocol,
      field: 'upstream',
    })),
  ];
}

/** A pin freezes the service's content, but never its addresses or the rules for its calls. */
export function withPin(
  composed: Composed,
  declaration: ServiceDeclaration,
  published: Published | undefined,
  settings: Settings,
): Composed {
  if (!published?.pinned) return composed;
  const pinned = withExposedTools(published.service, declaration);
  return {
    ...composed,
    service: withCurrentAddresses(pinned, composed.service, settings),
    problems: [...composed.problems, ...checkPinned(pinned, composed.service)],
  };
}

export function hasSameContent(a: Composed, b: Composed): boolean {
  return a === b || sameJson(contentOf(a.service), contentOf(b.service));
}

function contentOf(service: Service): Service {
  return { ...service, entries: [], updatedAt: undefined };
}

/**
 * Undefined when the stored documents are still current: signing again would change their bytes for
 * nothing.
 */
export async function render(
  composed: Composed,
  declaration: ServiceDeclaration,
  published: Published | undefined,
  { settings, signingKeys, namedBy }: RunningCrawl,
): Promise<Rendered | undefined> {
  const { upstreams } = composed;
  const service = contentOf(composed.service);
  const documentsDigest = digestOf([VERSION, service, settings.host, signingKeys[0]]);
  const inputs = `${documentsDigest}.${digestOf([upstreams, namedBy, maskedService(declaration)])}`;
  if (inputs === published?.inputs) return undefined;

  const now = new Date().toISOString();
  // When only the upstreams or the declaration changed, the signed documents are kept.
  const kept = published?.inputs.startsWith(documentsDigest) ? published : undefined;
  const updatedAt = kept?.service.updatedAt ?? now;
  const publication =
    kept?.publication ??
    (await publishService(service, {
      settings,
      signingKeys,
      createdAt: published?.createdAt ?? now,
      updatedAt,
    }));
  return {
    service: { ...service, updatedAt },
    trust: signingKeys.length > 0 ? 'signed' : 'domain',
    publication,
    upstreams,
    inputs,
  };
}

function digestOf(inputs: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(inputs)).digest('base64url');
}
