import type { ReactNode } from 'react';
import { TextField } from '../ui/fields';

/** A search box within a form, where Enter submits nothing, and typing is not work to be kept. */
export function DialogSearch(field: {
  label: string;
  placeholder: string;
  autoFocus?: boolean;
  value: string;
  onChange: (text: string) => void;
}): ReactNode {
  return (
    <div onInput={(event) => event.stopPropagation()}>
      <TextField
        {...field}
        type="search"
        onKeyDown={(event) => {
          if (event.key === 'Enter') event.preventDefault();
          else if (event.key !== 'Escape' || !field.value) event.continuePropagation();
        }}
      />
    </div>
  );
}
