import { hasRole } from '@waypost/model';
import type { Caller } from '@waypost/model';
import { Lock, MapPinOff } from 'lucide-react';
import type { ComponentType, ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { useSession } from '../api/session';
import { useReturnPath } from '../lib/use-return-path';
import { LinkButton } from '../ui/button';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';
import { Empty } from '../ui/states';
import { AddServiceView } from '../views/add-service/add-service-view';
import { SecretsView } from '../views/admin/secrets-view';
import { TokensView } from '../views/admin/tokens-view';
import { WebhooksView } from '../views/admin/webhooks-view';
import { ApiView } from '../views/api/api-view';
import { AuditView } from '../views/audit/audit-view';
import { InspectView } from '../views/inspector/inspect-view';
import { ValidateView } from '../views/inspector/validate-view';
import { OverviewView } from '../views/overview/overview-view';
import { DecisionView } from '../views/routing/decision-view';
import { DecisionsView } from '../views/routing/decisions-view';
import { GapsView } from '../views/routing/gaps-view';
import { LessonsView } from '../views/routing/lessons-view';
import { PlaygroundView } from '../views/routing/playground-view';
import { ServiceView } from '../views/service/service-view';
import { ServicesView } from '../views/services/services-view';
import { SignInView } from '../views/sign-in/sign-in-view';
import { BlocksView } from '../views/sources/blocks-view';
import { SourceView } from '../views/sources/source-view';
import { SourcesView } from '../views/sources/sources-view';
import { ToolsetView } from '../views/toolsets/toolset-view';
import { ToolsetsView } from '../views/toolsets/toolsets-view';

/** Each view's path, and the least role that it is of use to. */
const ROUTES: [path: string, role: Caller['role'], view: ComponentType][] = [
  ['/', 'reader', OverviewView],
  ['/services', 'anonymous', ServicesView],
  ['/services/:id/:tab?', 'anonymous', ServiceView],
  ['/add-service', 'owner', AddServiceView],
  ['/toolsets', 'anonymous', ToolsetsView],
  ['/toolsets/:id', 'anonymous', ToolsetView],
  ['/sources', 'reader', SourcesView],
  ['/sources/:id', 'reader', SourceView],
  ['/blocks', 'admin', BlocksView],
  ['/routing', 'anonymous', PlaygroundView],
  ['/routing/decisions', 'reader', DecisionsView],
  ['/routing/decisions/:id', 'reader', DecisionView],
  ['/routing/gaps', 'owner', GapsView],
  ['/routing/lessons', 'reader', LessonsView],
  ['/inspector', 'reader', InspectView],
  ['/inspector/validate', 'reader', ValidateView],
  ['/tokens', 'admin', TokensView],
  ['/webhooks', 'owner', WebhooksView],
  ['/secrets', 'owner', SecretsView],
  ['/audit', 'admin', AuditView],
  ['/api/:operation?', 'anonymous', ApiView],
  ['/sign-in', 'reader', AfterSignIn],
];

export function Routes(): ReactNode {
  const session = useSession();
  // Signing in happens in place, so a shared link still leads where it pointed.
  const refusal = (role: Caller['role']): ReactNode =>
    session.role === 'anonymous' ? <SignInView /> : <Forbidden role={role} />;

  return (
    <Switch>
      {ROUTES.map(([path, role, View]) => (
        <Route key={path} path={path}>
          {({ id }: { id?: string }) =>
            hasRole(session, role) ? <View key={id} /> : refusal(role)
          }
        </Route>
      ))}
      <Route component={NotFound} />
    </Switch>
  );
}

function AfterSignIn(): ReactNode {
  return <Redirect to={useReturnPath()} replace />;
}

function Forbidden({ role }: { role: Caller['role'] }): ReactNode {
  return (
    <Page title="Not allowed">
      <Panel flush>
        <Empty icon={Lock} title={`This view needs the ${role} role`}>
          Ask an admin for a token that has it.
        </Empty>
      </Panel>
    </Page>
  );
}

function NotFound(): ReactNode {
  return (
    <Page title="Not found">
      <Panel flush>
        <Empty
          icon={MapPinOff}
          title="There is no view at this address"
          action={<LinkButton to="/services">Browse services</LinkButton>}
        />
      </Panel>
    </Page>
  );
}
