import type { ReactNode } from 'react';
import { Page } from '../../ui/page';
import { Tabs } from '../../ui/tabs';

const TABS = [
  { to: '/inspector', label: 'Inspect a domain' },
  { to: '/inspector/validate', label: 'Validate a document' },
];

export function InspectorPage({ children }: { children: ReactNode }): ReactNode {
  return (
    <Page
      title="Inspector"
      description="Discover as a client would, and see where it succeeds or stops."
    >
      <Tabs label="Inspector" tabs={TABS} />
      {children}
    </Page>
  );
}
