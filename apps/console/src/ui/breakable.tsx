import { Fragment } from 'react';
import type { ReactNode } from 'react';

/** An identifier or an address, which wraps between its parts rather than within one. */
export function Breakable({ text }: { text: string }): ReactNode {
  return text.split(/(?<=[:/])(?!\/)/).map((part, index) => (
    <Fragment key={index}>
      {part}
      <wbr />
    </Fragment>
  ));
}
