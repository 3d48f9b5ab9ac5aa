import { randomUUID } from 'node:crypto';
import { MatcherUnavailableError } from '@waypost/model';
import type { Redis } from 'ioredis';
import type { JobQueue } from '../job-queue';
import { PULSE_MS, pulseChannel } from './protocol';
import type { Answer, Question } from './protocol';

/** Pulses are counted rather than timed, so a pause of our own is not blamed on a matcher. */
const MISSED_PULSES = 6;
/** How many pulses a question waits for a first matcher to be heard. */
const GRACE_PULSES = 3;
const MOST_PENDING = 1000;
const DEADLINES_MS = { route: 10_000, search: 10_000, rehearse: 60_000 };

interface Pending {
  question: Question;
  sent: boolean;
  pulsesWaited: number;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A gateway's side of the match queue. It queues nothing while no matcher is there to take it. */
export class Asker {
  private readonly replyTo = `waypost:answers:${randomUUID()}`;
  private readonly pending = new Map<number, Pending>();
  private readonly missedPulses = new Map<string, number>();
  private readonly timer = setInterval(() => this.review(), PULSE_MS).unref();
  private lastId = 0;

  constructor(private readonly questions: JobQueue<Question>) {}

  async listen(subscriber: Redis): Promise<void> {
    subscriber.on('message', (channel: string, message: string) => {
      if (channel === this.replyTo) this.onAnswer(JSON.parse(message) as Answer);
      else this.onPulse(message);
    });
    await subscriber.subscribe(this.replyTo, pulseChannel(subscriber.options.db));
  }

  ask(method: Question['method'], args: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.pending.size >= MOST_PENDING)
        throw new MatcherUnavailableError('The matchers have too much to do');
      const expiresAt = Date.now() + DEADLINES_MS[method];
      const question = { id: ++this.lastId, replyTo: this.replyTo, expiresAt, method, args };
      const pending = { question, sent: false, pulsesWaited: 0, resolve, reject };
      this.pending.set(question.id, pending);
      if (this.missedPulses.size > 0) this.send(pending);
    });
  }

  close(): void {
    clearInterval(this.timer);
    for (const pending of this.pending.values()) this.fail(pending, 'The queues are closed');
  }

  private send(pending: Pending): void {
    pending.sent = true;
    this.questions
      .add([pending.question])
      .catch((cause: unknown) => this.fail(pending, 'The match queue cannot be reached', cause));
  }

  private onPulse(matcherId: string): void {
    this.missedPulses.set(matcherId, 0);
    for (const pending of this.pending.values()) if (!pending.sent) this.send(pending);
  }

  private onAnswer(answer: Answer): void {
    const pending = this.pending.get(answer.id);
    this.pending.delete(answer.id);
    if (!('error' in answer)) return pending?.resolve(answer.result);
    const { name, message } = answer.error;
    const isUnavailable = name === 'MatcherUnavailableError';
    pending?.reject(
      isUnavailable
        ? new MatcherUnavailableError(message)
        : Object.assign(new Error(message), { name }),
    );
  }

  private review(): void {
    const lostOne = this.forgetSilentMatchers();
    for (const pending of this.pending.values()) {
      // It may have died with this question in hand, and asking twice does no harm.
      if (lostOne) pending.sent = false;
      if (++pending.pulsesWaited >= GRACE_PULSES && this.missedPulses.size === 0) {
        this.fail(pending, 'No matcher is running');
      } else if (Date.now() > pending.question.expiresAt) {
        this.fail(pending, 'No matcher answered in time');
      }
    }
  }

  private forgetSilentMatchers(): boolean {
    const known = this.missedPulses.size;
    for (const [matcherId, missed] of this.missedPulses) {
      if (missed + 1 >= MISSED_PULSES) this.missedPulses.delete(matcherId);
      else this.missedPulses.set(matcherId, missed + 1);
    }
    return this.missedPulses.size < known;
  }

  private fail(pending: Pending, reason: string, cause?: unknown): void {
    this.pending.delete(pending.question.id);
    pending.reject(new MatcherUnavailableError(reason, { cause }));
  }
}
