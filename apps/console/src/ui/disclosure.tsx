import { ChevronRight } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import './disclosure.css';

interface Props {
  summary: ReactNode;
  defaultOpen?: boolean;
  children: ReactNode;
}

/** Its content is rendered only while it is open, so that long lists stay light. */
export function Disclosure({ summary, defaultOpen = false, children }: Props): ReactNode {
  const [open, setOpen] = useState(defaultOpen);
  return (
    <details className="disclosure" open={open} onToggle={(e) => setOpen(e.currentTarget.open)}>
      <summary>
        <ChevronRight />
        <div>{summary}</div>
      </summary>
      {open && <div className="disclosure-body stack">{children}</div>}
    </details>
  );
}
