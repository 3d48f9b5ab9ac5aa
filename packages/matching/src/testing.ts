import { ANONYMOUS, routeRequestSchema } from '@waypost/model';
import type {
  Caller,
  Capability,
  Decision,
  Interface,
  RouteRequestInput,
  SearchRequest,
  SearchResult,
  ServiceRecord,
} from '@waypost/model';
import { ServiceIndex } from './service-index';

export const ADMIN: Caller = { name: 'admin', role: 'admin', teams: [] };

export function tool(
  name: string,
  description?: string,
  rest: Partial<Capability> = {},
): Capability {
  return { name, kind: 'tool', description, ...rest };
}

export function iface(capabilities: Capability[] = [], rest: Partial<Interface> = {}): Interface {
  return {
    protocol: 'mcp',
    endpoint: 'https://example.com/mcp',
    transport: 'streamable-http',
    protocolVersions: ['2025-11-25'],
    auth: { schemes: [] },
    features: {},
    capabilities,
    ...rest,
  };
}

export function record(
  name: string,
  description: string,
  capabilities: Capability[] = [],
  rest: Partial<ServiceRecord> = {},
): ServiceRecord {
  const identifier = rest.identifier ?? `urn:air:example.com:${name}`;
  return {
    id: name,
    identifier,
    name,
    description,
    tags: [],
    examples: [],
    interfaces: [iface(capabilities)],
    entries: [{ identifier, displayName: name }],
    sourceId: name,
    hosted: false,
    visibility: 'public',
    trust: 'domain',
    routable: true,
    health: 'unknown',
    interfaceHealth: {},
    revision: 1,
    createdAt: '2026-01-01T00:00:00Z',
    changedAt: '2026-01-01T00:00:00Z',
    stale: false,
    ...rest,
  };
}

export const REFUND = tool('refund', 'Refunds an order to the card that paid for it');
export const GET_INVOICE = tool('get_invoice', 'Gives an invoice as PDF', {
  annotations: { readOnlyHint: true },
});

export function billing(rest: Partial<ServiceRecord> = {}): ServiceRecord {
  return record('billing', 'Payments, invoices and refunds', [REFUND, GET_INVOICE], rest);
}

/** A team's catalog in miniature. */
export const OTHERS = [
  record('weather', 'Forecasts for any city', [
    tool('get_forecast', 'Gives the weather for the coming days'),
  ]),
  record('rates', 'Currency conversion', [
    tool('convert', 'Converts an amount from one currency to another'),
  ]),
  record('translator', 'Translates text between languages'),
  record('shipping', 'Parcels and couriers', [
    tool('trackParcel', 'Says where the parcel for an order is'),
  ]),
  record('people', 'Human resources', [
    tool('request_leave', 'Books vacation days for an employee'),
  ]),
  record('calendar', 'Meetings and rooms', [
    tool('schedule_meeting', 'Finds a free slot and invites people'),
  ]),
  record('helpdesk', 'IT support', [tool('reset_password', 'Resets the password of an account')]),
  record('travel', 'Business trips', [tool('book_flight', 'Books a flight between two airports')]),
  record('wiki', 'Company knowledge', [
    tool('search_pages', 'Searches the internal documentation'),
  ]),
];

export function indexOf(...records: ServiceRecord[]): ServiceIndex {
  const index = new ServiceIndex();
  for (const each of records) index.put(each);
  return index;
}

export function routeIn(
  index: ServiceIndex,
  need: string,
  rest: Partial<RouteRequestInput> = {},
  caller = ANONYMOUS,
): Decision {
  return index.route(routeRequestSchema.parse({ need, ...rest }), { caller });
}

export function searchIn(
  index: ServiceIndex,
  request: Partial<SearchRequest>,
  caller = ANONYMOUS,
): SearchResult {
  return index.search({ per: 'entry', offset: 0, limit: 100, ...request }, { caller });
}

export function idsOf(found: { serviceId: string }[]): string[] {
  return found.map(({ serviceId }) => serviceId);
}
