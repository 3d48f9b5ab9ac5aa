import { withExposedTools } from '@waypost/model';
import type { Service, ServiceDeclaration } from '@waypost/model';

/**
 * What a hosted service publishes when it is pinned to a revision. It keeps the addresses that it has
 * now, and gets back neither an interface that is gone nor a tool that its declaration hides.
 */
export function pinnedContent(
  revision: Service,
  current: Service,
  declaration: Pick<ServiceDeclaration, 'mcp'> = {},
): Service {
  const interfaces = revision.interfaces.flatMap((before) => {
    const now = current.interfaces.find(({ protocol }) => protocol === before.protocol);
    if (!now) return [];
    const { endpoint, transport, tenant, alternates } = now;
    const { resource, waypostToken } = now.auth;
    const auth = waypostToken || before.auth.waypostToken ? now.auth : { ...before.auth, resource };
    return [{ ...before, endpoint, transport, tenant, alternates, auth }];
  });
  const { identifier, publisher, cardUrl } = current;
  return withExposedTools({ ...revision, identifier, publisher, cardUrl, interfaces }, declaration);
}
