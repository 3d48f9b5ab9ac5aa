import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import './page.css';

interface Props {
  title: string;
  /** Shown beside the title. */
  badges?: ReactNode;
  description?: ReactNode;
  parent?: { to: string; label: string };
  actions?: ReactNode;
  children: ReactNode;
}

export function Page({ title, badges, description, parent, actions, children }: Props): ReactNode {
  return (
    <div className="page stack">
      <title>{`${title.slice(0, 120)} · Waypost`}</title>
      <header className="page-header">
        <div className="grow stack tight">
          {parent && (
            <Link to={parent.to} className="page-parent">
              <ChevronLeft />
              {parent.label}
            </Link>
          )}
          <div className="row page-title">
            <h1>{title}</h1>
            {badges}
          </div>
          {description && <div className="soft">{description}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}
