import type { FailingInterface } from '@waypost/model';
import { RELEVANCE_CUTOFF } from '../ranking/relevance';
import { doSameJob } from './same-job';
import type { Contender } from './same-job';

/** Only so many of the best are compared with each other. */
const COMPARED = 16;

export function failingTest(failing: FailingInterface[] = []): (contender: Contender) => boolean {
  const keys = new Set(failing.map(({ serviceId, protocol }) => `${serviceId} ${protocol}`));
  return ({ match, choice }) =>
    keys.size > 0 && keys.has(`${match.service.record.id} ${choice.iface.protocol}`);
}

/**
 * Takes choices with the best first, and moves ahead of each failing one the relevant choices that
 * do the same job. They take its score, so that scores still fall along the list. An outside service
 * never moves ahead, or a publisher could gain a hosted service's needs by copying its words.
 */
export function demoteFailing<T extends Contender & { score: number }>(
  ranked: T[],
  isFailing: (contender: Contender) => boolean,
): T[] {
  let best = ranked.slice(0, COMPARED);
  for (const failing of best.filter(isFailing)) {
    const at = best.indexOf(failing);
    const behind = best.slice(at + 1);
    const fallbacks = behind.filter(
      (other) =>
        other.score >= RELEVANCE_CUTOFF &&
        other.match.service.record.hosted &&
        !isFailing(other) &&
        doSameJob(failing, other),
    );
    best = [
      ...best.slice(0, at),
      ...fallbacks.map((fallback) => ({ ...fallback, score: failing.score })),
      failing,
      ...behind.filter((other) => !fallbacks.includes(other)),
    ];
  }
  return [...best, ...ranked.slice(COMPARED)];
}
