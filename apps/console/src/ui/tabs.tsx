import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import './tabs.css';

export interface Tab {
  to: string;
  label: string;
}

/** Tabs are links, so that each has its own URL. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  const [path] = useLocation();
  return (
    <nav className="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <Link key={tab.to} to={tab.to} aria-current={tab.to === path ? 'page' : undefined}>
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
