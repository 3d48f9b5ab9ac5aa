import { Message } from '@a2a-js/sdk';
import { ClientFactory } from '@a2a-js/sdk/client';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { startA2aAgent } from './a2a-agent';
import { startMcpServer } from './mcp-server';

it('streams an agent’s reply to the official client', async () => {
  const agent = await startA2aAgent({
    async *reply(text) {
      yield* text.split(' ');
    },
  });
  const client = await new ClientFactory().createFromUrl(agent.origin);
  const message = Message.fromJSON({ messageId: '1', role: 'ROLE_USER', parts: [{ text: 'a b' }] });
  const kinds = [];
  for await (const event of client.sendMessageStream({ message } as any)) {
    kinds.push(event.payload?.$case);
  }
  await agent.stop();
  expect(kinds).toEqual(['task', 'artifactUpdate', 'artifactUpdate', 'statusUpdate']);
});

it.each(['both', 'sessions', 'sse'] as const)(
  'reports a tool’s progress to the official client when it speaks %s',
  async (speaks) => {
    let onprogress = () => {};
    const seen = new Promise<void>((resolve) => (onprogress = resolve));
    const run = async (_input: unknown, { progress }: any) => {
      await progress(1);
      await seen;
      return 'done';
    };
    const server = await startMcpServer({ speaks, tools: [{ name: 'slow', run }] });
    const client = new Client({ name: 'test', version: '1' });
    const Transport = speaks === 'sse' ? SSEClientTransport : StreamableHTTPClientTransport;
    await client.connect(new Transport(new URL(server.endpoint)));
    const result = await client.callTool({ name: 'slow' }, undefined, { onprogress });
    await client.close();
    await server.stop();
    expect(result.content).toEqual([{ type: 'text', text: 'done' }]);
  },
);
