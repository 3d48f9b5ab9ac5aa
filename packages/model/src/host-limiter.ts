/** Spaces out the requests to one hostname, across all workers. */
export interface HostLimiter {
  /**
   * Reserves the host's next free moment, and says how long to wait for it. When that is further
   * away than `maxWaitMs`, nothing is reserved and `granted` is false.
   */
  reserve(
    hostname: string,
    perSecond: number,
    maxWaitMs: number,
  ): Promise<{ granted: boolean; waitMs: number }>;
}
