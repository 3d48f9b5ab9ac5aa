import { publicLink } from '@waypost/model';
import type { JsonObject, Service, Settings } from '@waypost/model';
import { oneLine } from '../../platform/one-line';
import { ownUrls } from '../../platform/public-urls';
import { entryPointsOf } from './links';
import { listWithin } from './service-list';
import type { ListedService } from './service-list';

const SECURITY_MONTHS_AHEAD = 6;

export function hostSummary({ host }: Settings): string {
  return (
    host.description ?? `The AI agents and MCP servers of ${host.name}, and how to reach them.`
  );
}

export function llmsTxt(settings: Settings, services: ListedService[]): string {
  const entryPoints = entryPointsOf(settings).map(({ name, url, note }) =>
    listItem(name, url, note),
  );
  const { items, leftOut } = listWithin(services, serviceItem, (item) => `${item}\n`);
  if (leftOut > 0)
    items.push(listItem(`${leftOut} more`, ownUrls(settings.host.publicUrl).catalog, undefined));
  const blocks = [
    `# ${markdownText(settings.host.name)}`,
    `> ${markdownText(hostSummary(settings))}`,
    '## Machine access',
    entryPoints.join('\n'),
    ...(items.length > 0 ? ['## Services', items.join('\n')] : []),
  ];
  return `${blocks.join('\n\n')}\n`;
}

function serviceItem({ name, title, cardUrl = '', description, interfaces }: Service): string {
  const endpoints = interfaces.flatMap(({ protocol, endpoint }) =>
    endpoint ? [`${protocol.toUpperCase()} at <${markdownUrl(endpoint)}>`] : [],
  );
  const where = endpoints.length > 0 ? ` (${endpoints.join(', ')})` : '';
  return listItem(title ?? name, cardUrl, description) + where;
}

function listItem(name: string, url: string, note: string | undefined): string {
  return `- [${markdownText(name)}](${markdownUrl(url)})${note ? `: ${markdownText(note)}` : ''}`;
}

function markdownText(text: string): string {
  return oneLine(text).replace(/[\\`*[\]<>]|^#|\b_|_\b/g, String.raw`\$&`);
}

function markdownUrl(url: string): string {
  return oneLine(url).replace(/[ ()<>\\]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
}

export function robotsTxt({ host }: Settings): string {
  const urls = ownUrls(host.publicUrl);
  return lines([
    'User-agent: *',
    `Disallow: ${new URL(urls.api).pathname}/`,
    'Allow: /',
    '',
    `Agentmap: ${urls.ardManifest}`,
  ]);
}

/** RFC 9116. Unless it is set, the expiry moves on monthly, so that replicas agree on it. */
export function securityTxt({ host, security }: Settings, now: Date): string | undefined {
  if (!security) return undefined;
  const rolling = Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + SECURITY_MONTHS_AHEAD);
  return lines([
    ...security.contact.map((contact) => `Contact: ${contactUri(oneLine(contact))}`),
    `Expires: ${security.expires ?? new Date(rolling).toISOString()}`,
    ...(security.policy ? [`Policy: ${security.policy}`] : []),
    `Canonical: ${publicLink(host.publicUrl, '/.well-known/security.txt')}`,
  ]);
}

function contactUri(contact: string): string {
  return /^[^:\s]+@[^:\s]+$/.test(contact) ? `mailto:${contact}` : contact;
}

function lines(texts: string[]): string {
  return `${texts.join('\n')}\n`;
}

/** RFC 9727: each API's endpoint, with the document that describes it. */
export function apiCatalog({ host }: Settings, services: ListedService[]): JsonObject {
  const urls = ownUrls(host.publicUrl);
  const apisOf = ({ interfaces, documentationUrl }: Service): JsonObject[] =>
    interfaces.flatMap(({ endpoint, cardUrl }) =>
      endpoint && cardUrl ? [api(endpoint, cardUrl, documentationUrl ?? urls.home)] : [],
    );
  const apis = [
    api(urls.api, urls.openapi, urls.apiDocs),
    api(urls.mcp, urls.mcpCard, urls.home),
    api(urls.a2a, urls.a2aCard, urls.home),
    api(urls.ard, urls.openapi, urls.apiDocs),
    api(urls.mcpRegistry, urls.openapi, urls.apiDocs),
    ...listWithin(services, apisOf, (item) => JSON.stringify(item)).items.flat(),
  ];
  const index = { anchor: urls.apiCatalog, item: apis.map(({ anchor }) => ({ href: anchor })) };
  return { linkset: [...apis, index] };
}

function api(anchor: string, description: string, documentation: string): JsonObject {
  return {
    anchor,
    'service-desc': [{ href: description }],
    'service-doc': [{ href: documentation }],
  };
}
