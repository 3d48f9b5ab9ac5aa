import type { CallProtocol } from '@waypost/model';
import type { TraceContext } from '../../platform/tracing/trace-context';
import type { Tracer } from '../../platform/tracing/tracer';
import type { EndedCall } from './call';

// OpenTelemetry's conventions for MCP are not stable, and those for A2A are a proposal. Their names
// are all in this file.

interface Described {
  name: string;
  attributes: Record<string, string | number | undefined>;
}

const CONVENTIONS: Record<CallProtocol, (call: EndedCall) => Described> = {
  mcp: ({ method = 'tools/call', capability }) => {
    const tool = method === 'tools/call' ? capability : undefined;
    const prompt = method === 'prompts/get' ? capability : undefined;
    return {
      name: [method, tool ?? prompt].filter(Boolean).join(' '),
      attributes: {
        'mcp.method.name': method,
        'gen_ai.operation.name': method === 'tools/call' ? 'execute_tool' : undefined,
        'gen_ai.tool.name': tool,
        'gen_ai.prompt.name': prompt,
      },
    };
  },
  a2a: ({ method = 'SendMessage', service }) => ({
    name: method,
    attributes: {
      'a2a.method.name': method,
      'gen_ai.agent.name': service.name,
      'gen_ai.agent.version': service.version,
    },
  }),
};

/** A server span for the caller's request, and under it a client span for the one upstream. */
export function startCallSpans(
  tracer: Tracer,
  parent: TraceContext | undefined,
  link: TraceContext | undefined,
): { context: TraceContext; end(call: EndedCall): void } {
  const server = tracer.start({ kind: 'server', parent, link });
  const client = tracer.start({ kind: 'client', parent: server.context });
  return {
    context: client.context,
    end(call) {
      const { caller, service, via, outcome, status, errorType } = call;
      const { name, attributes } = CONVENTIONS[call.protocol](call);
      const isError = outcome !== 'ok' && outcome !== 'cancelled';
      const all = {
        ...attributes,
        'error.type': isError ? (errorType ?? String(status ?? outcome)) : undefined,
        'rpc.response.status_code': /^-?\d+$/.test(errorType ?? '') ? errorType : undefined,
        'http.response.status_code': status,
        'waypost.service': service.id,
        'waypost.owner': service.owner,
        'waypost.caller': caller.name,
        'waypost.call.via': via,
        'waypost.call.outcome': outcome,
      };
      if (outcome !== 'refused') client.end(name, all);
      server.end(name, all);
    },
  };
}
