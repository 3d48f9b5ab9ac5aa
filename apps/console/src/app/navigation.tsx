import { hasRole } from '@waypost/model';
import type { Caller } from '@waypost/model';
import {
  BookOpen,
  Boxes,
  Gauge,
  Globe,
  KeyRound,
  LockKeyhole,
  ScanSearch,
  ScrollText,
  ShieldBan,
  Signpost,
  Webhook,
  Wrench,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';

interface Destination {
  to: string;
  label: string;
  icon: LucideIcon;
  role: Caller['role'];
}

const GROUPS: Record<string, Destination[]> = {
  Catalog: [
    { to: '/', label: 'Overview', icon: Gauge, role: 'reader' },
    { to: '/services', label: 'Services', icon: Boxes, role: 'anonymous' },
    { to: '/toolsets', label: 'Toolsets', icon: Wrench, role: 'anonymous' },
    { to: '/sources', label: 'Sources', icon: Globe, role: 'reader' },
  ],
  Tools: [
    { to: '/routing', label: 'Routing', icon: Signpost, role: 'anonymous' },
    { to: '/inspector', label: 'Inspector', icon: ScanSearch, role: 'reader' },
    { to: '/api', label: 'API reference', icon: BookOpen, role: 'anonymous' },
  ],
  Manage: [
    { to: '/secrets', label: 'Secrets', icon: LockKeyhole, role: 'owner' },
    { to: '/webhooks', label: 'Webhooks', icon: Webhook, role: 'owner' },
    { to: '/tokens', label: 'Tokens', icon: KeyRound, role: 'admin' },
    { to: '/blocks', label: 'Blocks', icon: ShieldBan, role: 'admin' },
    { to: '/audit', label: 'Audit', icon: ScrollText, role: 'admin' },
  ],
};

export function Navigation({ role }: Pick<Caller, 'role'>): ReactNode {
  const [path] = useLocation();
  const section = `/${path.split('/')[1]}`;
  const groups = Object.entries(GROUPS)
    .map(([name, all]) => ({ name, offered: all.filter((item) => hasRole({ role }, item.role)) }))
    .filter(({ offered }) => offered.length > 0);

  return (
    <nav className="navigation" aria-label="Main">
      {groups.map(({ name, offered }) => (
        <div key={name}>
          <p className="eyebrow">{name}</p>
          {offered.map(({ to, label, icon: Icon }) => (
            <Link key={to} to={to} aria-current={to === section ? 'page' : undefined}>
              <Icon />
              {label}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}
