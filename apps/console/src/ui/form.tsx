import type { ReactNode } from 'react';
import { Form as AriaForm } from 'react-aria-components';

interface Props {
  onSubmit: () => void;
  onInput?: () => void;
  className?: string;
  children: ReactNode;
}

export function Form({ onSubmit, onInput, className = 'stack', children }: Props): ReactNode {
  return (
    <AriaForm
      className={className}
      onInput={onInput}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </AriaForm>
  );
}
