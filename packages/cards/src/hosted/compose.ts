import { HOSTED_PROTOCOLS, hostedIdentifier, liveProtocols, serviceUrls } from '@waypost/model';
import type {
  Interface,
  Problem,
  Readings,
  Service,
  ServiceDeclaration,
  Settings,
  Upstreams,
} from '@waypost/model';
import { readA2aInterface } from '../formats/a2a/interface';
import { compact, unique } from '../json/objects';
import { DEFAULT_LIMITS } from '../json/parse';
import { Cleaner } from '../json/storable';
import { Field } from '../read/field';
import { Findings } from '../read/findings';
import { didOf } from '../trust/keys';
import { isSigned, writeA2aCard } from '../write/a2a-card';
import { writeMcpCard } from '../write/mcp-card';
import { descriptionOf } from '../write/text';
import { declaredReading } from './declared';
import { publicPart } from './part';
import type { Part } from './part';
import { place, problem } from './placement';

export interface HostedInput {
  declaration: ServiceDeclaration;
  /** A live interface that has no reading yet is left out. */
  readings: Readings;
  settings: Pick<Settings, 'host' | 'defaults'>;
}

export interface Hosted {
  /** As callers see it. Its `entries` are those of its publication, and are empty here. */
  service: Service;
  upstreams: Upstreams;
  problems: Problem[];
}

/** Lays a declaration over what its running service says of itself. */
export function composeHosted({ readings, settings, ...input }: HostedInput): Hosted {
  const findings = new Findings();
  const cleaner = new Cleaner(findings, DEFAULT_LIMITS.documentDepth);
  const declaration = cleaner.clean(input.declaration) as ServiceDeclaration;
  const live = liveProtocols(declaration);
  const parts = HOSTED_PROTOCOLS.flatMap((protocol) => {
    const declared = declaration[protocol];
    const reading = live.includes(protocol)
      ? readings[protocol]
      : declared && declaredReading(declaration, protocol);
    if (!declared || !reading) return [];
    return (
      publicPart(withPackages(reading, declared), {
        name: declaration.name,
        protocol,
        declared,
        settings,
      }) ?? []
    );
  });

  const identity = identityOf(declaration, parts, settings.host);
  const interfaces = parts.map(({ iface }) => asPublished(identity, iface));
  const unsigned =
    isSigned(readings.a2a?.interfaces[0]?.card ?? {}) &&
    !interfaces.some(({ card }) => card && isSigned(card));
  const message =
    "The published card differs from the agent's own, so the agent's signature was dropped.";
  return {
    service: { ...identity, interfaces },
    upstreams: compact(
      Object.fromEntries(parts.map(({ iface, upstream }) => [iface.protocol, upstream])),
    ),
    problems: [
      ...findings.list(),
      ...parts.flatMap((part) => part.problems),
      ...(unsigned ? [problem('warning', 'signature-dropped', 'a2a', message)] : []),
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
    upstreams[protocol] = live.includes(protocol)
      ? iface && place(iface, { name, protocol, declared, settings }).upstream
      : declared.url;
  }
  return upstreams;
}

/** A server that is read live may be offered as a package too. */
function withPackages(reading: Service, declared: object): Service {
  const { packages } = declared as NonNullable<ServiceDeclaration['mcp']>;
  const interfaces = reading.interfaces.map((iface) =>
    packages && !iface.packages
      ? {
          ...iface,
          packages,
          alternates: [...(iface.alternates ?? []), { transport: 'stdio', protocolVersions: [] }],
        }
      : iface,
  );
  return { ...reading, interfaces };
}

function identityOf(
  declaration: ServiceDeclaration,
  parts: Part[],
  host: Settings['host'],
): Service {
  const { name } = declaration;
  const said = <K extends keyof Service>(member: K): Service[K] | undefined =>
    parts.map((part) => part.said[member]).find((value) => value !== undefined);
  const agent = parts.find(({ iface }) => iface.protocol === 'a2a')?.said;
  const title =
    declaration.title?.trim() || (agent?.name === name ? undefined : agent?.name) || said('title');
  const texts = (own: string[] | undefined, member: 'tags' | 'examples'): string[] =>
    unique((own ?? parts.flatMap((part) => part.said[member])).map((text) => text.trim())).filter(
      Boolean,
    );
  return compact({
    identifier: hostedIdentifier(host.domain, name),
    version: declaration.version?.trim() || said('version'),
    name,
    title,
    description: descriptionOf({
      name,
      title,
      description: declaration.description?.trim() || said('description'),
    }),
    tags: texts(declaration.tags, 'tags'),
    examples: texts(declaration.examples, 'examples'),
    maturity: declaration.maturity ?? said('maturity'),
    publisher: { name: host.name, identifier: didOf(host.domain), url: host.publicUrl },
    documentationUrl: said('documentationUrl'),
    logoUrl: said('logoUrl'),
    metadata: declaration.metadata,
    cardUrl: serviceUrls(host.publicUrl, name).aiCard,
    interfaces: [],
    entries: [],
  });
}

/** The interface as a reader of its published card finds it, so that our catalog and our routing agree. */
export function asPublished(service: Service, iface: Interface): Interface {
  if (iface.protocol === 'mcp') return { ...iface, card: writeMcpCard(service, iface) };
  if (iface.endpoint === undefined)
    return compact({ ...iface, card: undefined, cardUrl: undefined });
  const read = readA2aInterface(Field.root(writeA2aCard(service, iface), { url: iface.cardUrl }));
  return { ...read, auth: { ...read.auth, ...iface.auth } };
}
