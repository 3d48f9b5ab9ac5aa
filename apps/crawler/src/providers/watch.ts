import type { Workload } from '@waypost/model';

/** Follows the workloads of one namespace, of a whole cluster, or of one Docker engine. */
export interface Watch {
  /** What the ids of its workloads start with: `<namespace>/`, or nothing when it has them all. */
  scope: string;
  /** Completes "Waypost cannot follow". */
  subject: string;
  /** Lists, and then follows changes. It returns when it has to list again, and throws on a failure. */
  run(sink: WorkloadSink, signal: AbortSignal): Promise<void>;
}

export interface WorkloadSink {
  /** Every marked workload in the scope, the oldest first, and the ids of all that exist there. */
  replace(workloads: Workload[], existing: string[]): void;
  /** Without a workload, it exists and has no mark. */
  update(id: string, workload?: Workload): void;
  delete(id: string): void;
  /** Changes are now being followed. */
  connected(): void;
}
