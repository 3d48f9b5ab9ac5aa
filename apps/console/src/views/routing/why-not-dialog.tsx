import type { Explained, RouteRequestInput } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ASK_ONCE, useApi } from '../../api/queries';
import { QueryView } from '../../shared/query-view';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Facts } from '../../ui/facts';
import { Evidence, Reasons } from './scored-service';
import { ServicePicker } from './service-picker';
import type { PickedService } from './service-picker';
import { TeachButton } from './teach-button';
import type { Answer } from './teach';
import type { Teaching } from './use-teaching';

interface Props {
  request: RouteRequestInput;
  /** Without one, the dialog starts with a search. */
  service?: PickedService;
  teaching: Teaching | undefined;
  onClose: () => void;
}

/** Routes a request again, to say where one service stands in it. */
export function WhyNotDialog({ request, service: first, teaching, onClose }: Props): ReactNode {
  const [service, setService] = useState(first);
  const decision = useApi(
    'route',
    { body: { ...request, explain: service?.id } },
    { ...ASK_ONCE, gcTime: 0, enabled: service !== undefined },
  );
  const explained = service && decision.data?.explained;
  function teach(answer: Answer): void {
    teaching?.teach(answer);
    onClose();
  }
  return (
    <Dialog title="Why not…" onClose={onClose}>
      <p className="soft clamp summary">As it routes for you now: “{request.need}”</p>
      <ServicePicker value={service} onChange={setService} />
      {service && (
        <QueryView query={decision}>{() => explained && <Standing {...explained} />}</QueryView>
      )}
      <div className="row modal-actions">
        <Button slot="close">Done</Button>
        {explained && (
          <TeachButton
            teaching={teaching && { ...teaching, teach }}
            answer={{ service, capability: explained.capability }}
          />
        )}
      </div>
    </Dialog>
  );
}

function Standing({ capability, rank, score, evidence, reasons }: Explained): ReactNode {
  return (
    <div className="stack" role="status">
      {reasons.length > 0 ? <Reasons reasons={reasons} /> : <p>It comes first.</p>}
      <Facts
        facts={{
          Score: score.toFixed(2),
          Place: rank,
          'Best capability': capability && <code>{capability}</code>,
          Evidence: evidence.length > 0 ? <Evidence why={evidence} /> : 'None',
        }}
      />
    </div>
  );
}
