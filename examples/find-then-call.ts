// Routes a need, then makes the call from the routing answer alone. Against the demo:
//
//   npx tsx examples/find-then-call.ts "convert dollars to euros" '{"amount":20,"from":"USD","to":"EUR"}'
//   npx tsx examples/find-then-call.ts "I forgot my password"
//
// With arguments it asks for an MCP tool; without, for an A2A agent, which gets the need itself.
// It calls only when the match is sure. Otherwise it prints the shortlist, and its status is 1.
import { randomUUID } from 'node:crypto';
import { AgentCard, SendMessageRequest } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import type { Candidate, Decision } from '@waypost/model';

const [need, toolArguments] = process.argv.slice(2);
if (!need) fail('Usage: find-then-call.ts NEED [ARGUMENTS-AS-JSON]');
const waypost = process.env.WAYPOST_URL ?? 'http://127.0.0.1:4280';

// Ask only for what this script can call. It holds no credentials.
const callable = toolArguments
  ? { protocol: 'mcp', transport: 'streamable-http', canPresent: [] }
  : { protocol: 'a2a', transport: 'JSONRPC', protocolVersion: '1.0', canPresent: [] };
const response = await fetch(`${waypost}/api/v1/route`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ need, require: callable }),
});
if (!response.ok) fail(await response.text());

const { certainty, candidates } = (await response.json()) as Decision;
const [best] = candidates;
if (!best?.endpoint) fail(`No service matches "${need}"`);
if (certainty !== 'sure') {
  const shortlist = candidates.map(
    ({ identifier, capability }) => `  ${identifier} ${capability ?? ''}`,
  );
  fail(['No match is sure, so nothing was called. One of these may fit:', ...shortlist].join('\n'));
}
console.error(`Calling ${best.identifier} (${best.capability}) at ${best.endpoint}`);
const call = toolArguments ? callTool : messageAgent;
console.log((await call(best.endpoint, best)).join(''));

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

async function callTool(endpoint: string, { call }: Candidate): Promise<string[]> {
  const info = { name: 'find-then-call', version: '1.0.0' };
  const client = new Client(info, { versionNegotiation: { mode: 'auto' } });
  await client.connect(new StreamableHTTPClientTransport(new URL(endpoint)));
  const { content } = await client.callTool({
    name: call.tool ?? '',
    arguments: JSON.parse(toolArguments ?? '{}'),
  });
  await client.close();
  return content.map((part) => (part.type === 'text' ? part.text : ''));
}

async function messageAgent(url: string, { call }: Candidate): Promise<string[]> {
  const iface = {
    url,
    protocolBinding: call.transport,
    protocolVersion: '1.0',
    tenant: call.tenant,
  };
  const card = AgentCard.fromJSON({ supportedInterfaces: [iface] });
  const agent = await new ClientFactory().createFromAgentCard(card);
  const message = { messageId: randomUUID(), role: 'ROLE_USER', parts: [{ text: need }] };
  const reply = await agent.sendMessage(SendMessageRequest.fromJSON({ message }));
  const parts = 'parts' in reply ? reply.parts : reply.artifacts.flatMap((made) => made.parts);
  return parts.map(({ content }) => (content?.$case === 'text' ? content.value : ''));
}
