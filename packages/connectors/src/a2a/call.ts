import { randomUUID } from 'node:crypto';
import { AgentCard, SendMessageRequest } from '@a2a-js/sdk';
import type { StreamResponse } from '@a2a-js/sdk';
import { ClientFactory, JsonRpcTransportFactory, RestTransportFactory } from '@a2a-js/sdk/client';
import type { Client } from '@a2a-js/sdk/client';
import { bindingsOf } from '@waypost/model';
import type { Interface } from '@waypost/model';
import type { Endpoint, RequestOptions } from '../connector';

export interface AgentTarget extends Endpoint {
  /** As Waypost read it. `endpoint` may differ from its own, as that of a proxy does. */
  iface: Interface;
}

export interface AgentMessage {
  text: string;
  contextId?: string;
  taskId?: string;
}

/** Sends one message, and yields the events of the answer. An agent that does not stream gives one. */
export async function* messageAgent(
  target: AgentTarget,
  { text, contextId, taskId }: AgentMessage,
  { fetch: guardedFetch, signal }: Pick<RequestOptions, 'fetch' | 'signal'>,
): AsyncGenerator<StreamResponse> {
  const client = await agentClient(target, guardedFetch);
  const message = {
    messageId: randomUUID(),
    role: 'ROLE_USER',
    parts: [{ text }],
    contextId,
    taskId,
  };
  yield* client.sendMessageStream(SendMessageRequest.fromJSON({ message }), { signal });
}

export function agentClient(
  target: AgentTarget,
  guardedFetch: RequestOptions['fetch'],
): Promise<Client> {
  const options = { fetchImpl: guardedFetch as typeof fetch, legacyCompat: { enabled: true } };
  const transports = [new JsonRpcTransportFactory(options), new RestTransportFactory(options)];
  return new ClientFactory({ transports }).createFromAgentCard(cardOf(target));
}

/** The card is built from the interface, so that the same code serves every generation of cards. */
function cardOf({ iface, endpoint: url }: AgentTarget): AgentCard {
  const supportedInterfaces = bindingsOf(iface)
    .filter(({ endpoint }) => endpoint === iface.endpoint)
    .flatMap(({ transport = 'JSONRPC', protocolVersions, tenant }) =>
      (protocolVersions.length > 0 ? protocolVersions : ['0.3']).map((version) => ({
        url,
        protocolBinding: transport,
        protocolVersion: version.startsWith('0.') ? '0.3' : version,
        tenant,
      })),
    );
  return AgentCard.fromJSON({
    supportedInterfaces,
    capabilities: { streaming: iface.features.streaming },
  });
}
