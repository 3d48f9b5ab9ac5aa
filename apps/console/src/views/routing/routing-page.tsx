import { hasRole } from '@waypost/model';
import type { Caller } from '@waypost/model';
import type { ReactNode } from 'react';
import { useSession } from '../../api/session';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';
import type { Tab } from '../../ui/tabs';

const TABS: (Tab & Pick<Caller, 'role'>)[] = [
  { to: '/routing', label: 'Playground', role: 'anonymous' },
  { to: '/routing/decisions', label: 'Past decisions', role: 'reader' },
  { to: '/routing/gaps', label: 'Gaps', role: 'owner' },
  { to: '/routing/lessons', label: 'Lessons', role: 'reader' },
];

export function RoutingPage({ children }: { children: ReactNode }): ReactNode {
  const session = useSession();
  const tabs = TABS.filter(({ role }) => hasRole(session, role));
  return (
    <Page
      title="Routing"
      description="See which service a need goes to, and why the others do not get it."
    >
      {tabs.length > 1 && <Tabs label="Routing" tabs={tabs} />}
      {children}
    </Page>
  );
}
