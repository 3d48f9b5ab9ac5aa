import type { SourceEdit } from '@waypost/model';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import { FieldGroup, sendInput } from '../../ui/choices';
import { TextField } from '../../ui/fields';

export interface HeaderEdit {
  /** The names of stored headers that are to go. */
  removed: string[];
  name: string;
  value: string;
}

export const NO_HEADER_EDIT: HeaderEdit = { removed: [], name: 'Authorization', value: '' };

type Stored = Record<string, string>;

/** Undefined when nothing changes. A stored value is masked, and the server keeps it when it is sent back. */
export function editedHeaders(
  stored: Stored,
  { removed, name, value }: HeaderEdit,
): SourceEdit['headers'] {
  if (removed.length === 0 && !value) return undefined;
  const added: [string, string][] = value ? [[name.trim(), value]] : [];
  const kept = Object.entries(stored).filter(
    ([known]) => !removed.includes(known) && known.toLowerCase() !== added[0]?.[0].toLowerCase(),
  );
  return kept.length + added.length > 0 ? Object.fromEntries([...kept, ...added]) : null;
}

interface Props {
  stored: Stored;
  edit: HeaderEdit;
  onChange: (edit: HeaderEdit) => void;
}

export function SourceHeaders({ stored, edit, onChange }: Props): ReactNode {
  const kept = Object.keys(stored).filter((name) => !edit.removed.includes(name));
  return (
    <>
      {Object.keys(stored).length > 0 && (
        <FieldGroup label="Stored headers">
          {kept.map((name) => (
            <Button
              key={name}
              icon={X}
              aria-label={`Remove ${name}`}
              onPress={({ target }) => {
                sendInput(target);
                onChange({ ...edit, removed: [...edit.removed, name] });
              }}
            >
              <span className="cell-text">{name}</span>
            </Button>
          ))}
          {edit.removed.length > 0 && (
            <span className="muted small">Saving removes {edit.removed.join(', ')}.</span>
          )}
        </FieldGroup>
      )}
      <div className="pair">
        <TextField
          label="Header to set"
          isRequired={edit.value !== ''}
          value={edit.name}
          onChange={(name) => onChange({ ...edit, name })}
        />
        <TextField
          label="Its value"
          type="password"
          autoComplete="new-password"
          placeholder="Bearer …"
          description="Sent to this origin alone, and stored encrypted."
          value={edit.value}
          onChange={(value) => onChange({ ...edit, value })}
        />
      </div>
    </>
  );
}
