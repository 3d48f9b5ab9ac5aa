import type { ServiceRecord } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useHasRole } from '../../api/session';
import { sentenceCase } from '../../lib/format';
import { sourcePath, withQuery } from '../../lib/paths';
import { TRUST } from '../../shared/badges';
import { examplesOf } from '../../shared/examples';
import { Tags } from '../../ui/badge';
import { Breakable } from '../../ui/breakable';
import { ExternalLink } from '../../ui/external-link';
import { Facts } from '../../ui/facts';
import { Panel } from '../../ui/panel';
import { Time } from '../../ui/time';
import { Access } from './access';

export function About({ service }: { service: ServiceRecord }): ReactNode {
  const { owner, publisher, documentationUrl, maturity, tags, verifiedAt } = service;
  const examples = examplesOf(service);
  const signedIn = useHasRole('reader');
  const external = signedIn ? (
    <Link to={sourcePath(service.sourceId)}>External source</Link>
  ) : (
    'External'
  );
  return (
    <div className="stack">
      <Panel title="About">
        <Facts
          facts={{
            Identifier: (
              <code>
                <Breakable text={service.identifier} />
              </code>
            ),
            Origin: service.hosted ? 'Hosted here' : external,
            Owner: owner && <Link to={withQuery('/services', { owner })}>{owner}</Link>,
            Contact: service.contact,
            Publisher: publisher && (
              <ExternalLink url={publisher.url ?? ''}>{publisher.name}</ExternalLink>
            ),
            Trust: TRUST[service.trust].hint,
            Routing: !service.routable && 'Searchable only',
            Visibility: sentenceCase(service.visibility),
            Maturity: maturity && sentenceCase(maturity),
            Version: service.version,
            Revision: service.revision,
            Changed: <Time at={service.changedAt} />,
            Verified: verifiedAt && <Time at={verifiedAt} />,
            Docs: documentationUrl && <ExternalLink url={documentationUrl} />,
            Tags: tags.length > 0 && <Tags values={tags} />,
          }}
        />
      </Panel>
      {signedIn && <Access service={service} />}
      {examples.length > 0 && (
        <Panel title="Try a need">
          <ul className="stack tight small">
            {examples.slice(0, 6).map((need) => (
              <li key={need}>
                <Link to={withQuery('/routing', { need })}>{need}</Link>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </div>
  );
}
