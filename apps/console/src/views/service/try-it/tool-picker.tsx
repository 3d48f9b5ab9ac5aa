import type { Capability } from '@waypost/model';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatCount } from '../../../lib/format';
import { Select } from '../../../ui/choices';
import { TextField } from '../../../ui/fields';

const MOST_LISTED = 100;

interface Props {
  tools: Capability[];
  value: string;
  onChange: (name: string) => void;
}

export function ToolPicker({ tools, value, onChange }: Props): ReactNode {
  const [filter, setFilter] = useState('');
  const matching = tools
    .map(({ name }) => name)
    .filter((name) => name.toLowerCase().includes(filter.toLowerCase()));
  const listed = matching.slice(0, MOST_LISTED);
  const names = listed.includes(value) ? listed : [value, ...listed];
  return (
    <>
      {tools.length > MOST_LISTED && (
        <TextField
          label="Narrow the tools"
          description={`The list below has ${formatCount(listed.length)} of ${formatCount(tools.length)}.`}
          value={filter}
          onChange={setFilter}
        />
      )}
      <Select
        label="Tool"
        options={Object.fromEntries(names.map((name) => [name, name]))}
        value={value}
        onChange={onChange}
      />
    </>
  );
}
