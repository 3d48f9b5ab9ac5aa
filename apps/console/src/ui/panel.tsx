import type { ReactNode } from 'react';
import './panel.css';

interface Props {
  title?: ReactNode;
  /** Muted text after the title. */
  note?: ReactNode;
  actions?: ReactNode;
  /** Lets a table or a list of rows reach the edges. */
  flush?: boolean;
  children: ReactNode;
}

export function Panel({ title, note, actions, flush, children }: Props): ReactNode {
  return (
    <section className="panel">
      {title && (
        <header>
          <h2>{title}</h2>
          {note !== undefined && <span className="muted small">{note}</span>}
          {actions && <div className="row panel-actions">{actions}</div>}
        </header>
      )}
      <div className={flush ? undefined : 'panel-body stack'}>{children}</div>
    </section>
  );
}
