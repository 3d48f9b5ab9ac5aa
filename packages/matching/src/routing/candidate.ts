import { healthOf, operationUrl } from '@waypost/model';
import type { Call, Candidate, Capability, HostedProtocol } from '@waypost/model';
import { rounded } from '../ranking/relevance';
import type { RecordCallOption } from './eligibility';

/** What a name in a catalog entry stands for. It is an MCP tool's name, but not always an A2A skill's id. */
const LISTED_TARGETS: Record<HostedProtocol, (name: string) => Partial<Call>> = {
  a2a: () => ({}),
  mcp: (tool) => ({ tool }),
  openapi: (operation) => ({ operation }),
  skill: () => ({}),
};

function targetOf({ iface: { protocol }, binding, capability }: RecordCallOption): Partial<Call> {
  switch (capability?.kind) {
    case 'tool':
      return { tool: capability.name };
    case 'skill':
      return { skill: capability.id ?? capability.name };
    case 'prompt':
      return { prompt: capability.name };
    case 'resource':
      return { resource: capability.id ?? capability.name };
    case 'operation':
      return { operation: capability.name, http: requestOf(capability, binding.endpoint) };
    case 'listed':
      return Object.hasOwn(LISTED_TARGETS, protocol)
        ? LISTED_TARGETS[protocol as HostedProtocol](capability.name)
        : {};
    default:
      return {};
  }
}

function requestOf({ http }: Capability, endpoint: string | undefined): Call['http'] {
  if (!http) return undefined;
  const { method, contentType, arguments: places } = http;
  return { method, url: operationUrl(http, endpoint), contentType, arguments: places };
}

export function candidateOf(
  option: RecordCallOption,
  { score, certainty, why }: Pick<Candidate, 'score' | 'certainty' | 'why'>,
): Candidate {
  const { service, iface, binding, capability } = option;
  return {
    serviceId: service.id,
    identifier: service.identifier,
    name: service.name,
    title: service.title,
    description: capability?.description ?? service.description,
    capability: capability?.name,
    protocol: iface.protocol,
    endpoint: binding.endpoint,
    cardUrl: iface.cardUrl ?? service.cardUrl,
    trust: service.trust,
    health: healthOf(service, iface),
    maturity: service.maturity,
    score: rounded(score),
    certainty,
    why,
    call: {
      transport: binding.transport,
      protocolVersions: binding.protocolVersions,
      ...targetOf(option),
      tenant: binding.tenant,
      inputSchema: capability?.inputSchema,
      annotations: capability?.annotations,
      packages: binding.endpoint === undefined ? iface.packages : undefined,
      auth: capability?.auth ?? iface.auth,
    },
  };
}
