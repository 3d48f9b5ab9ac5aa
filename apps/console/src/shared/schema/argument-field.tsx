import type { ReactNode } from 'react';
import { Select } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { faultOf } from './arguments';
import type { Argument } from './arguments';
import { typeName } from './read-schema';

const NOT_SET = 'not set';

interface Props {
  argument: Argument;
  /** The document that its references point into. */
  root: unknown;
  value: string;
  /** Whether to say what is wrong with it. */
  isChecked: boolean;
  onChange: (value: string) => void;
}

export function ArgumentField({ argument, root, value, isChecked, onChange }: Props): ReactNode {
  const { name, schema, required, kind, choices } = argument;
  const label = required ? name : `${name} (optional)`;
  const fault = isChecked ? faultOf(argument, value) : undefined;
  const note = [
    typeof schema.description === 'string' && schema.description,
    kind === 'json' && `As JSON: ${typeName(schema, root)}`,
    'default' in schema && `Default: ${JSON.stringify(schema.default)}`,
  ]
    .filter(Boolean)
    .join(' · ');
  // Text loses its quotes only among text, since 1 and "1" would otherwise look alike.
  const isAllText = choices.every((json) => json.startsWith('"'));
  const options = choices.map((json) => [json, (isAllText && JSON.parse(json)) || json]);
  return (
    <div className="stack tight">
      {kind === 'choice' ? (
        <>
          <Select
            label={label}
            options={{ [NOT_SET]: 'Not set', ...Object.fromEntries(options) }}
            value={value || NOT_SET}
            onChange={(json) => onChange(json === NOT_SET ? '' : json)}
          />
          {note && <p className="field-note">{note}</p>}
        </>
      ) : (
        <TextField
          label={label}
          description={note}
          rows={kind === 'json' ? 3 : undefined}
          mono={kind === 'json'}
          validationBehavior="aria"
          isRequired={required}
          isInvalid={fault !== undefined}
          value={value}
          onChange={onChange}
        />
      )}
      {fault && (
        <p className="field-note field-error" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}
