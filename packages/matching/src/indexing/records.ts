import type { ServiceRecord } from '@waypost/model';

/** Without the bulky members that neither ranking nor an answer uses. */
export function slim(record: ServiceRecord): ServiceRecord {
  const interfaces = record.interfaces.map((face) => ({
    ...face,
    card: undefined,
    capabilities: face.capabilities.map((capability) =>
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
    interfaces.map((face) => face.capabilities),
  ];
}
