import type { MarkedProtocol } from '@waypost/catalog';
import { isHeadless } from './service';
import type { KubernetesService } from './service';

type Mark = [protocol: MarkedProtocol, value: string];

/** agentgateway was part of kgateway, whose prefix is still in use. */
const GATEWAY_PROTOCOL = /^(?:agentgateway|kgateway)\.dev\/(mcp|mcp-sse|a2a)$/;

/** Other projects' marks, as the marks of Waypost that mean the same. A later one overrides an earlier. */
export function adoptedMarks(service: KubernetesService): Mark[] {
  const { labels, annotations } = service.metadata;
  if ({ ...annotations, ...labels }['kagent.dev/discovery'] === 'disabled') return [];
  return [...toolHive(service), ...kagent(service), ...agentgateway(service)];
}

function agentgateway(service: KubernetesService): Mark[] {
  // Of two ports for one protocol, the first is to win.
  return service.spec.ports.toReversed().flatMap(({ port, appProtocol = '' }): Mark[] => {
    const [, kind] = GATEWAY_PROTOCOL.exec(appProtocol) ?? [];
    if (!kind) return [];
    if (kind === 'a2a') return [['a2a', `:${port}/`]];
    return [['mcp', `:${port}${mcpPath(service, kind === 'mcp' ? '/mcp' : '/sse')}`]];
  });
}

function kagent(service: KubernetesService): Mark[] {
  const { metadata, spec } = service;
  const named = spec.ports.find(({ appProtocol }) => appProtocol?.toLowerCase() === 'mcp');
  if (metadata.labels['kagent.dev/mcp-service'] !== 'true' && !named) return [];
  const port = metadata.annotations['kagent.dev/mcp-service-port']?.trim() ?? named?.port;
  return [['mcp', (port ? `:${port}` : '') + mcpPath(service, '/mcp')]];
}

function toolHive(service: KubernetesService): Mark[] {
  const { name, labels } = service.metadata;
  // The Services behind ToolHive's proxy have the label too. Listing one would bypass its authorization.
  const isBehindProxy =
    isHeadless(service) ||
    'toolhive-transport' in labels ||
    name === `mcp-${labels['toolhive-name']}`;
  return labels.toolhive === 'true' && !isBehindProxy ? [['mcp', mcpPath(service, '/mcp')]] : [];
}

function mcpPath({ metadata: { annotations } }: KubernetesService, usual: string): string {
  const path =
    annotations['agentgateway.dev/mcp-path'] ??
    annotations['kgateway.dev/mcp-path'] ??
    annotations['kagent.dev/mcp-service-path'] ??
    usual;
  return path.trim().replace(/^\/?/, '/');
}
