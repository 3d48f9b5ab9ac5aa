import { json } from 'node:stream/consumers';
import { eventually, startMcpServer, startPublisher } from '@waypost/testing';
import { staticService, useEstate } from '../gateway/estate';

let receiver, server, payments, sales;
const heard = { payments: [], needs: [], all: [] };
const estate = useEstate(async () => {
  [receiver, server] = [await startPublisher(), await startMcpServer()];
  for (const [name, events] of Object.entries(heard))
    receiver.handle(`/${name}`, async (request, response) => {
      events.push(await json(request));
      response.writeHead(204).end();
    });
  const ledger = {
    name: 'ledger',
    owner: 'payments',
    contact: '#payments-oncall',
    health: { every: '200ms' },
    mcp: { url: server.endpoint },
  };
  return { servers: [receiver, server], services: [ledger] };
});

const billing = (...tools) => ({
  name: 'billing',
  owner: 'payments',
  health: false,
  mcp: { url: 'https://billing.example/mcp', tools: tools.map((name) => ({ name })) },
});
const first = (events, test) => eventually(() => events.find(test) ?? false);

beforeAll(async () => {
  payments = estate.as(await estate.token('owner', ['payments']));
  sales = estate.as(await estate.token('owner', ['sales']));
  await payments.createWebhook({ body: { url: `${receiver.origin}/payments` } });
  await payments.createWebhook({
    body: { url: `${receiver.origin}/needs`, kinds: ['needs-lost'] },
  });
  await estate.admin.createWebhook({ body: { url: `${receiver.origin}/all` } });
});

it("tells a team's webhook of its own services alone", async () => {
  await estate.declare({ ...staticService('deals'), owner: 'sales' });
  await estate.settled();
  await estate.declare(billing('refund', 'invoice'));
  await first(heard.payments, ({ data }) => data.serviceId === 'billing');
  expect(JSON.stringify(heard.payments)).not.toContain('deals');
  await first(heard.all, ({ data }) => data.serviceId === 'deals');
  expect((await payments.listWebhooks()).items.map(({ owner }) => owner)).toEqual([
    'payments',
    'payments',
  ]);
  expect((await sales.listWebhooks()).items).toEqual([]);
});

it('is never due for a crawler of the first release, which knows no teams', async () => {
  const rows = await estate.db
    .selectFrom('webhooks')
    .select('due_at')
    .where('owner', '=', 'payments')
    .execute();
  expect(rows.map(({ due_at }) => due_at.getUTCFullYear())).toEqual([9999, 9999]);
});

it('refuses an address that API callers may not name, and an eleventh webhook', async () => {
  await expect(sales.createWebhook({ body: { url: estate.gateway.url } })).rejects.toMatchObject({
    code: 'address-refused',
  });
  const add = () =>
    sales.createWebhook({ body: { url: `${receiver.origin}/sales`, kinds: ['pinned'] } });
  for (let count = 0; count < 10; count++) await add();
  await expect(add()).rejects.toMatchObject({ code: 'over-limit' });
});

it('says which taught needs a deploy has lost, without their words', async () => {
  await estate.settled();
  const teach = async (need, capability) =>
    (await payments.giveFeedback({ body: { need, service: 'billing', capability } })).id;
  const refunds = [
    await teach('give my money back', 'refund'),
    await teach('undo a payment', 'refund'),
  ];
  const invoices = [await teach('send the bill', 'invoice')];
  await estate.declare(billing('refund_order', 'invoice'));

  const isLoss = ({ type }) => type === 'service.needs-lost';
  for (const events of Object.values(heard))
    expect((await first(events, isLoss)).data).toMatchObject({
      serviceId: 'billing',
      owner: 'payments',
      count: 2,
      capabilities: ['refund'],
      lessons: refunds,
    });
  expect(JSON.stringify(heard)).not.toContain('money');
  expect(JSON.stringify(await sales.listChanges())).not.toContain(refunds[0]);

  await payments.removeService({ id: 'billing' });
  await eventually(() => heard.needs.length === 2);
  expect(heard.needs[1].data).toMatchObject({ count: 1, lessons: invoices });
});

it("delivers while another team's receivers hang, even those of removed webhooks", async () => {
  const hanging = [];
  receiver.handle('/hang', (_request, response) => void hanging.push(response));
  const ads = estate.as(await estate.token('owner', ['ads']));
  for (const round of [1, 2]) {
    const hooks = [];
    for (let count = 0; count < 8; count++)
      hooks.push(await ads.createWebhook({ body: { url: `${receiver.origin}/hang` } }));
    await estate.declare({ ...staticService(`banner-${round}`), owner: 'ads' });
    await eventually(() => hanging.length === 8 * round);
    for (const { id } of hooks) await ads.removeWebhook({ id });
  }
  await estate.declare({ ...staticService('wallet'), owner: 'payments' });
  await first(heard.payments, ({ data }) => data.serviceId === 'wallet');
  expect(hanging.filter(({ closed }) => !closed).length).toBeGreaterThan(0);
  for (const response of hanging) response.end();
});

it('names the owner, the contact and the cause when a service dies', async () => {
  await server.stop();
  const { data } = await first(
    heard.payments,
    (event) => event.data.differences?.[0]?.after === 'down',
  );
  expect(data).toMatchObject({
    serviceId: 'ledger',
    owner: 'payments',
    contact: '#payments-oncall',
    cause: expect.stringMatching(/refused|reset|closed/i),
  });
});

it("sends a team's test to no upstream that is hidden from it", async () => {
  const support = estate.as(await estate.token('owner', ['support']));
  const url = `${receiver.origin}/vault/hook`;
  const { id } = await support.createWebhook({ body: { url, kinds: ['needs-lost'] } });
  await estate.declare({
    ...billing('open'),
    name: 'vault',
    visibility: 'private',
    mcp: { url: `${receiver.origin}/vault`, tools: [{ name: 'open' }] },
  });
  await estate.settled();
  await expect(support.createWebhook({ body: { url } })).rejects.toMatchObject({
    status: 403,
    code: 'upstream-taken',
  });
  expect(await support.testWebhook({ id })).toMatchObject({
    delivered: false,
    error: expect.stringMatching(/another team/i),
  });
  expect(receiver.requests.map(({ path }) => path)).not.toContain('/vault/hook');
});
