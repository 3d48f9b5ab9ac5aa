import type { Waypost } from '@waypost/testing';

/** One input that somebody other than the operator controls. */
export interface GrowthCase {
  /** What the size counts, such as "Versions of one identifier". */
  input: string;
  controlledBy: 'anonymous' | 'signed-in' | 'team' | 'publisher';
  /** It is measured at this size and at ten times that. */
  usual: number;
  /** Builds the input. This is not measured. */
  prepare(size: number): Trial | Promise<Trial>;
}

export interface Trial {
  /** The work that is measured. A refusal is work too, so it throws only when the case is faulty. */
  run(): unknown;
  /** Set when a second run would do other work, as after a write. Otherwise short work is repeated. */
  once?: boolean;
  /** Measures this server's gateway process, and not the benchmark's own. */
  server?: Waypost;
  close?(): unknown;
}
