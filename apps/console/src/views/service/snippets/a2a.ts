import { bindingsOf, parseHttpUrl } from '@waypost/model';
import type { Interface } from '@waypost/model';
import { curlCommand } from '../../../lib/curl';
import { credentialHeaders } from './snippet';
import type { Snippet, SnippetService } from './snippet';

export function a2aSnippets({ examples }: SnippetService, iface: Interface): Snippet[] {
  const text = iface.capabilities[0]?.examples?.[0] ?? examples[0] ?? 'What can you do?';
  const cardUrl = parseHttpUrl(iface.cardUrl ?? '')?.href;
  const curl = a2aCurl(iface, text);
  return [
    ...(curl ? [{ client: 'curl', place: 'Terminal', text: curl }] : []),
    ...(cardUrl
      ? [{ client: 'TypeScript', place: 'With @a2a-js/sdk', text: a2aScript(cardUrl, text) }]
      : []),
  ];
}

function a2aCurl(iface: Interface, text: string): string | undefined {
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
      ...credentialHeaders(iface.auth, { runsOAuth: false }),
    },
    body: {
      jsonrpc: '2.0',
      id: 1,
      method: current ? 'SendMessage' : 'message/send',
      params: { tenant: binding.tenant, message: { messageId: '1', ...message } },
    },
  });
}

function a2aScript(cardUrl: string, text: string): string {
  return `import { SendMessageRequest } from "@a2a-js/sdk";
import { ClientFactory } from "@a2a-js/sdk/client";

const agent = await new ClientFactory().createFromUrl(${JSON.stringify(cardUrl)}, "");
const message = {
  messageId: crypto.randomUUID(),
  role: "ROLE_USER",
  parts: [{ text: ${JSON.stringify(text)} }],
};
console.log(await agent.sendMessage(SendMessageRequest.fromJSON({ message })));`;
}
