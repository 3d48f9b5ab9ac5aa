import { parseHttpUrl } from '@waypost/model';
import { affectsWholeHost } from '@waypost/outbound';
import type { FetchFailure } from '@waypost/outbound';
import robotsParser from 'robots-parser';
import { comparablePath, rulesFor } from './robots-rules';
import type { RobotsRule } from './robots-rules';

/** The name by which a robots.txt addresses Waypost. */
const PRODUCT_TOKEN = 'Waypost';
const CATALOG_LINE = /^[ \t]*(?:agentmap|ai-catalog)[ \t]*:[ \t]*([^\s#]+)/gim;

/** Matching takes the product of the rules and the path. A thousand rules and a usual path take under a million steps. */
const MAX_STEPS = { uncounted: 1e6, inCheck: 5e7, inCrawl: 5e9 };

/** What one origin's robots.txt says (RFC 9309). */
export interface Robots {
  /** Why the URL may not be crawled. */
  refusal(url: URL): FetchFailure | undefined;
  /** The catalogs that it names. */
  catalogs: string[];
}

export function robotsUrl(url: URL): string {
  return `${url.origin}/robots.txt`;
}

export function readRobots(
  url: string,
  fetched: { body: Uint8Array } | { failure: FetchFailure; redirects?: string[] },
): Robots {
  if ('failure' in fetched) {
    const refusal = refusalWithout(fetched.failure, fetched.redirects !== undefined);
    return { refusal: () => refusal, catalogs: [] };
  }
  const text = new TextDecoder().decode(fetched.body);
  const rules = rulesFor(PRODUCT_TOKEN, text);
  // The library matches as the RFC says, but groups and spells otherwise, so it gets one group.
  const lines = rules.map(({ field, pattern }) => `${field}: ${pattern}`);
  const matcher = robotsParser(url, `user-agent: *\n${lines.join('\n')}`);
  const disallowed: FetchFailure = {
    code: 'robots-disallowed',
    message: `${url} forbids Waypost to crawl it`,
  };
  const tooCostly: FetchFailure = {
    code: 'robots-limit',
    message: `${url} has too many rules to check for every address, so the rest were not read`,
  };
  const stepsPerCharacter = matchingSteps(rules);
  let stepsLeft = MAX_STEPS.inCrawl;
  return {
    refusal(asked) {
      const path = comparablePath(asked);
      if (rules.length === 0 || path === '/robots.txt') return undefined;
      const steps = stepsPerCharacter * path.length;
      if (steps > Math.min(MAX_STEPS.inCheck, stepsLeft)) return tooCostly;
      if (steps > MAX_STEPS.uncounted) stepsLeft -= steps;
      return matcher.isAllowed(asked.origin + path) === false ? disallowed : undefined;
    },
    catalogs: [...text.matchAll(CATALOG_LINE)].flatMap(
      ([, link = '']) => parseHttpUrl(link, url)?.href ?? [],
    ),
  };
}

/** A rule costs a step for each character of the path, and so does each of its own after a wildcard. */
function matchingSteps(rules: RobotsRule[]): number {
  let steps = 0;
  for (const { pattern } of rules) {
    const wildcard = pattern.indexOf('*');
    steps += 1 + (wildcard < 0 ? 0 : pattern.length - wildcard);
  }
  return steps;
}

/** While the host fails to serve its robots.txt, all is forbidden. A bad redirect forbids nothing. */
function refusalWithout(failure: FetchFailure, redirected: boolean): FetchFailure | undefined {
  if (failure.status !== undefined) {
    const message = `${failure.message}, robots.txt included; crawling waits until that can be read`;
    return {
      ...failure,
      message,
      code: failure.code === 'server-error' ? 'robots-unavailable' : failure.code,
    };
  }
  if (redirected && ['address-refused', 'blocked'].includes(failure.code)) return undefined;
  return affectsWholeHost(failure) || ['crawl-limit', 'bad-response'].includes(failure.code)
    ? failure
    : undefined;
}
