import type { Queues } from '@waypost/queues';
import type { Logger, ProcessHealth, Registry } from '@waypost/runtime';
import type { Store } from '@waypost/store';

export interface MatcherOptions {
  store: Store;
  queues: Queues;
  logger: Logger;
  metrics: Registry;
  health: ProcessHealth;
  /** As in `WAYPOST_MODEL`: a Hugging Face name, a folder, or `off`. Without it, the default model. */
  model?: string;
}

export const OPTIONS = Symbol('MatcherOptions');
