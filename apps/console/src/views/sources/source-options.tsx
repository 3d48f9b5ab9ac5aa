import { durationSchema } from '@waypost/model';
import type { Source, SourceEdit } from '@waypost/model';
import type { ReactNode } from 'react';
import { Checkbox, Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';

const ROUTING = {
  undefined: 'Default: routed to, unless it is an MCP registry',
  true: 'Routed to',
  false: 'Searchable only',
};
const ROUTABLE = { undefined: null, true: true, false: false };

interface Props {
  stored?: Source;
  /** Only what was touched, so that all else stays as it is stored, secrets included. */
  edit: SourceEdit;
  onChange: (edit: SourceEdit) => void;
}

export function SourceOptions({ stored, edit, onChange }: Props): ReactNode {
  const { every, routable, health } = { ...stored, ...edit };
  const change = (members: SourceEdit): void => onChange({ ...edit, ...members });
  const others = Object.entries(stored?.headers ?? {}).filter(
    ([name]) => name.toLowerCase() !== 'authorization',
  );
  const hasAuthorization = others.length < Object.keys(stored?.headers ?? {}).length;
  return (
    <>
      <TextField
        label="Crawl every"
        placeholder="1h"
        validate={(typed) =>
          typed ? durationSchema.safeParse(typed).error?.issues[0]?.message : null
        }
        value={every ?? ''}
        onChange={(typed) => change({ every: typed.trim() || null })}
      />
      <TextField
        label="Authorization header"
        type="password"
        placeholder={hasAuthorization ? 'Leave empty to keep the stored one' : 'Bearer …'}
        description="Sent to this origin alone, and stored encrypted. Its services are then private."
        value={edit.headers?.Authorization ?? ''}
        onChange={(typed) =>
          change({
            headers: typed ? { ...Object.fromEntries(others), Authorization: typed } : undefined,
          })
        }
      />
      <Select
        label="Its services are"
        options={ROUTING}
        value={`${routable ?? undefined}`}
        onChange={(choice) => change({ routable: ROUTABLE[choice] })}
      />
      <Checkbox isSelected={Boolean(health)} onChange={(on) => change({ health: on || null })}>
        Probe the health of its services
      </Checkbox>
    </>
  );
}
