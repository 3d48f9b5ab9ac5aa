import type { ReactNode } from 'react';
import { Form as AriaForm } from 'react-aria-components';

interface Props {
  onSubmit: () => void;
  className?: string;
  children: ReactNode;
}

export function Form({ onSubmit, className = 'stack', children }: Props): ReactNode {
  return (
    <AriaForm
      className={className}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {children}
    </AriaForm>
  );
}
