import {
  HOSTED_PROTOCOLS,
  hostedIdentifier,
  isCallProtocol,
  liveProtocols,
  serviceUrls,
  withExposedTools,
} from '@waypost/model';
import type {
  HostedProtocol,
  Interface,
  Problem,
  Readings,
  Service,
  ServiceDeclaration,
  Settings,
  Upstreams,
} from '@waypost/model';
import { Findings } from '../json/findings';
import { compact, unique } from '../json/objects';
import { DEFAULT_LIMITS } from '../json/parse';
import { JsonSanitizer } from '../json/sanitize';
import { PROTOCOLS } from '../protocols';
import { descriptionOf } from '../protocols/card-text';
import { isSigned } from '../signing/jws';
import { didOf } from '../signing/keys';
import { declaredReading } from './declared';
import { checkExposure } from './exposure';
import { placeInterface, urlProblem } from './placement';
import { toPublicInterface } from './public-interface';
import type { PublicInterface } from './public-interface';

export interface HostedInput {
  declaration: ServiceDeclaration;
  /** A live interface that has no reading yet is left out. */
  readings: Readings;
  settings: Pick<Settings, 'host' | 'defaults'>;
}

export interface ComposedService {
  /** As callers see it. Its `entries` are those of its publication, and are empty here. */
  service: Service;
  upstreams: Upstreams;
  problems: Problem[];
}

/** Merges a declaration with what its running service says of itself. The declaration wins. */
export function composeHosted({ readings, settings, ...input }: HostedInput): ComposedService {
  const findings = new Findings();
  const sanitizer = new JsonSanitizer(findings, DEFAULT_LIMITS.documentDepth);
  const declaration = sanitizer.clean(input.declaration) as ServiceDeclaration;
  const live = liveProtocols(declaration);
  const parts = HOSTED_PROTOCOLS.flatMap((protocol) => {
    const declared = declaration[protocol];
    const reading = live.includes(protocol)
      ? readings[protocol]
      : declared && isCallProtocol(protocol) && declaredReading(declaration, protocol);
    if (!declared || !reading) return [];
    const interfaces = reading.interfaces.map((iface) =>
      PROTOCOLS[protocol].applyDeclaration(iface, declaration),
    );
    const exposed = withExposedTools({ ...reading, interfaces }, declaration);
    const { name, access } = declaration;
    return toPublicInterface(exposed, { name, protocol, declared, settings }, access) ?? [];
  });

  const identity = identityOf(declaration, parts, settings.host);
  const interfaces = parts.map(({ protocol, iface }) =>
    PROTOCOLS[protocol].asPublished(identity, iface),
  );
  return {
    service: { ...identity, interfaces },
    upstreams: compact(
      Object.fromEntries(parts.map(({ protocol, upstream }) => [protocol, upstream])),
    ),
    problems: [
      ...findings.list(),
      ...parts.flatMap((part) => part.problems),
      ...checkExposure(declaration, readings.mcp, settings),
      ...HOSTED_PROTOCOLS.flatMap((protocol) => checkSignatureKept(protocol, readings, interfaces)),
    ],
  };
}

/** The `upstreams` that `composeHosted` would give, for less work. */
export function upstreamsOf({ declaration, readings, settings }: HostedInput): Upstreams {
  const { name } = declaration;
  const live = liveProtocols(declaration);
  const upstreams: Upstreams = {};
  for (const protocol of HOSTED_PROTOCOLS) {
    const declared = declaration[protocol];
    if (!declared) continue;
    const iface = readings[protocol]?.interfaces.find((each) => each.protocol === protocol);
    if (!live.includes(protocol)) upstreams[protocol] = declared.url;
    else if (!isCallProtocol(protocol))
      upstreams[protocol] = iface && PROTOCOLS[protocol].upstreamOf(declared);
    else
      upstreams[protocol] =
        iface && placeInterface(iface, { name, protocol, declared, settings }).upstream;
  }
  return upstreams;
}

function checkSignatureKept(
  protocol: HostedProtocol,
  readings: Readings,
  published: Interface[],
): Problem[] {
  const wasSigned =
    PROTOCOLS[protocol].signatures && isSigned(readings[protocol]?.interfaces[0]?.card ?? {});
  const card = published.find((iface) => iface.protocol === protocol)?.card;
  if (!wasSigned || isSigned(card ?? {})) return [];
  const message =
    "The published card differs from the agent's own, so the agent's signature was dropped.";
  return [urlProblem('warning', 'signature-dropped', protocol, message)];
}

function identityOf(
  declaration: ServiceDeclaration,
  parts: PublicInterface[],
  host: Settings['host'],
): Service {
  const { name } = declaration;
  const firstStated = <K extends keyof Service>(member: K): Service[K] | undefined =>
    parts.map((part) => part.stated[member]).find((value) => value !== undefined);
  const cardName = parts.find(({ protocol }) => PROTOCOLS[protocol].nameIsTitle)?.stated.name;
  const title =
    declaration.title?.trim() || (cardName === name ? undefined : cardName) || firstStated('title');
  const texts = (own: string[] | undefined, member: 'tags' | 'examples'): string[] =>
    unique((own ?? parts.flatMap((part) => part.stated[member])).map((text) => text.trim())).filter(
      Boolean,
    );
  return compact({
    identifier: hostedIdentifier(host.domain, name),
    version: declaration.version?.trim() || firstStated('version'),
    name,
    title,
    description: descriptionOf({
      name,
      title,
      description: declaration.description?.trim() || firstStated('description'),
    }),
    tags: texts(declaration.tags, 'tags'),
    examples: texts(declaration.examples, 'examples'),
    maturity: declaration.maturity ?? firstStated('maturity'),
    publisher: { name: host.name, identifier: didOf(host.domain), url: host.publicUrl },
    documentationUrl: firstStated('documentationUrl'),
    logoUrl: firstStated('logoUrl'),
    metadata: declaration.metadata,
    cardUrl: serviceUrls(host.publicUrl, name).aiCard,
    interfaces: [],
    entries: [],
  });
}
