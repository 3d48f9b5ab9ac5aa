import { useState } from 'react';
import type { ReactNode } from 'react';
import { formatCount } from '../lib/format';

const STEP = 200;

interface Props<T> {
  items: readonly T[];
  first: number;
  children: (shown: readonly T[]) => ReactNode;
}

/** Shows the start of a list that may be very long, such as one from a crawled document. */
export function Capped<T>({ items, first, children }: Props<T>): ReactNode {
  const [count, setCount] = useState(first);
  const hidden = items.length - count;
  return (
    <div>
      {children(items.slice(0, count))}
      {hidden > 0 && (
        <button type="button" className="text-button" onClick={() => setCount(count + STEP)}>
          Show {formatCount(Math.min(hidden, STEP))} more
        </button>
      )}
    </div>
  );
}
