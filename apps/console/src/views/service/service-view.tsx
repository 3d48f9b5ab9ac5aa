import { mayCall, mayManage } from '@waypost/catalog';
import { isCallProtocol } from '@waypost/model';
import type { ServiceRecord } from '@waypost/model';
import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { hasStatus, useApi } from '../../api/queries';
import { useHasRole, useSession } from '../../api/session';
import { servicePath } from '../../lib/paths';
import { HealthStatus, ServiceFlags, TrustBadge } from '../../shared/badges';
import { PagePlaceholder } from '../../shared/query-view';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { useServicesLink } from '../services/last-search';
import { About } from './about';
import { Cards } from './cards';
import { Connect } from './connect';
import { Declaration } from './declaration';
import { DriftNotice, DriftReview } from './drift-review';
import { History } from './history';
import { Interfaces } from './interfaces';
import { ServiceActions } from './service-actions';
import { ServiceNotices } from './service-notices';
import { TryIt } from './try-it/try-it';
import { UnlistedService } from './unlisted-service';
import { Usage } from './usage';
import { useLastError } from './use-last-error';

export function ServiceView(): ReactNode {
  const { id, tab = '' } = useParams<{ id: string; tab?: string }>();
  const service = useApi('getService', { id });
  const parent = useServicesLink();
  if (hasStatus(useLastError(service), 404)) return <UnlistedService id={id} />;
  if (!service.data) return <PagePlaceholder title={id} parent={parent} query={service} />;
  return <Service service={service.data} tab={tab} />;
}

function Service({ service, tab }: { service: ServiceRecord; tab: string }): ReactNode {
  const session = useSession();
  const canManage = mayManage(session, service);
  const signedIn = useHasRole('reader');
  const parent = useServicesLink();
  const mayTry =
    signedIn &&
    service.hosted &&
    !service.quarantine &&
    mayCall(session, service) &&
    service.interfaces.some(({ protocol, endpoint }) => endpoint && isCallProtocol(protocol));
  const summary = (
    <div className="split">
      <Interfaces service={service} />
      <About service={service} />
    </div>
  );
  const tabs = [
    { name: '', label: 'Capabilities', view: summary },
    { name: 'connect', label: 'Connect', view: <Connect service={service} /> },
    mayTry && { name: 'try', label: 'Try it', view: <TryIt key={service.id} service={service} /> },
    canManage &&
      service.hosted && { name: 'usage', label: 'Usage', view: <Usage id={service.id} /> },
    { name: 'cards', label: 'Cards', view: <Cards service={service} /> },
    signedIn && {
      name: 'history',
      label: 'History',
      view: <History service={service} canManage={canManage} />,
    },
    canManage &&
      service.hosted && {
        name: 'declaration',
        label: 'Declaration',
        view: <Declaration id={service.id} />,
      },
  ].filter((offered) => offered !== false);

  return (
    <Page
      title={service.title ?? service.name}
      parent={parent}
      badges={
        <>
          <HealthStatus health={service.health} />
          <TrustBadge trust={service.trust} />
          <ServiceFlags service={service} />
        </>
      }
      description={
        service.description !== service.name &&
        service.description && <p className="prose clamp summary">{service.description}</p>
      }
      actions={canManage && <ServiceActions service={service} />}
    >
      <ServiceNotices service={service} canManage={canManage} />
      {!mayCall(session, service) && (
        <Notice tone="info" title="Your teams may not call this service">
          Ask {service.contact ?? service.owner ?? 'an admin'} to add one of them to access.call.
        </Notice>
      )}
      {service.drift &&
        (tab === '' ? (
          <DriftReview id={service.id} drift={service.drift} canManage={canManage} />
        ) : (
          <DriftNotice id={service.id} />
        ))}
      <Tabs
        label="Service"
        tabs={tabs.map(({ name, label }) => ({ to: servicePath(service.id, name), label }))}
      />
      {tabs.find(({ name }) => name === tab)?.view ?? (
        <Redirect to={servicePath(service.id)} replace />
      )}
    </Page>
  );
}
