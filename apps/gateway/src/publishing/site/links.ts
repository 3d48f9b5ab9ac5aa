import type { Settings } from '@waypost/model';
import { ownUrls } from '../../platform/public-urls';

export interface AdvertisedLink {
  rel: string;
  href: string;
  type?: string;
}

/** What pages and documents point crawlers to, in their heads and in their `Link` headers. */
export function advertisedLinks({ host }: Settings): AdvertisedLink[] {
  const urls = ownUrls(host.publicUrl);
  return [
    { rel: 'ai-catalog', href: urls.catalog, type: 'application/ai-catalog+json' },
    { rel: 'ard', href: urls.ardManifest },
    { rel: 'mcp', href: urls.mcp },
    { rel: 'api-catalog', href: urls.apiCatalog, type: 'application/linkset+json' },
    { rel: 'service-desc', href: urls.openapi, type: 'application/json' },
  ];
}

export function linkHeader(settings: Settings): string {
  // `URL` escapes what a header cannot contain.
  return advertisedLinks(settings)
    .map(({ rel, href }) => `<${new URL(href).href}>; rel="${rel}"`)
    .join(', ');
}

export interface EntryPoint {
  name: string;
  url: string;
  note: string;
}

/** The addresses for programs, as the front page and `llms.txt` list them. */
export function entryPointsOf({ host, a2a }: Settings): EntryPoint[] {
  const urls = ownUrls(host.publicUrl);
  const entryPoints: [string, string, string][] = [
    ['AI Catalog', urls.catalog, 'Every public service, with links to its cards'],
    ['MCP server', urls.mcp, 'Tools to search, route and describe services (Streamable HTTP)'],
    ['A2A agent', urls.a2aCard, 'Finds a service, checks a capability and explains how to connect'],
    ['ARD registry', urls.ard, 'Search, explore and list catalog entries'],
    ['MCP Registry API', urls.mcpRegistry, 'The MCP servers, for editors'],
    ['OpenAPI', urls.openapi, 'The HTTP API, which routes a need to the best service'],
  ];
  if (a2a.delegate)
    entryPoints.splice(3, 0, [
      'A2A delegate',
      urls.delegateCard,
      'Passes a task to the agent that does it',
    ]);
  return entryPoints.map(([name, url, note]) => ({ name, url, note }));
}
