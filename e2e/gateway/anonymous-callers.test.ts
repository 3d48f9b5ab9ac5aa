import { eventually } from '@waypost/testing';
import { staticService, useEstate } from './estate';

const estate = useEstate(async () => ({
  services: [staticService('billing')],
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
