import { durationSchema } from '@waypost/model';
import type { Source, SourceEdit, Visibility } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Checkbox, Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { editedHeaders, NO_HEADER_EDIT, SourceHeaders } from './source-headers';

const ROUTING = {
  undefined: 'Default: routed to, unless it is an MCP registry',
  true: 'Routed to',
  false: 'Searchable only',
};
const ROUTABLE = { undefined: null, true: true, false: false };
const VISIBILITIES: Record<Visibility, string> = {
  public: 'Public',
  unlisted: 'Unlisted',
  private: 'Private',
};

/**
 * The fields of a source, and the edit that they make. It has only what was touched, so that all
 * else stays as it is stored, secrets included.
 */
export function useSourceOptions(stored?: Source): { edit: SourceEdit; fields: ReactNode } {
  const [touched, setTouched] = useState<SourceEdit>({});
  const [headerEdit, setHeaderEdit] = useState(NO_HEADER_EDIT);
  const change = (members: SourceEdit): void => setTouched({ ...touched, ...members });
  const { every, routable, health, owner } = { ...stored, ...touched };
  const headers = editedHeaders(stored?.headers ?? {}, headerEdit);
  const getsFirstHeader = headers && !stored?.headers;
  const visibility =
    touched.visibility ?? (getsFirstHeader ? 'private' : (stored?.visibility ?? 'public'));
  const edit = {
    ...touched,
    ...(touched.owner && { owner: touched.owner.trim() || null }),
    // The default follows the headers, so removing the last would publish private services unasked.
    ...(headers !== undefined && { headers, visibility }),
  };

  const fields = (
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
      <SourceHeaders stored={stored?.headers ?? {}} edit={headerEdit} onChange={setHeaderEdit} />
      <div className="pair">
        <Select
          label="Visibility"
          options={VISIBILITIES}
          value={visibility}
          onChange={(choice) => change({ visibility: choice })}
        />
        <TextField
          label="Owner (optional)"
          description="The team that sees its private services."
          value={owner ?? ''}
          onChange={(typed) => change({ owner: typed || null })}
        />
      </div>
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
  return { edit, fields };
}
