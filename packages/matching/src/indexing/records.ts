import type { ServiceRecord } from '@waypost/model';

/** Without the bulky members that neither ranking nor an answer uses. */
export function withoutBulkyMembers(record: ServiceRecord): ServiceRecord {
  const interfaces = record.interfaces.map((iface) => ({
    ...iface,
    card: undefined,
    capabilities: iface.capabilities.map((capability) =>
      capability.outputSchema ? { ...capability, outputSchema: undefined } : capability,
    ),
  }));
  return { ...record, interfaces };
}

/** All that is indexed of a service. While this stays equal, so do its postings and vectors. */
export function textOf(record: ServiceRecord): unknown {
  const { identifier, name, title, description, tags, examples, interfaces } = record;
  return [
    identifier,
    name,
    title,
    description,
    tags,
    examples,
    interfaces.map((iface) => iface.capabilities),
  ];
}

/** All that a view reads of a service besides its text. While this stays equal, so do the views. */
export function viewInputsOf(record: ServiceRecord): unknown {
  const { sourceId, hosted, owner, visibility, trust, createdAt } = record;
  const { version, updatedAt, isLatest, quarantine } = record;
  return [
    sourceId,
    hosted,
    owner,
    visibility,
    record.access?.share,
    trust,
    createdAt,
    version,
    updatedAt,
    isLatest,
    !quarantine,
  ];
}

/** What stays of a service that cannot be indexed: enough to keep other listings from taking its identifier. */
export function withoutText(record: ServiceRecord): ServiceRecord {
  const nothing = { title: undefined, description: undefined, metadata: undefined };
  return { ...record, ...nothing, name: '', tags: [], examples: [], interfaces: [], entries: [] };
}
