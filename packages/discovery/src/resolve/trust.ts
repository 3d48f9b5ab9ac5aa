import { verifyDocument } from '@waypost/cards';
import { identifierDomain, isWithinDomain } from '@waypost/model';
import type { OwnTrust, TraceStep } from '@waypost/model';
import type { Want } from '../documents/want';
import type { Gathering } from './gathering';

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
  gathering: Gathering,
  subject: Parameters<typeof verifyDocument>[0],
  step: TraceStep,
): Promise<boolean> {
  const { crawl } = gathering;
  const keys: Want[] = [];
  const { signed, problems } = await verifyDocument(subject, (url) => {
    const want: Want = { url, purpose: 'key', listed: true };
    keys.push(want);
    return crawl.supporting(want);
  });
  crawl.log.report(problems, step);
  gathering.perishable ||= keys.length > 0;
  // The publisher may mend a bad signature by publishing the key alone.
  if (!signed) for (const want of keys) await crawl.use(want);
  return signed;
}
