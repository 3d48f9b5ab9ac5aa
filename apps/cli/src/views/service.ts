import {
  ANYONE_SIGNED_IN,
  healthOf,
  isJsonObject,
  isOpen,
  isReadOnly,
  withoutNull,
} from '@waypost/model';
import type {
  Auth,
  Capability,
  HostedDeclaration,
  Impact,
  Interface,
  ServiceRecord,
  ServiceSummary,
} from '@waypost/model';
import { commandLine } from '../invocation';
import { facts, indent, paint, relativeTime, safe, table } from '../terminal';
import type { Cell } from '../terminal';
import { crawlFacts, problemsView, timeView } from './crawl';
import { differencesView } from './differences';
import { impactSections } from './impact';
import { sectionsView } from './report';
import { dim, paragraphs, section, status } from './show';

/** Its drift has an impact for those who manage it. */
type ReviewedService = ServiceRecord & { drift?: { impact?: Impact } };

/** What other commands take for this service. */
export function labelOf({ hosted, id, identifier }: ServiceSummary): string {
  return hosted ? id : identifier;
}

export function protocolsOf({ interfaces }: ServiceSummary): string {
  return [...new Set(interfaces.map(({ protocol }) => protocol))].join(', ');
}

function flagsOf(service: ServiceSummary): string[] {
  return [
    service.visibility !== 'public' && service.visibility,
    service.visibility !== 'public' && service.access?.share && 'shared',
    service.drift && 'awaits review',
    service.pinnedRevision !== undefined && 'pinned',
    service.stale && 'stale',
    !service.routable && 'searchable only',
  ].filter((flag) => typeof flag === 'string');
}

export function servicesView(services: ServiceSummary[]): string {
  const sorted = services.toSorted(
    (a, b) => Number(b.hosted) - Number(a.hosted) || labelOf(a).localeCompare(labelOf(b)),
  );
  const rows = sorted.map((service): Cell[] => [
    labelOf(service),
    protocolsOf(service),
    service.owner ?? dim('-'),
    status(service.trust),
    status(service.quarantine ? 'quarantined' : service.health),
    [...flagsOf(service).map((flag) => `[${flag}]`), service.description ?? service.name].join(' '),
  ]);
  return table(rows, ['service', 'speaks', 'owner', 'trust', 'health', 'description']);
}

export function authView(auth: Auth): string {
  if (isOpen(auth)) return 'none';
  const issuer = auth.issuer ? ` from ${auth.issuer}` : '';
  const scopes = auth.scopes?.length ? `, with scopes ${auth.scopes.join(' ')}` : '';
  return auth.schemes.join(' or ') + issuer + scopes;
}

/** A tool's parameters as `call` takes them, the optional ones in brackets. */
export function parametersOf({ inputSchema }: Pick<Capability, 'inputSchema'>): string[] {
  const { properties, required } = inputSchema ?? {};
  return Object.entries(isJsonObject(properties) ? properties : {}).map(([name, schema]) => {
    const { type, enum: choices } = withoutNull(schema);
    const kind = typeof type === 'string' ? type.toUpperCase() : 'VALUE';
    const pair = `${name}=${Array.isArray(choices) && choices.length <= 8 ? choices.join('|') : kind}`;
    return Array.isArray(required) && required.includes(name) ? pair : `[${pair}]`;
  });
}

export function capabilitiesView(capabilities: Capability[]): string {
  const lines = capabilities.flatMap((capability) => {
    const { name, kind, description, http } = capability;
    const what = http ? safe(`${http.method} ${http.path}`) : kind;
    const traits = `(${what}${isReadOnly(capability) ? ', read-only' : ''})`;
    const head = [paint.cyan(name), ...parametersOf(capability).map(safe), paint.dim(traits)];
    return [head.join(' '), ...(description ? [`  ${safe(description)}`] : [])];
  });
  return lines.join('\n');
}

function interfaceView(service: ServiceRecord, iface: Interface): string {
  const details = facts({
    Endpoint: iface.endpoint,
    Transport: [iface.transport, iface.protocolVersions.join(', ')].filter(Boolean).join(' '),
    Features: Object.entries(iface.features)
      .flatMap(([name, on]) => (on ? name : []))
      .join(', '),
    Auth: authView(iface.auth),
    Health: status(healthOf(service, iface)),
    Card: iface.cardUrl,
  });
  const body = paragraphs(details, capabilitiesView(iface.capabilities));
  return section(iface.protocol.toUpperCase(), indent(body));
}

function driftView({ id, drift }: ReviewedService): string | undefined {
  if (!drift) return undefined;
  const approve = commandLine('services', 'approve', id, '--digest', drift.digest);
  return section(
    `Awaits review (found ${relativeTime(drift.since)})`,
    paragraphs(
      differencesView(drift.differences, { whole: true }),
      drift.impact && indent(sectionsView(impactSections(drift.impact, true))),
      `  Publish it: ${approve}`,
    ),
  );
}

export function declarationView(declared: HostedDeclaration): string {
  const { state, managedBy, workload, expiresAt, problems } = declared;
  const details = facts({
    State: status(state),
    'Managed by': workload ? `${managedBy}, from ${workload}` : managedBy,
    Expires: expiresAt && relativeTime(expiresAt),
    ...crawlFacts(declared),
  });
  return paragraphs(section('Declaration', indent(details)), problemsView(problems));
}

function teamsView(teams: string[]): string {
  return teams.includes(ANYONE_SIGNED_IN) ? 'anyone signed in' : teams.join(', ');
}

export function serviceView(service: ReviewedService, declared?: HostedDeclaration): string {
  const { access, quarantine, pinnedRevision, revision } = service;
  const details = facts({
    Id: service.id,
    Identifier: service.identifier,
    Version: service.version,
    Publisher: service.publisher?.name,
    Owner: service.owner,
    Contact: service.contact,
    Visibility: service.visibility,
    'Shared with': access?.share && teamsView(access.share),
    'Callable by': access?.call && teamsView([...access.call, 'admins']),
    'Calls a minute': access?.callsPerMinute,
    Maturity: service.maturity,
    Tags: service.tags.join(', '),
    Trust: status(service.trust),
    Routing: service.routable ? undefined : 'searchable only',
    Revision: pinnedRevision === undefined ? revision : `${revision}, pinned to ${pinnedRevision}`,
    Verified:
      (timeView(service.verifiedAt) ?? 'never') + (service.stale ? ', and stale since' : ''),
    Card: service.cardUrl,
    Quarantined: quarantine && {
      text: `${relativeTime(quarantine.since)} by ${quarantine.by}${quarantine.reason ? `: ${quarantine.reason}` : ''}`,
      colour: 'red',
    },
  });
  return paragraphs(
    `${paint.bold(service.title ?? service.name)}\n${safe(service.description ?? '')}`.trimEnd(),
    details,
    ...service.interfaces.map((iface) => interfaceView(service, iface)),
    driftView(service),
    declared && declarationView(declared),
  );
}
