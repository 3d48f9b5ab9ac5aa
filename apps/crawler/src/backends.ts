import type { Queues } from '@waypost/queues';
import type { Logger, ProcessHealth, Registry } from '@waypost/runtime';
import type { Store } from '@waypost/store';

/** What the process opened and hands to this role. Only the module sees it: each class is given the parts that it uses. */
export interface Backends {
  store: Store;
  queues: Queues;
  logger: Logger;
  metrics: Registry;
  health: ProcessHealth;
}

export type StoreConnection = Pick<Store, 'reachable' | 'onDue' | 'onChange' | 'pollMs'>;

// Injection tokens for the parts that are not classes.
export const LOGGER = Symbol('Logger');
export const QUEUES = Symbol('Queues');
export const HOST_LIMITER = Symbol('HostLimiter');
export const STORE_CONNECTION = Symbol('StoreConnection');
