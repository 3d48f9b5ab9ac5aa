import type { ReactNode } from 'react';

/** The first cell of a row that has no page of its own. */
export function NameCell({ name, note }: { name: string; note?: ReactNode }): ReactNode {
  return (
    <>
      <strong>{name}</strong>
      <p className="muted small">{note}</p>
    </>
  );
}
