import { ClientFactory } from '@a2a-js/sdk/client';
import { startWaypost } from '@waypost/testing';
import { ClientFactory as LegacyClientFactory } from 'a2a-sdk-0.3/client';
import { a2aMessage, ask, bearer, legacyA2aMessage } from './clients';
import { SERVICES } from './services';

let waypost, client;

beforeAll(async () => {
  waypost = await startWaypost({
    config: { services: SERVICES, limits: { anonymousRequestsPerSecond: 1000 } },
  });
  await waypost.settled();
  client = await new ClientFactory().createFromUrl(waypost.url);
}, 180_000);

afterAll(() => waypost?.close());

async function send(parts, more?) {
  const reply = await client.sendMessage(a2aMessage(parts, more));
  const [text, data] = reply.parts.map((part) => part.content.value);
  return { text, data, contextId: reply.contextId };
}

const rpc = (method, params, headers?) =>
  ask(`${waypost.url}/a2a`, { jsonrpc: '2.0', id: 1, method, params }, headers);

it('has one card at both root paths, with streaming and push notifications off', async () => {
  const card = await ask(`${waypost.url}/.well-known/agent-card.json`);
  expect(card.json.capabilities).toEqual({ streaming: false, pushNotifications: false });
  expect((await ask(`${waypost.url}/.well-known/agent.json`)).text).toBe(card.text);
});

it('finds a service for the 1.0 client, with its card, maturity and age', async () => {
  const { text, data, contextId } = await send([{ text: 'refund my order' }], {
    contextId: 'talk-1',
  });
  expect(text).toMatch(/best match is .*https:\/\/billing\.example\.com\/a2a[^]*find-service/);
  expect(data).toMatchObject({
    skill: 'find-service',
    cardUrl: `${waypost.url}/agents/billing/.well-known/agent-card.json`,
    maturity: 'stable',
    verifiedAt: expect.stringMatching(/^\d{4}-/),
    near: expect.any(Array),
  });
  expect(contextId).toBe('talk-1');
});

it('finds a service for the 0.3 client', async () => {
  const legacy = await new LegacyClientFactory().createFromUrl(waypost.url);
  expect(
    await legacy.sendMessage(legacyA2aMessage('Which service converts currencies?')),
  ).toMatchObject({
    kind: 'message',
    parts: [{ kind: 'text' }, { kind: 'data', data: { identifier: 'urn:air:example.com:rates' } }],
  });
});

it('says whether a capability is available, and why not', async () => {
  expect((await send([{ text: 'Is currency conversion available?' }])).data).toMatchObject({
    skill: 'check-capability',
    available: true,
  });
  const data = { skill: 'check-capability', need: 'refund an order', require: { protocol: 'mcp' } };
  const rejected = await send([{ data }]);
  expect(rejected.data).toMatchObject({
    available: false,
    rejected: [{ reasons: [{ code: 'protocol' }] }],
  });
  expect(rejected.text).toMatch(/^No, [^]*relevant but was rejected/);
});

it.each([
  [[{ text: 'How do I connect to the billing service?' }], {}],
  [[{ text: 'refund an order' }], { metadata: { skillId: 'explain-connection' } }],
])('explains how to connect, given %j', async (parts, more) => {
  const { text, data } = await send(parts, more);
  expect(text).toContain(
    'It needs oauth2, from https://auth.example.com, with the scopes billing.',
  );
  expect(data).toMatchObject({ skill: 'explain-connection', service: { id: 'billing' } });
});

it('tells of a private service only those who may see it', async () => {
  const params = legacyA2aMessage('How do I connect to payroll?');
  expect((await rpc('message/send', params)).text).not.toContain('payroll');
  expect((await rpc('message/send', params, bearer(waypost.adminToken))).text).toContain(
    'payroll.example.com',
  );
});

const saying = (...parts) => ({ message: { messageId: '1', role: 'ROLE_USER', parts } });

it.each([
  ['an empty message', 'SendMessage', saying(), -32602],
  ['an unknown skill', 'SendMessage', saying({ data: { skill: 'dance', need: 'x' } }), -32602],
  ['too long a need', 'SendMessage', saying({ text: 'a'.repeat(4001) }), -32602],
  ['a part that is no object', 'SendMessage', saying(null), -32602],
  [
    'an unknown requirement',
    'SendMessage',
    saying({ data: { need: 'x', require: { a: 1 } } }),
    -32602,
  ],
  ['a file', 'SendMessage', saying({ raw: 'AAAA' }), -32005],
  ['a 0.3 message that is missing', 'message/send', {}, -32602],
  [
    'a 0.3 message without parts',
    'message/send',
    { message: { messageId: '1', role: 'user' } },
    -32602,
  ],
  ['a stream', 'SendStreamingMessage', saying({ text: 'x' }), -32004],
  ['a 0.3 stream', 'message/stream', legacyA2aMessage('x'), -32004],
  ['a task', 'GetTask', { id: '1' }, -32001],
  ['push notifications', 'tasks/pushNotificationConfig/get', { id: '1' }, -32003],
  ['an unknown method', 'Dance', {}, -32601],
])('refuses %s', async (_, method, params, code) => {
  expect(await rpc(method, params)).toMatchObject({
    status: 200,
    json: { id: 1, error: { code } },
  });
});

it('refuses a version that it does not speak, and broken JSON', async () => {
  const future = await rpc('SendMessage', saying({ text: 'x' }), { 'a2a-version': '2.0' });
  expect(future.json.error.code).toBe(-32009);
  expect((await ask(`${waypost.url}/a2a`, '{')).json.error.code).toBe(-32700);
});
