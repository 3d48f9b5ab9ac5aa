import { upstreamsOf } from '@waypost/cards';
import { declaredUpstreams } from '@waypost/catalog';
import { HOSTED_PROTOCOLS } from '@waypost/model';
import type {
  HostedProtocol,
  Problem,
  Readings,
  ServiceDeclaration,
  Settings,
} from '@waypost/model';
import type { UpstreamClaims } from '@waypost/catalog';
import type { HostedMemory } from './drift';

export interface OwnParts {
  /** Less any spelled-out interface whose upstream is another team's. */
  declaration: ServiceDeclaration;
  read: Readings;
  remembered?: HostedMemory;
  /** Whether anything that was published before has been left out. */
  lost: boolean;
  problems: Problem[];
}

/** Leaves out each reading, new or remembered, whose endpoint is another team's. */
export function ownParts(
  declaration: ServiceDeclaration,
  { read, remembered }: { read: Readings; remembered?: HostedMemory },
  claims: UpstreamClaims,
  settings: Settings,
): OwnParts {
  const { name, owner } = declaration;
  const claimant = claims.get(name) ?? {
    name,
    owner,
    isPrivate: false,
    declared: declaredUpstreams(declaration),
    dialled: [],
  };
  const foreignIn = (readings: Readings = {}): HostedProtocol[] => {
    const upstreams = upstreamsOf({ declaration, readings, settings });
    return HOSTED_PROTOCOLS.filter((protocol) => {
      const upstream = upstreams[protocol];
      return upstream !== undefined && !claims.mayServe(claimant, upstream);
    });
  };
  const [spelledOut, inRead, inAccepted] = [{}, read, remembered?.accepted].map(foreignIn) as [
    HostedProtocol[],
    HostedProtocol[],
    HostedProtocol[],
  ];
  const awaiting = foreignIn(remembered?.awaiting?.readings).length > 0;
  return {
    declaration: without(declaration, spelledOut),
    read: without(read, inRead),
    remembered: remembered && {
      ...remembered,
      accepted: without(remembered.accepted, inAccepted),
      addresses: without(remembered.addresses, inAccepted),
      awaiting: awaiting ? undefined : remembered.awaiting,
    },
    lost: inAccepted.length > 0,
    problems: inRead.map((protocol) => ({
      severity: 'error',
      code: 'upstream-taken',
      path: `/${protocol}/url`,
      message: `The ${protocol} endpoint is an address that another team's service uses, so it is not published. Give the service an endpoint of its own, below its declared URL.`,
    })),
  };
}

function without<T extends Partial<Record<HostedProtocol, unknown>>>(
  byProtocol: T,
  protocols: HostedProtocol[],
): T {
  const kept = { ...byProtocol };
  for (const protocol of protocols) delete kept[protocol];
  return kept;
}
