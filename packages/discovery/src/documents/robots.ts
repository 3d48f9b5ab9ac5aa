import { parseHttpUrl } from '@waypost/model';
import robotsParser from 'robots-parser';
import { isHostTrouble } from './miss';
import type { Miss } from './miss';

/** The name by which a robots.txt addresses Waypost. */
const PRODUCT_TOKEN = 'Waypost';
const CATALOG_LINE = /^[ \t]*(?:agentmap|ai-catalog)[ \t]*:[ \t]*([^\s#]+)/gim;

/** What one origin's robots.txt says (RFC 9309). */
export interface Robots {
  /** Why the URL may not be crawled. */
  refusal(url: URL): Miss | undefined;
  /** The catalogs that it names. */
  catalogs: string[];
}

export function robotsUrl(url: URL): string {
  return `${url.origin}/robots.txt`;
}

export function readRobots(
  url: string,
  fetched: { body: Uint8Array } | { miss: Miss; redirects?: string[] },
): Robots {
  if ('miss' in fetched) {
    const refusal = refusalWithout(fetched.miss, fetched.redirects !== undefined);
    return { refusal: () => refusal, catalogs: [] };
  }
  const text = new TextDecoder().decode(fetched.body);
  const rules = text ? robotsParser(url, text) : undefined;
  const disallowed = { code: 'robots-disallowed', message: `${url} forbids Waypost to crawl it` };
  return {
    refusal: ({ href }) =>
      rules?.isAllowed(href, PRODUCT_TOKEN) === false ? disallowed : undefined,
    catalogs: [...text.matchAll(CATALOG_LINE)].flatMap(
      ([, link = '']) => parseHttpUrl(link, url)?.href ?? [],
    ),
  };
}

/** While a robots.txt cannot be had, all is forbidden. One that leads nowhere forbids nothing. */
function refusalWithout(miss: Miss, redirected: boolean): Miss | undefined {
  if (miss.status !== undefined) {
    const message = `${miss.message}, robots.txt included; crawling waits until that can be read`;
    return {
      ...miss,
      message,
      code: miss.code === 'server-error' ? 'robots-unavailable' : miss.code,
    };
  }
  if (redirected && ['address-refused', 'blocked'].includes(miss.code)) return undefined;
  return isHostTrouble(miss) || ['crawl-limit', 'bad-response'].includes(miss.code)
    ? miss
    : undefined;
}
