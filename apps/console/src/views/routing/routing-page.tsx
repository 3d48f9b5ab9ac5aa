import type { ReactNode } from 'react';
import { useHasRole } from '../../api/session';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';

const TABS = [
  { to: '/routing', label: 'Playground' },
  { to: '/routing/decisions', label: 'Past decisions' },
];

export function RoutingPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page
      title="Routing"
      description="See which service a need goes to, and why the others do not get it."
    >
      {useHasRole('reader') && <Tabs label="Routing" tabs={TABS} />}
      {children}
    </Page>
  );
}
