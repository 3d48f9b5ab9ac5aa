import type { DesiredState, PlannedChanges, ResolvedService } from '@waypost/catalog';
import { HOSTED_PROTOCOLS } from '@waypost/model';
import type { Plan, PlanWarning } from '@waypost/model';

/** What comes of the `${secret:NAME}` references in a proposed configuration. */
export interface SecretOutcome {
  /** The secrets that its services refer to, and do not get. */
  secretWarnings: PlanWarning[];
  /** The interfaces of added and changed services that lack a usable secret. */
  withoutSecrets: NonNullable<Plan['unreachable']>;
  /** The services for a plan's live reads, with their teams' secrets. Never store these. */
  toRead: DesiredState['services'];
}

/** `resolved` has an entry for each of the services, in their order. */
export function secretOutcome(
  { services }: DesiredState,
  { steps, skipped = [] }: PlannedChanges,
  resolved: ResolvedService[],
): SecretOutcome {
  // Only a changed service is read, so nothing is withheld from the others.
  const changed = changedServices({ steps });
  // A skipped declaration may have the name of an accepted one, and must not get its secrets.
  const doubtful = new Set(skipped.map(({ file }) => file));
  const names = services.map(({ declaration }) => declaration.name).sort();
  const repeated = new Set(names.filter((name, index) => name === names[index + 1]));
  return {
    secretWarnings: resolved.flatMap(({ declaration: { name }, problems }) =>
      problems
        .filter(({ code }) => code !== 'secret-withheld' || changed.has(name))
        .map(({ code, message }) => ({ subject: 'service' as const, name, code, message })),
    ),
    withoutSecrets: resolved
      .filter(({ declaration }) => changed.has(declaration.name))
      .flatMap(({ declaration: { name: service }, problems }) =>
        HOSTED_PROTOCOLS.flatMap((protocol) => {
          const problem = problems.find(
            ({ code, path }) => code !== 'secret-withheld' && path.startsWith(`/${protocol}/`),
          );
          return problem ? { service, protocol, message: problem.message } : [];
        }),
      ),
    toRead: services.map((service, index) =>
      repeated.has(service.declaration.name) && doubtful.has(service.file ?? '')
        ? service
        : { ...service, declaration: resolved[index]?.declaration ?? service.declaration },
    ),
  };
}

export function changedServices({ steps }: Pick<PlannedChanges, 'steps'>): Set<string> {
  return new Set(steps.filter(({ subject }) => subject === 'service').map(({ name }) => name));
}
