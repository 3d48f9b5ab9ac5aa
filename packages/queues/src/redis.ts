import { once } from '@waypost/runtime';
import type { Logger, ProcessHealth } from '@waypost/runtime';
import { Queue, Worker } from 'bullmq';
import { Broker } from './broker';
import type { Backend } from './broker';
import { createJobQueue, createJobQueues } from './job-queue';
import { createCallCounter } from './limits/call-counter';
import { redisHostLimiter } from './limits/host-limiter';
import { MatchClient } from './match/client';
import { forwardingMatcher, matchRequestSchema } from './match/protocol';
import { startMatchWorker } from './match/worker';
import type { Queues } from './queues';
import { connectRedis } from './redis-connections';
import type { RedisConnections } from './redis-connections';
import { redisSignals } from './signals';

/** Rejects if Redis cannot be reached now. Later outages end by themselves. */
export async function openRedisQueues(
  url: string,
  { logger, health }: { logger: Logger; health?: ProcessHealth },
): Promise<Queues> {
  const redis = await connectRedis(url, logger);
  const broker = new Broker(redisBackend(redis), logger, health);
  const requests = createJobQueue(broker, 'match', matchRequestSchema);
  const client = new MatchClient(requests);
  await client.listen(redis);

  return {
    ...createJobQueues(broker),
    match: {
      ...forwardingMatcher((method, args) => client.ask(method, args)),
      serve: async (matcher) => startMatchWorker(matcher, requests, redis, logger),
    },
    hostLimiter: redisHostLimiter(redis),
    countCall: createCallCounter(redis),
    signals: redisSignals(redis),
    reachable: redis.reachable,
    close: once(async () => {
      client.close();
      await broker.close();
      redis.close();
    }),
  };
}

function redisBackend(redis: RedisConnections): Backend {
  const { keyPrefix: prefix, failFast, retrying, reachable } = redis;
  // If either check ran while Redis was away, the queue would stay broken after its return.
  const producing = {
    connection: failFast,
    prefix,
    skipWaitingForReady: true,
    skipVersionCheck: true,
  };
  return {
    queue: (name, settings) => new Queue(name, { ...settings, ...producing }),
    worker: (name, run, settings) =>
      new Worker(name, run, { ...settings, connection: retrying, prefix }),
    reachable,
  };
}
