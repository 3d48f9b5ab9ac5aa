import { bindingsOf, parseHttpUrl } from '@waypost/model';
import type { Interface } from '@waypost/model';
import { curlCommand } from '../../../lib/curl';
import { credentialHeaders, WAYPOST_HEADERS } from './snippet';
import type { Snippet, SnippetService } from './snippet';

export function a2aSnippets(service: SnippetService, iface: Interface): Snippet[] {
  const text = iface.capabilities[0]?.examples?.[0] ?? service.examples[0] ?? 'What can you do?';
  const cardUrl = parseHttpUrl(iface.cardUrl ?? '')?.href;
  const headers = credentialHeaders(service, iface, { runsOAuth: false });
  // Waypost serves the card even of an agent that it does not proxy, which must not get its token.
  const cardHeaders =
    service.hosted && service.visibility === 'private' ? WAYPOST_HEADERS : headers;
  const curl = a2aCurl(iface, text, headers);
  return [
    ...(curl ? [{ client: 'curl', place: 'Terminal', text: curl }] : []),
    ...(cardUrl
      ? [
          {
            client: 'TypeScript',
            place: 'With @a2a-js/sdk',
            text: a2aScript(cardUrl, text, cardHeaders, headers),
          },
        ]
      : []),
  ];
}

function a2aCurl(
  iface: Interface,
  text: string,
  headers?: Record<string, string>,
): string | undefined {
  const binding = bindingsOf(iface).find(({ transport = 'JSONRPC' }) => transport === 'JSONRPC');
  const url = parseHttpUrl(binding?.endpoint ?? '')?.href;
  if (!binding || !url) return undefined;
  const current = binding.protocolVersions.some((version) => version.startsWith('1.'));
  const message = current
    ? { role: 'ROLE_USER', parts: [{ text }] }
    : { kind: 'message', role: 'user', parts: [{ kind: 'text', text }] };
  return curlCommand({
    url,
    headers: {
      ...(current && { 'A2A-Version': '1.0' }),
      ...headers,
    },
    body: {
      jsonrpc: '2.0',
      id: 1,
      method: current ? 'SendMessage' : 'message/send',
      params: { tenant: binding.tenant, message: { messageId: '1', ...message } },
    },
  });
}

function a2aScript(
  cardUrl: string,
  text: string,
  cardHeaders?: Record<string, string>,
  headers: Record<string, string> = {},
): string {
  const factory = cardHeaders
    ? `import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from "@a2a-js/sdk/client";

const fetchWith = (headers: Record<string, string>): typeof fetch => (url, init) => {
  const request = new Request(url, init);
  for (const [name, value] of Object.entries(headers)) request.headers.set(name, value);
  return fetch(request);
};
const factory = new ClientFactory({
  cardResolver: new DefaultAgentCardResolver({ fetchImpl: fetchWith(${JSON.stringify(cardHeaders)}) }),
  transports: [new JsonRpcTransportFactory({ fetchImpl: fetchWith(${JSON.stringify(headers)}) })],
});`
    : `import { ClientFactory } from "@a2a-js/sdk/client";

const factory = new ClientFactory();`;
  return `import { SendMessageRequest } from "@a2a-js/sdk";
${factory}
const agent = await factory.createFromUrl(${JSON.stringify(cardUrl)}, "");
const message = {
  messageId: crypto.randomUUID(),
  role: "ROLE_USER",
  parts: [{ text: ${JSON.stringify(text)} }],
};
console.log(await agent.sendMessage(SendMessageRequest.fromJSON({ message })));`;
}
