import { ANYONE_SIGNED_IN, isCallProtocol } from '@waypost/model';
import type { ServiceRecord } from '@waypost/model';
import type { ReactNode } from 'react';
import { formatCount } from '../../lib/format';
import { Facts } from '../../ui/facts';
import { Panel } from '../../ui/panel';

const SIGNED_IN = 'Anyone signed in';
const list = new Intl.ListFormat('en');

/** Admins are always among them. */
function withAdmins(teams: string[]): string {
  return teams.length === 0 ? 'Only admins' : list.format([...new Set(teams), 'admins']);
}

function whoSees({ visibility, owner, access }: ServiceRecord): string {
  const shared = access?.share ?? [];
  if (visibility === 'public') return 'Anyone';
  if (shared.includes(ANYONE_SIGNED_IN)) return SIGNED_IN;
  return withAdmins([...(owner ? [owner] : []), ...shared]);
}

function whoCalls(service: ServiceRecord): string {
  const { visibility, owner, access: { call, share = [] } = {}, interfaces } = service;
  // `access.call` lets in no team from which a private service is hidden.
  const reaches = (team: string): boolean =>
    visibility !== 'private' ||
    team === owner ||
    share.includes(team) ||
    share.includes(ANYONE_SIGNED_IN);
  if (call && !call.includes(ANYONE_SIGNED_IN)) return withAdmins(call.filter(reaches));
  if (visibility === 'private') return whoSees(service);
  return call || interfaces.some(({ auth }) => auth.waypostToken) ? SIGNED_IN : 'Anyone';
}

/** Only for those signed in, since others are not told a service's `access`. */
export function Access({ service }: { service: ServiceRecord }): ReactNode {
  const { hosted, visibility, access, interfaces } = service;
  const isCalled = hosted && interfaces.some(({ protocol }) => isCallProtocol(protocol));
  const limit = access?.callsPerMinute;
  return (
    <Panel title="Access">
      <Facts
        facts={{
          'Seen by': whoSees(service),
          'Cards read by': hosted && visibility === 'unlisted' && 'Anyone who has their address',
          'Called by': isCalled && whoCalls(service),
          'Call limit': limit && `${formatCount(limit)} a minute for each caller`,
        }}
      />
      {isCalled && (
        <p className="muted small">This binds only the calls that go through Waypost.</p>
      )}
    </Panel>
  );
}
