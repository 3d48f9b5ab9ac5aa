export type { RunningWorker } from './broker';
export { openEmbeddedQueues } from './embedded';
export type { CrawlJob, DeliveryJob, JobQueue, ProbeJob, QueueDepth } from './job-queue';
export type { CountCall } from './limits/call-counter';
export type { Queues } from './queues';
export { openRedisQueues } from './redis';
export type { Signals } from './signals';
