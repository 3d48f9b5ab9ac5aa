import { interfaceKey } from '@waypost/model';
import type { Interface, ServiceRecord } from '@waypost/model';
import type { ReactNode } from 'react';
import { ActionButton } from '../../shared/actions';
import { TRUST } from '../../shared/badges';
import { protocolName } from '../../shared/protocols';
import { Notice } from '../../ui/notice';
import { Time } from '../../ui/time';

/** What keeps a service from being published or routed as usual, with the action that undoes it. */
export function ServiceNotices({
  service,
  canManage,
}: {
  service: ServiceRecord;
  canManage: boolean;
}): ReactNode {
  const { id, quarantine, pinnedRevision, stale, verifiedAt, trust } = service;
  const release = (
    <ActionButton run={(client) => client.releaseService({ id })} done="Service released.">
      Release
    </ActionButton>
  );
  const unpin = (
    <ActionButton run={(client) => client.unpinService({ id })} done="Service unpinned.">
      Unpin
    </ActionButton>
  );
  return (
    <>
      {quarantine && (
        <Notice
          tone="bad"
          title="Out of the catalog, routing and the proxy"
          actions={canManage && release}
        >
          Quarantined by {quarantine.by}, <Time at={quarantine.since} />
          {quarantine.reason ? `: ${quarantine.reason}` : '.'}
        </Notice>
      )}
      {service.interfaces.map((iface, index) => (
        <Outage key={index} iface={iface} health={service.interfaceHealth[interfaceKey(iface)]} />
      ))}
      {pinnedRevision !== undefined && (
        <Notice
          tone="info"
          title={`Pinned to revision ${pinnedRevision}`}
          actions={canManage && unpin}
        >
          What the service says of itself later is not published.
        </Notice>
      )}
      {stale && (
        <Notice tone="warn" title="This is its last good state">
          The last crawl could not confirm it.{' '}
          {verifiedAt && (
            <>
              It was last read <Time at={verifiedAt} />.
            </>
          )}
        </Notice>
      )}
      {trust === 'relisted' && <Notice tone="warn" title={TRUST.relisted.hint} />}
    </>
  );
}

function Outage({
  iface,
  health,
}: {
  iface: Interface;
  health: ServiceRecord['interfaceHealth'][string] | undefined;
}): ReactNode {
  if (health?.state !== 'down' && health?.state !== 'wrong-protocol') return null;
  return (
    <Notice tone="bad" title={`Its ${protocolName(iface.protocol)} interface is out of routing`}>
      It began to fail its probes <Time at={health.since} />, and returns by itself once it answers.
    </Notice>
  );
}
