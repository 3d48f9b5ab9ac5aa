import { composeHosted } from '@waypost/cards';
import { HOSTED_PROTOCOLS, liveProtocols } from '@waypost/model';
import type {
  Impact,
  Readings,
  ServiceDeclaration,
  ServiceRecord,
  Settings,
  ToolsetDeclaration,
} from '@waypost/model';

export interface ServiceState {
  record: ServiceRecord;
  declaration: ServiceDeclaration;
}

/** An added service has no `before`, and a removed one no `after`. */
export interface ServiceChange {
  before?: ServiceState;
  after?: ServiceState;
}

/** What a plan or a drift would change. The reader manages each of its hosted services and toolsets. */
export interface Changes {
  services: ServiceChange[];
  /** The ids of all the services that would go, external ones included. */
  removedIds: string[];
  toolsets: { before: ToolsetDeclaration; after?: ToolsetDeclaration }[];
  /** The settings that would then hold. */
  settings: Settings;
  unchecked: Impact['unchecked'];
}

/** As a crawl composes it: without the live interfaces that have no reading. Nothing when that leaves none. */
export function composeRead(
  declaration: ServiceDeclaration,
  readings: Readings,
  settings: Settings,
): ReturnType<typeof composeHosted> | undefined {
  const known = { ...declaration };
  for (const protocol of liveProtocols(declaration))
    if (!readings[protocol]) delete known[protocol];
  return HOSTED_PROTOCOLS.some((protocol) => known[protocol])
    ? composeHosted({ declaration: known, readings, settings })
    : undefined;
}
