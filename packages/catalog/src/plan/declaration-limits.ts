import { jsonBytes } from '@waypost/model';
import type { HostedProtocol, ServiceDeclaration } from '@waypost/model';
import { refused } from '../authorize/refusals';
import type { Refusal } from '../authorize/refusals';

const MIB = 1024 * 1024;

/**
 * They apply to all but the operator's own file. A declaration that is already over a limit may
 * stay, or shrink.
 */
export const DECLARATION_LIMITS = {
  depth: 64,
  bytes: MIB,
  capabilities: 5000,
  labels: 1000,
  teamServices: 5000,
  teamBytes: 64 * MIB,
} as const;

type Measure = [what: string, limit: number, of: (service: ServiceDeclaration) => number];

const PROTOCOL_MEASURES: Record<HostedProtocol, Measure[]> = {
  mcp: [
    ['tools', DECLARATION_LIMITS.capabilities, ({ mcp }) => mcp?.tools?.length ?? 0],
    ['packages', DECLARATION_LIMITS.labels, ({ mcp }) => mcp?.packages?.length ?? 0],
  ],
  a2a: [['skills', DECLARATION_LIMITS.capabilities, ({ a2a }) => a2a?.skills?.length ?? 0]],
  openapi: [],
  skill: [],
};

/** Nesting comes first, since measuring bytes is recursive. */
const MEASURES: Measure[] = [
  ['levels of nesting', DECLARATION_LIMITS.depth, depthOf],
  ['bytes', DECLARATION_LIMITS.bytes, jsonBytes],
  ...Object.values(PROTOCOL_MEASURES).flat(),
  ['tags', DECLARATION_LIMITS.labels, ({ tags }) => tags?.length ?? 0],
  ['examples', DECLARATION_LIMITS.labels, ({ examples }) => examples?.length ?? 0],
  [
    'metadata members',
    DECLARATION_LIMITS.labels,
    ({ metadata = {} }) => Object.keys(metadata).length,
  ],
];

export function refuseSize(
  service: ServiceDeclaration,
  stored?: ServiceDeclaration,
): Refusal | undefined {
  for (const [what, limit, of] of MEASURES) {
    const size = of(service);
    if (size > limit && (!stored || size > of(stored)))
      return overLimit(service, size, what, limit);
  }
  return undefined;
}

/** How much each team has declared. */
export class TeamUsage {
  readonly #teams = new Map<string | undefined, { services: number; bytes: number }>();

  add(team: string | undefined, services: number, bytes: number): void {
    const used = this.#teams.get(team) ?? { services: 0, bytes: 0 };
    this.#teams.set(team, { services: used.services + services, bytes: used.bytes + bytes });
  }

  count(service: ServiceDeclaration, sign: 1 | -1 = 1): void {
    this.add(service.owner, sign, sign * jsonBytes(service));
  }

  /** Counts the service in place of the stored one, unless that takes its team past a limit. */
  admit(service: ServiceDeclaration, stored?: ServiceDeclaration): Refusal | undefined {
    const { name, owner } = service;
    const { teamServices, teamBytes } = DECLARATION_LIMITS;
    const replaced = stored?.owner === owner ? stored : undefined;
    const more = jsonBytes(service) - (replaced ? jsonBytes(replaced) : 0);
    const { services = 0, bytes = 0 } = this.#teams.get(owner) ?? {};
    const passed =
      (!replaced && services >= teamServices && `${teamServices} services`) ||
      (more > 0 && bytes + more > teamBytes && `${teamBytes} bytes of declarations`);
    if (passed) {
      return refused(
        'over-limit',
        `"${name}" would take the team ${owner} past its limit of ${passed}. Remove some, or ask an admin to declare it.`,
      );
    }
    this.add(owner, replaced ? 0 : 1, more);
    return undefined;
  }
}

function overLimit(
  { name }: ServiceDeclaration,
  size: number,
  what: string,
  limit: number,
): Refusal {
  return refused(
    'over-limit',
    `"${name}" has ${size} ${what}, and the limit for a declaration is ${limit}. Make it smaller.`,
  );
}

function depthOf(service: ServiceDeclaration): number {
  let depth = 0;
  for (let level: object[] = [service]; level.length > 0; depth++) {
    level = level
      .flatMap((value): unknown[] => Object.values(value))
      .filter((value) => typeof value === 'object' && value !== null);
  }
  return depth;
}
