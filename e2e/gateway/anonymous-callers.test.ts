import { eventually } from '@waypost/testing';
import { staticService, useEstate } from './estate';

const estate = useEstate(async () => ({
  services: [
    staticService('billing'),
    { ...staticService('large'), description: 'word '.repeat(100_000) },
  ],
  settings: { trustedProxies: ['127.0.0.1'], limits: { anonymousRequestsPerSecond: 1000 } },
}));

const from = (address) => ({ 'x-forwarded-for': `203.0.113.${address}` });

it('lets one address wait behind a few of another’s routes, not behind all', async () => {
  const original = estate.matcher.route.bind(estate.matcher);
  const asked = [];
  const held = [];
  let isHolding = true;
  estate.matcher.route = async (request, caller) => {
    asked.push(request.need);
    if (isHolding && request.need === 'flood') await new Promise((resume) => held.push(resume));
    return original(request, caller);
  };
  const route = (address, need) =>
    estate.ask('POST', '/api/v1/route', { headers: from(address), body: { need } });

  const flood = Array.from({ length: 257 }, () => route(1, 'flood'));
  expect((await Promise.race(flood)).status).toBe(503);
  const modest = route(2, 'refund');
  await eventually(() => {
    held.shift()?.();
    return asked.includes('refund') || asked.length > 100;
  });
  isHolding = false;
  for (const resume of held) resume();
  expect((await modest).status).toBe(200);
  await Promise.all(flood);
  expect(asked.indexOf('refund')).toBeLessThan(100);
});

it('does not repeat a large invalid body in its refusal', async () => {
  const unknown = Object.fromEntries(Array.from({ length: 10_000 }, (_, n) => [`key${n}`, 1]));
  const { status, text } = await estate.ask('POST', '/api/v1/route', {
    body: { need: 'refund', ...unknown },
  });
  expect(status).toBe(400);
  expect(text).toContain('key0');
  expect(text.length).toBeLessThan(10_000);
});

const describing = (service, id = 0) => ({
  jsonrpc: '2.0',
  id,
  method: 'tools/call',
  params: { name: 'describe_service', arguments: { service } },
});

it('bounds the answer to an MCP batch in bytes, and answers every call in it', async () => {
  const send = async (service) => {
    const body = Array.from({ length: 30 }, (_, id) => describing(service, id));
    const { text } = await estate.ask('POST', '/mcp', { headers: from(3), body });
    return text.match(/^data: .*/gm).map((line) => JSON.parse(line.slice(6)).result);
  };
  expect((await send('billing')).filter(({ isError }) => !isError)).toHaveLength(30);

  const results = await send('large');
  const refused = results.filter(({ isError }) => isError);
  expect(results).toHaveLength(30);
  expect(refused.length).toBeGreaterThan(20);
  expect(refused.length).toBeLessThan(30);
  expect(refused[0].content[0].text).toMatch(/exceed 4194304 bytes/);
});

it('loads only a few services at once for one caller of a door', async () => {
  const { services } = estate.store;
  const original = services.get.bind(services);
  let resume;
  const resumed = new Promise((resolve) => (resume = resolve));
  let loading = 0;
  services.get = async (caller, id) => {
    if (id === 'slow') {
      loading++;
      await resumed;
    }
    return original(caller, id);
  };
  const ask = (address, service) =>
    estate.ask('POST', '/mcp', { headers: from(address), body: describing(service) });

  const flood = Array.from({ length: 20 }, () => ask(4, 'slow'));
  await eventually(() => loading >= 4);
  expect((await ask(5, 'billing')).text).toContain('structuredContent');
  expect(loading).toBe(4);
  resume();
  await Promise.all(flood);
});
