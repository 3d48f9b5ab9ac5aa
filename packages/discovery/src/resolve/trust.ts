import { verifyDocument } from '@waypost/cards';
import { identifierDomain, isWithinDomain } from '@waypost/model';
import type { OwnTrust, TraceStep } from '@waypost/model';
import type { FetchRequest } from '../documents/fetch-request';
import type { EvidenceCollector } from './evidence-collector';

/** `domain` when the listing document ended up on HTTPS, on the domain that the identifier claims. */
export function trustOf(identifier: string, listedAt: string, signed: boolean): OwnTrust {
  if (signed) return 'signed';
  const domain = identifierDomain(identifier);
  const { protocol, hostname } = new URL(listedAt);
  const own = protocol === 'https:' && domain !== undefined && isWithinDomain(hostname, domain);
  return own ? 'domain' : 'unverified';
}

/** Checks a digest and signatures, reports what is wrong, and says whether the publisher signed. */
export async function isSigned(
  collector: EvidenceCollector,
  subject: Parameters<typeof verifyDocument>[0],
  step: TraceStep,
): Promise<boolean> {
  const { crawl } = collector;
  const keys: FetchRequest[] = [];
  const { signed, problems } = await verifyDocument(subject, (url) => {
    const request: FetchRequest = { url, purpose: 'key', listed: true };
    keys.push(request);
    return crawl.readSupporting(request);
  });
  crawl.log.report(problems, step);
  collector.needsDailyReread ||= keys.length > 0;
  // The publisher may mend a bad signature by publishing the key alone.
  if (!signed) for (const request of keys) await crawl.use(request);
  return signed;
}
