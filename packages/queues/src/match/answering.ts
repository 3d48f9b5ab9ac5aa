import { randomUUID } from 'node:crypto';
import type { Matcher } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import type { Redis } from 'ioredis';
import type { Working } from '../broker';
import type { JobQueue } from '../job-queue';
import { callMatcher, PULSE_MS, pulseChannel } from './protocol';
import type { Answer, Question } from './protocol';

const CONCURRENCY = 16;

/** Answers the match queue's questions, and tells askers that it is there. */
export function answerQuestions(
  matcher: Matcher,
  questions: JobQueue<Question>,
  redis: Redis,
  logger: Logger,
): Working {
  const working = questions.work(async ({ id, replyTo, expiresAt, method, args }, job) => {
    if (Date.now() > expiresAt)
      return logger.warn({ jobId: job.id }, 'Dropped a match job that had waited too long');
    const answer: Answer = await callMatcher(matcher, method, args).then(
      (result) => ({ id, result }),
      ({ name, message }: Error) => ({ id, error: { name, message } }),
    );
    await redis.publish(replyTo, JSON.stringify(answer));
  }, CONCURRENCY);

  const matcherId = randomUUID();
  const pulse = (): void =>
    void redis.publish(pulseChannel(redis.options.db), matcherId).catch(() => {});
  const timer = setInterval(pulse, PULSE_MS).unref();
  pulse();

  return {
    close() {
      clearInterval(timer);
      return working.close();
    },
  };
}
