import { randomUUID } from 'node:crypto';
import type { Matcher } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import type { RunningWorker } from '../broker';
import type { JobQueue } from '../job-queue';
import type { RedisConnections } from '../redis-connections';
import { callMatcher, HEARTBEAT_MS, heartbeatChannel } from './protocol';
import type { MatchReply, MatchRequest } from './protocol';

const CONCURRENCY = 16;

/** Answers the match queue's requests, and tells clients that it is there. */
export function startMatchWorker(
  matcher: Matcher,
  requests: JobQueue<MatchRequest>,
  { failFast: redis, channelPrefix }: RedisConnections,
  logger: Logger,
): RunningWorker {
  const running = requests.work(async ({ id, replyTo, expiresAt, method, args }, job) => {
    if (Date.now() > expiresAt)
      return logger.warn({ jobId: job.id }, 'Dropped a match job that had waited too long');
    const reply: MatchReply = await callMatcher(matcher, method, args).then(
      (result) => ({ id, result }),
      ({ name, message }: Error) => ({ id, error: { name, message } }),
    );
    await redis.publish(replyTo, JSON.stringify(reply));
  }, CONCURRENCY);

  const matcherId = randomUUID();
  const heartbeat = (): void =>
    void redis.publish(heartbeatChannel(channelPrefix), matcherId).catch(() => {});
  const timer = setInterval(heartbeat, HEARTBEAT_MS).unref();
  heartbeat();

  return {
    close() {
      clearInterval(timer);
      return running.close();
    },
  };
}
