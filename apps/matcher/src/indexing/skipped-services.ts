import type { ServiceState } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import type { Store } from '@waypost/store';

/** Logs what could not be indexed, and stores it as a problem of its source. */
export class SkippedServices {
  private ids?: Set<string>;

  constructor(
    private readonly problems: Store['services']['indexProblems'],
    private readonly logger: Logger,
  ) {}

  /** Takes a batch of services, and by id the reasons for those of it that were skipped. */
  async report(records: ServiceState[], reasons: Map<string, string>): Promise<void> {
    const ids = (this.ids ??= new Set(await this.problems.serviceIds()));
    for (const record of records) {
      const reason = reasons.get(record.id);
      if (reason === undefined && !ids.has(record.id)) continue;
      await this.problems.set(record, reason);
      if (reason === undefined) {
        ids.delete(record.id);
        continue;
      }
      ids.add(record.id);
      const facts = { service: record.id, source: record.sourceId, reason };
      this.logger.warn(facts, 'A service cannot be indexed, and is left out of search and routing');
    }
  }
}
