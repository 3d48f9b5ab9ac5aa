import { identifierDomain } from '@waypost/model';
import type { ServiceSummary } from '@waypost/model';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { servicePath } from '../lib/paths';
import { Table } from '../ui/table';
import type { Column } from '../ui/table';
import { HealthStatus, ProtocolBadge, ServiceFlags, TrustBadge } from './badges';

const COLUMNS: Column<ServiceSummary>[] = [
  { title: 'Service', cell: (service) => <Name service={service} /> },
  {
    title: 'Owner',
    minor: true,
    cell: ({ hosted, owner, identifier }) => (
      <span className="cell-text">{hosted ? owner : identifierDomain(identifier)}</span>
    ),
  },
  {
    title: 'Speaks',
    cell: ({ interfaces }) => (
      <span className="tags">
        {[...new Set(interfaces.map((iface) => iface.protocol))].slice(0, 3).map((protocol) => (
          <ProtocolBadge key={protocol} protocol={protocol} />
        ))}
      </span>
    ),
  },
  { title: 'Trust', cell: ({ trust }) => <TrustBadge trust={trust} /> },
  { title: 'Health', cell: ({ health }) => <HealthStatus health={health} /> },
];

function Name({ service }: { service: ServiceSummary }): ReactNode {
  const { id, title, name, description, identifier, match } = service;
  return (
    <>
      <div className="row">
        <Link to={servicePath(id)} className="name-link clamp">
          {title ?? name}
        </Link>
        {match?.capability && <code className="clamp muted">{match.capability}</code>}
        <ServiceFlags service={service} />
      </div>
      <p className="clamp muted small">
        {description && description !== name ? description : identifier}
      </p>
    </>
  );
}

export function ServiceTable({ services }: { services: ServiceSummary[] }): ReactNode {
  return <Table label="Services" columns={COLUMNS} rows={services} rowKey={({ id }) => id} />;
}
