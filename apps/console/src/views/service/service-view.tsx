import { mayCall, mayManage } from '@waypost/catalog';
import type { ServiceRecord } from '@waypost/model';
import type { ReactNode } from 'react';
import { Redirect, useParams } from 'wouter';
import { hasStatus, useApi } from '../../api/queries';
import { useHasRole, useSession } from '../../api/session';
import { servicePath, SERVICES } from '../../lib/paths';
import { HealthStatus, ServiceFlags, TrustBadge } from '../../shared/badges';
import { PagePlaceholder } from '../../shared/query-view';
import { Notice } from '../../ui/notice';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import { About } from './about';
import { Cards } from './cards';
import { Connect } from './connect';
import { Declaration } from './declaration';
import { DriftNotice, DriftReview } from './drift-review';
import { History } from './history';
import { Interfaces } from './interfaces';
import { ServiceActions } from './service-actions';
import { ServiceNotices } from './service-notices';
import { UnlistedService } from './unlisted-service';

export function ServiceView(): ReactNode {
  const { id, tab = '' } = useParams<{ id: string; tab?: string }>();
  const service = useApi('getService', { id });
  if (hasStatus(service.error, 404)) return <UnlistedService id={id} />;
  if (!service.data) return <PagePlaceholder title={id} parent={SERVICES} query={service} />;
  return <Service service={service.data} tab={tab} />;
}

function Service({ service, tab }: { service: ServiceRecord; tab: string }): ReactNode {
  const session = useSession();
  const canManage = mayManage(session, service);
  const signedIn = useHasRole('reader');
  const summary = (
    <div className="split">
      <Interfaces service={service} />
      <About service={service} />
    </div>
  );
  const tabs = [
    { name: '', label: 'Capabilities', view: summary },
    { name: 'connect', label: 'Connect', view: <Connect service={service} /> },
    { name: 'cards', label: 'Cards', view: <Cards id={service.id} /> },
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
      parent={SERVICES}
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
          <DriftReview
            id={service.id}
            drift={service.drift}
            canManage={canManage}
            isPinned={service.pinnedRevision !== undefined}
          />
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
