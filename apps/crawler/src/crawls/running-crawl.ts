import type { BegunCrawl, StoredSettings } from '@waypost/store';

/** A crawl whose lease this worker has. */
export type RunningCrawl = BegunCrawl &
  StoredSettings & {
    /** Aborted when the claim is lost, or the worker is stopping. */
    signal: AbortSignal;
    /** Documents read so far; saved with each renewal of the lease. */
    progress: number;
  };

/**
 * `yielded`: it gave up its worker before the end, and will resume.
 * `superseded`: the claim was lost, and nothing was committed.
 */
export type CrawlOutcome = 'read' | 'unchanged' | 'failed' | 'yielded' | 'superseded';
