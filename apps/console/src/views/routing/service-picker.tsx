import { useState } from 'react';
import type { ReactNode } from 'react';
import { ASK_ONCE, useApi } from '../../api/queries';
import { formatCount } from '../../lib/format';
import { useDebounced } from '../../lib/use-debounced';
import { DialogSearch } from '../../shared/dialog-search';
import { Placeholder } from '../../shared/query-view';
import { Button } from '../../ui/button';
import { useServiceLabel } from './service-label';
import type { Answer } from './teach';
import './routing.css';

const SHOWN = 6;

export type PickedService = NonNullable<Answer['service']>;

/** Shows the chosen service, or a search for one. */
export function ServicePicker({
  value,
  onChange,
}: {
  value: PickedService | undefined;
  onChange: (service: PickedService | undefined) => void;
}): ReactNode {
  if (!value) return <ServiceSearch onPick={onChange} />;
  return (
    <div className="row apart">
      <strong className="grow">{value.label}</strong>
      <Button autoFocus onPress={() => onChange(undefined)}>
        Choose another
      </Button>
    </div>
  );
}

function ServiceSearch({ onPick }: { onPick: (service: PickedService) => void }): ReactNode {
  const labelOf = useServiceLabel();
  const [typed, setTyped] = useState('');
  const q = useDebounced(typed.trim());
  const found = useApi(
    'listServices',
    { q: q || undefined, limit: SHOWN },
    { ...ASK_ONCE, gcTime: 0 },
  );
  return (
    <div className="stack tight" aria-busy={q !== typed.trim()}>
      <DialogSearch
        label="Find a service"
        placeholder="Its name, or what it does"
        autoFocus
        value={typed}
        onChange={setTyped}
      />
      {found.data ? (
        <>
          <ul className="service-choices" aria-label="Services">
            {found.data.items.map((service) => (
              <li key={service.id}>
                <button
                  type="button"
                  onClick={() => onPick({ id: service.id, label: labelOf(service) })}
                >
                  {labelOf(service)}
                </button>
              </li>
            ))}
          </ul>
          <p className="muted small" role="status">
            {found.data.total === 0 && 'No service matches.'}
            {found.data.total > SHOWN &&
              `The first ${SHOWN} of ${formatCount(found.data.total)}. Search for the others.`}
          </p>
        </>
      ) : (
        <Placeholder query={found} />
      )}
    </div>
  );
}
