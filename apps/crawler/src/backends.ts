import type { Queues } from '@waypost/queues';
import type { Logger, ProcessHealth, Registry } from '@waypost/runtime';
import type { Store } from '@waypost/store';

/** What the process opened and hands to this role. A class, so that it is its own injection token. */
export abstract class Backends {
  abstract readonly store: Store;
  abstract readonly queues: Queues;
  abstract readonly logger: Logger;
  abstract readonly metrics: Registry;
  abstract readonly health: ProcessHealth;
}
