import { bindingsOf, isInsecure } from '@waypost/model';
import type { InspectionRound, ReadinessCheck, Service } from '@waypost/model';
import type { ResponseHeaders } from '@waypost/outbound';
import { insecureEndpoints } from './assess-service';

export interface Findings {
  round: InspectionRound;
  /** The discovery documents that were read, with the headers that they came with. */
  documents: { url: string; kind: string; headers: ResponseHeaders }[];
  /** Those of them that robots.txt disallows for Waypost's crawler. */
  disallowed: string[];
  /** A whole site was inspected, and not one document. */
  site: boolean;
}

interface Rule {
  code: string;
  title: string;
  /** What a failure counts as. */
  weight: 'warn' | 'fail';
  /** The items that fail the rule. Nothing when there was nothing to check. */
  lacking(findings: Findings): string[] | undefined;
  advice: string;
}

const documentsWhere =
  (lacks: (headers: ResponseHeaders) => boolean): Rule['lacking'] =>
  ({ documents }) =>
    documents.length > 0
      ? documents.filter(({ headers }) => lacks(headers)).map(({ url }) => url)
      : undefined;

const servicesWhere =
  (lacks: (service: Service, trust: string) => boolean): Rule['lacking'] =>
  ({ round: { services } }) =>
    services.length > 0
      ? services
          .filter(({ service, trust }) => lacks(service, trust))
          .map(({ service }) => service.name)
      : undefined;

const problemsOf =
  (severity: string): Rule['lacking'] =>
  ({ round: { problems, trace } }) =>
    trace.outcome === 'failed'
      ? undefined
      : [...new Set(problems.filter((one) => one.severity === severity).map(({ code }) => code))];

const RULES: Rule[] = [
  {
    code: 'documents',
    title: 'A catalog or a card can be read',
    weight: 'fail',
    lacking: ({ round }) => (round.trace.outcome === 'failed' ? [round.cause?.code ?? ''] : []),
    advice: 'The steps show where it stopped.',
  },
  {
    code: 'catalog',
    title: 'One catalog lists every service',
    weight: 'warn',
    lacking: ({ site, documents }) =>
      site && documents.length > 0
        ? documents.some(({ kind }) => kind === 'catalog')
          ? []
          : ['no catalog']
        : undefined,
    advice: 'Serve /.well-known/ai-catalog.json, so that a crawler needs one request.',
  },
  {
    code: 'errors',
    title: 'The documents have no errors',
    weight: 'fail',
    lacking: problemsOf('error'),
    advice: 'The problems say how to mend each.',
  },
  {
    code: 'warnings',
    title: 'The documents follow their standards',
    weight: 'warn',
    lacking: problemsOf('warning'),
    advice: 'Stricter clients may refuse them.',
  },
  {
    code: 'https',
    title: 'Documents and endpoints use HTTPS',
    weight: 'fail',
    lacking: ({ documents, round }) =>
      round.trace.outcome === 'failed'
        ? undefined
        : [
            ...documents.map(({ url }) => url).filter(isInsecure),
            ...round.services.flatMap(({ service }) => insecureEndpoints(service)),
          ],
    advice: 'Serve these over HTTPS.',
  },
  {
    code: 'endpoints',
    title: 'Each service has an endpoint',
    weight: 'warn',
    lacking: servicesWhere(
      ({ interfaces }) => !interfaces.flatMap(bindingsOf).some(({ endpoint }) => endpoint),
    ),
    advice: 'These can be found, but not called.',
  },
  {
    code: 'capabilities',
    title: 'Each service says what it can do',
    weight: 'warn',
    lacking: servicesWhere(({ interfaces }) =>
      interfaces.every(({ capabilities }) => capabilities.length === 0),
    ),
    advice: 'List skills or tools, which is what needs are matched against.',
  },
  {
    code: 'auth',
    title: 'Callers can tell how to authenticate',
    weight: 'warn',
    lacking: servicesWhere(({ interfaces }) =>
      interfaces.some(({ auth: { schemes, issuer, tokenUrl } }) =>
        schemes.includes('oauth2') ? !issuer && !tokenUrl : schemes.includes('other'),
      ),
    ),
    advice: 'Name the scheme in the card, or serve RFC 9728 metadata.',
  },
  {
    code: 'trust',
    title: 'Identifiers belong to the domain that lists them',
    weight: 'warn',
    lacking: servicesWhere((_service, trust) => trust === 'unverified'),
    advice: 'List each as urn:air:<domain>:<name>, over HTTPS on that domain.',
  },
  {
    code: 'content-type',
    title: 'Documents are served as JSON',
    weight: 'warn',
    lacking: documentsWhere((headers) => !/json/i.test(headers['content-type'] ?? '')),
    advice: 'Send a JSON media type in Content-Type.',
  },
  {
    code: 'caching',
    title: 'Documents can be cached and revalidated',
    weight: 'warn',
    lacking: documentsWhere(
      (headers) => !headers['cache-control'] || !(headers.etag ?? headers['last-modified']),
    ),
    advice: 'Send Cache-Control and ETag.',
  },
  {
    code: 'cors',
    title: 'Browsers may read the documents',
    weight: 'warn',
    lacking: documentsWhere((headers) => headers['access-control-allow-origin'] !== '*'),
    advice: 'Send Access-Control-Allow-Origin: *.',
  },
  {
    code: 'robots',
    title: 'robots.txt lets crawlers read the documents',
    weight: 'fail',
    lacking: ({ documents, disallowed }) => (documents.length > 0 ? disallowed : undefined),
    advice: 'A client may read these, but no crawler will.',
  },
];

const SHOWN = 3;

export function checklistOf(findings: Findings): ReadinessCheck[] {
  return RULES.map((rule) => {
    const { code, title, weight, advice } = rule;
    const lacking = rule.lacking(findings);
    if (!lacking?.length) return { code, title, state: lacking ? 'pass' : 'skip' };
    const more = lacking.length > SHOWN ? ` and ${lacking.length - SHOWN} more` : '';
    return {
      code,
      title,
      state: weight,
      detail: `${lacking.slice(0, SHOWN).join(', ')}${more}. ${advice}`,
    };
  });
}
