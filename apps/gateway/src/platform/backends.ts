import type { Matcher } from '@waypost/model';
import type { Queues } from '@waypost/queues';
import type { Logger, ProcessHealth, Registry } from '@waypost/runtime';
import type { Store } from '@waypost/store';

/** What the process opened and handed to the gateway. A class only so that Nest can inject it. */
export abstract class Backends {
  abstract readonly store: Store;
  abstract readonly queues: Queues;
  abstract readonly matcher: Matcher;
  abstract readonly logger: Logger;
  abstract readonly metrics: Registry;
  abstract readonly health: ProcessHealth;
  abstract readonly adminToken: string;
  /** Whether the other roles of this process are ready. */
  abstract readonly ready?: () => boolean;
}
