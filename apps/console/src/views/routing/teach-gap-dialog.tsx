import type { Client } from '@waypost/client';
import type { Gap } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { ASK_ONCE, useApi } from '../../api/queries';
import { ActionDialog } from '../../shared/actions';
import { ErrorNotice } from '../../shared/errors';
import { Checkbox, Segmented, Select } from '../../ui/choices';
import { useServiceLabel } from './service-label';
import { ServicePicker } from './service-picker';
import { teach } from './teach';
import type { Answer, Taught } from './teach';

const KINDS = { service: 'A service does this', nothing: 'Nothing does this' };

interface Props {
  gap: Gap;
  onClose: () => void;
  onDone: (taught: Taught) => void;
}

export function TeachGapDialog({ gap: { examples, nearest }, ...dialog }: Props): ReactNode {
  const labelOf = useServiceLabel();
  const [needs, setNeeds] = useState(examples);
  const [kind, setKind] = useState<keyof typeof KINDS>('service');
  const [answer, setAnswer] = useState<Answer>({
    service: nearest && { id: nearest.serviceId, label: labelOf(nearest) },
    capability: nearest?.capability,
  });

  async function run(client: Client): Promise<Taught> {
    if (needs.length === 0) throw new Error('Tick at least one need.');
    if (kind === 'service' && !answer.service) throw new Error('Choose a service.');
    return teach(client, needs, kind === 'service' ? answer : {});
  }

  return (
    <ActionDialog title="Teach this gap" verb="Teach" run={run} {...dialog}>
      <fieldset>
        <legend className="label">Needs</legend>
        {examples.map((need) => (
          <Checkbox
            key={need}
            isSelected={needs.includes(need)}
            onChange={(on) => setNeeds(on ? [...needs, need] : needs.filter((one) => one !== need))}
          >
            <span className="clamp summary">{need}</span>
          </Checkbox>
        ))}
      </fieldset>
      <Segmented label="The right answer" options={KINDS} value={kind} onChange={setKind} />
      {kind === 'service' ? (
        <ServicePicker value={answer.service} onChange={(service) => setAnswer({ service })} />
      ) : (
        <p className="soft small">
          Callers then get no match in place of a guess. The gap stays listed, since it is still
          unmet.
        </p>
      )}
      {kind === 'service' && answer.service && (
        <CapabilitySelect
          serviceId={answer.service.id}
          value={answer.capability}
          onChange={(capability) => setAnswer({ ...answer, capability })}
        />
      )}
    </ActionDialog>
  );
}

/** Sets the keys of capabilities apart from that of the default, whatever their names are. */
const NAMED = '=';

function CapabilitySelect({
  serviceId,
  value,
  onChange,
}: {
  serviceId: string;
  value: string | undefined;
  onChange: (capability: string | undefined) => void;
}): ReactNode {
  const { data, error } = useApi('getService', { id: serviceId }, ASK_ONCE);
  const listed = data?.interfaces.flatMap(({ capabilities }) => capabilities) ?? [];
  const names = [...listed.map(({ name }) => name), ...(value === undefined ? [] : [value])];
  return (
    <>
      <Select<string>
        label="Capability"
        options={{
          best: 'Its best for each need',
          ...Object.fromEntries(names.map((name) => [NAMED + name, name])),
        }}
        value={value === undefined ? 'best' : NAMED + value}
        onChange={(key) => onChange(key === 'best' ? undefined : key.slice(NAMED.length))}
      />
      <ErrorNotice error={error} />
    </>
  );
}
