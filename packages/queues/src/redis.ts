import { once } from '@waypost/runtime';
import type { Logger, ProcessHealth } from '@waypost/runtime';
import { Queue, Worker } from 'bullmq';
import { Broker } from './broker';
import type { Backend } from './broker';
import { createJobQueue, createJobQueues } from './job-queue';
import { createCallCounter } from './limits/call-counter';
import { redisHostLimiter } from './limits/host-limiter';
import { answerQuestions } from './match/answering';
import { Asker } from './match/asker';
import { matcherAsking, questionSchema } from './match/protocol';
import type { Queues } from './queues';
import { connectRedis } from './redis-connections';
import type { RedisConnections } from './redis-connections';

const prefix = 'waypost';

/** Rejects if Redis cannot be reached now. Later outages end by themselves. */
export async function openRedisQueues(
  url: string,
  { logger, health }: { logger: Logger; health?: ProcessHealth },
): Promise<Queues> {
  const redis = await connectRedis(url, logger);
  const broker = new Broker(redisBackend(redis), logger, health);
  const questions = createJobQueue(broker, 'match', questionSchema);
  const asker = new Asker(questions);
  await asker.listen(redis.subscriber);

  return {
    ...createJobQueues(broker),
    match: {
      ...matcherAsking((method, args) => asker.ask(method, args)),
      serve: async (matcher) => answerQuestions(matcher, questions, redis.prompt, logger),
    },
    hostLimiter: redisHostLimiter(redis.prompt),
    countCall: createCallCounter(redis.prompt),
    reachable: redis.reachable,
    close: once(async () => {
      asker.close();
      await broker.close();
      redis.close();
    }),
  };
}

function redisBackend({ prompt, patient, reachable }: RedisConnections): Backend {
  // If either check ran while Redis was away, the queue would stay broken after its return.
  const producing = {
    connection: prompt,
    prefix,
    skipWaitingForReady: true,
    skipVersionCheck: true,
  };
  return {
    queue: (name, settings) => new Queue(name, { ...settings, ...producing }),
    worker: (name, run, settings) =>
      new Worker(name, run, { ...settings, connection: patient, prefix }),
    reachable,
  };
}
