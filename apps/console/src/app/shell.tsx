import type { Session } from '@waypost/model';
import { Menu, X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Button } from '../ui/button';
import { Account } from './account';
import { ErrorBoundary } from './error-boundary';
import logo from './logo.svg';
import { Navigation } from './navigation';
import { ThemeSwitch } from './theme';
import './shell.css';

interface Props {
  session: Session | undefined;
  offline: boolean;
  children: ReactNode;
}

export function Shell({ session, offline, children }: Props): ReactNode {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  const lastPath = useRef(path);
  const [menuOpen, setMenuOpen] = useState(false);

  // As after a page load, a new view scrolls to its top and takes the focus.
  useEffect(() => {
    if (lastPath.current === path) return;
    lastPath.current = path;
    setMenuOpen(false);
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement))
      main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <div className="shell">
      <header className="sidebar" data-open={menuOpen || null}>
        <button type="button" className="button skip" onClick={() => main.current?.focus()}>
          Skip to content
        </button>
        <div className="brand">
          <Link to="/">
            <img src={logo} alt="" width={30} height={30} />
            <span>
              <strong>Waypost</strong>
              <span className="clamp muted">{session?.host.domain ?? 'Console'}</span>
            </span>
          </Link>
          <Button
            variant="quiet"
            icon={menuOpen ? X : Menu}
            aria-label="Menu"
            aria-expanded={menuOpen}
            onPress={() => setMenuOpen(!menuOpen)}
          />
        </div>
        <div className="sidebar-body">
          <Navigation role={session?.role ?? 'anonymous'} />
          <div className="sidebar-foot">
            <ThemeSwitch />
            <Account session={session} />
          </div>
        </div>
      </header>
      <main ref={main} tabIndex={-1}>
        {offline && (
          <p className="offline" role="status" data-tone="warn">
            Waypost is not answering, so this may be out of date. Trying again.
          </p>
        )}
        <ErrorBoundary resetKey={path}>{children}</ErrorBoundary>
      </main>
    </div>
  );
}
