import { awaitsReview, interfaceKey } from '@waypost/model';
import type { Interface, Service, ServiceRecord } from '@waypost/model';
import { Unplug } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../lib/format';
import { HealthStatus } from '../../shared/badges';
import { describeAuth } from '../../shared/describe-auth';
import { protocolName } from '../../shared/protocols';
import { Tags } from '../../ui/badge';
import { Breakable } from '../../ui/breakable';
import { Capped } from '../../ui/capped';
import { Facts } from '../../ui/facts';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { Time } from '../../ui/time';
import { CapabilityItem } from './capability-item';

/** A preview has no record yet, so it has no health and no drift. */
type Shown = Service & Partial<Pick<ServiceRecord, 'interfaceHealth' | 'drift'>>;

const FEATURES = {
  streaming: 'Streaming',
  pushNotifications: 'Push notifications',
  ap2Mandates: 'AP2 mandates',
};

export function Interfaces({ service }: { service: Shown }): ReactNode {
  if (service.interfaces.length === 0) {
    return (
      <Panel flush>
        <Empty icon={Unplug} title="It names no interface">
          It can be found by search, but there is nothing to call.
        </Empty>
      </Panel>
    );
  }
  return (
    <div className="stack">
      {service.interfaces.map((iface, index) => (
        <InterfacePanel key={index} service={service} iface={iface} />
      ))}
    </div>
  );
}

function InterfacePanel({ service, iface }: { service: Shown; iface: Interface }): ReactNode {
  const { endpoint, transport, protocolVersions, inputModes, outputModes, capabilities } = iface;
  const health = service.interfaceHealth?.[interfaceKey(iface)];
  const features = Object.entries(FEATURES)
    .filter(([feature]) => iface.features[feature as keyof typeof FEATURES])
    .map(([, label]) => label);
  return (
    <Panel
      title={`${protocolName(iface.protocol)} interface`}
      note={plural(capabilities.length, 'capability', 'capabilities')}
      flush
    >
      <Capped items={capabilities} first={30}>
        {(shown) => (
          <div className="rows">
            <Facts
              facts={{
                Endpoint: endpoint ? (
                  <code>
                    <Breakable text={endpoint} />
                  </code>
                ) : iface.packages ? (
                  'Callers run it themselves'
                ) : (
                  'None'
                ),
                Transport: [transport, protocolVersions.join(', ')].filter(Boolean).join(' · '),
                Auth: describeAuth(iface.auth),
                Features: features.length > 0 && <Tags values={features} />,
                Takes: inputModes?.join(', '),
                Gives: outputModes?.join(', '),
                Health: health && (
                  <span className="row">
                    <HealthStatus health={health.state} />
                    <span className="muted">
                      since <Time at={health.since} />
                    </span>
                  </span>
                ),
                'Last probe': health?.detail,
              }}
            />
            {shown.map((capability, index) => (
              <CapabilityItem
                key={index}
                capability={capability}
                underReview={awaitsReview(service, iface, capability)}
              />
            ))}
          </div>
        )}
      </Capped>
    </Panel>
  );
}
