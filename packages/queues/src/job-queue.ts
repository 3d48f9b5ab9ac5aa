import { z } from 'zod';
import type { Broker, RunningWorker } from './broker';

const claim = z.string();
const crawlJobSchema = z.object({ sourceId: z.string(), claim });
const probeJobSchema = z.object({ serviceId: z.string(), claim });
const deliveryJobSchema = z.object({ webhookId: z.string(), claim });

export type CrawlJob = z.infer<typeof crawlJobSchema>;
export type ProbeJob = z.infer<typeof probeJobSchema>;
export type DeliveryJob = z.infer<typeof deliveryJobSchema>;

export interface QueueDepth {
  waiting: number;
  active: number;
}

/** A job may be lost, late or repeated. Its claim in the store makes each of those harmless. */
export interface JobQueue<Data> {
  /** Rejects quickly when the backend is down. Never call it inside a store transaction. */
  add(jobs: Data[]): Promise<void>;
  /** What the handler throws is logged. */
  work(
    handle: (data: Data, job: { id: string }) => Promise<void>,
    concurrency: number,
  ): RunningWorker;
  depth(): Promise<QueueDepth>;
}

export interface JobQueues {
  hostedCrawls: JobQueue<CrawlJob>;
  externalCrawls: JobQueue<CrawlJob>;
  probes: JobQueue<ProbeJob>;
  deliveries: JobQueue<DeliveryJob>;
}

export function createJobQueues(broker: Broker): JobQueues {
  return {
    hostedCrawls: createJobQueue(broker, 'hosted-crawls', crawlJobSchema),
    externalCrawls: createJobQueue(broker, 'external-crawls', crawlJobSchema),
    probes: createJobQueue(broker, 'probes', probeJobSchema),
    deliveries: createJobQueue(broker, 'deliveries', deliveryJobSchema),
  };
}

export function createJobQueue<Data>(
  broker: Broker,
  name: string,
  schema: z.ZodType<Data>,
): JobQueue<Data> {
  const queue = broker.queue(name);
  return {
    async add(jobs) {
      if (jobs.length > 0) await queue.addBulk(jobs.map((data) => ({ name, data })));
    },
    work: (handle, concurrency) =>
      broker.work(
        name,
        async (job) => handle(schema.parse(job.data), { id: String(job.id) }),
        concurrency,
      ),
    async depth() {
      const { waiting = 0, active = 0 } = await queue.getJobCounts('waiting', 'active');
      return { waiting, active };
    },
  };
}
