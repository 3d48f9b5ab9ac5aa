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
    mcp: { url: server.url },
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

it('says which taught needs a deploy has lost, and quotes them only to the team that taught them', async () => {
  await estate.settled();
  const teach = (client, need, capability) =>
    client.giveFeedback({ body: { need, service: 'billing', capability } });
  await teach(payments, 'give my money back', 'refund');
  await teach(payments, 'send the bill', 'invoice');
  await teach(estate.admin, 'undo the merger payment', 'refund');
  await estate.declare(billing('refund_order', 'invoice'));

  const isLoss = ({ type }) => type === 'service.needs-lost';
  const loss = { serviceId: 'billing', owner: 'payments', count: 2, capabilities: ['refund'] };
  expect((await first(heard.needs, isLoss)).data).toMatchObject({
    ...loss,
    needs: ['give my money back'],
  });
  expect((await first(heard.all, isLoss)).data).toMatchObject({ ...loss, needs: [] });
  expect(JSON.stringify(await sales.listChanges())).not.toContain('essons');

  await payments.removeService({ id: 'billing' });
  await eventually(() => heard.needs.length === 2);
  expect(heard.needs[1].data).toMatchObject({ count: 1, needs: ['send the bill'] });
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
