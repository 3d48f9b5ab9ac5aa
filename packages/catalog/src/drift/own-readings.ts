import { HOSTED_PROTOCOLS } from '@waypost/model';
import type {
  HostedProtocol,
  Problem,
  Readings,
  ServiceDeclaration,
  Upstreams,
} from '@waypost/model';
import { declaredUpstreams } from '../authorize/upstream-owners';
import type { UpstreamOwners } from '../authorize/upstream-owners';
import type { HostedMemory } from './drift';

export interface OwnReadings {
  /** Without any interface that is declared in full and whose upstream is another team's. */
  declaration: ServiceDeclaration;
  read: Readings;
  remembered?: HostedMemory;
  /** Whether anything that was published before has been left out. */
  lost: boolean;
  problems: Problem[];
}

/** Leaves out each reading, new or remembered, whose endpoint is another team's. */
export function ownReadings(
  declaration: ServiceDeclaration,
  { read, remembered }: { read: Readings; remembered?: HostedMemory },
  owners: UpstreamOwners,
  upstreamsIn: (readings: Readings) => Upstreams,
): OwnReadings {
  const { name, owner } = declaration;
  const service = owners.get(name) ?? {
    name,
    owner,
    isPrivate: false,
    declared: declaredUpstreams(declaration),
    dialled: [],
  };
  const foreignIn = (readings: Readings = {}): HostedProtocol[] => {
    const upstreams = upstreamsIn(readings);
    return HOSTED_PROTOCOLS.filter((protocol) => {
      const [upstream, url] = [upstreams[protocol], declaration[protocol]?.url];
      if (readings[protocol] && url && owners.isMarkedByOther(service, url)) return true;
      return upstream !== undefined && !owners.mayServe(service, upstream);
    });
  };
  const [inDeclaration, inRead, inAccepted] = [{}, read, remembered?.accepted].map(foreignIn) as [
    HostedProtocol[],
    HostedProtocol[],
    HostedProtocol[],
  ];
  const awaiting = foreignIn(remembered?.awaiting?.readings).length > 0;
  return {
    declaration: without(declaration, inDeclaration),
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
