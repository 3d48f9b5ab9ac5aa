import { json } from 'node:stream/consumers';
import { eventually, startPublisher } from '@waypost/testing';
import { ADMIN_TOKEN, staticService, useEstate } from './estate';

let receiver;
const estate = useEstate(async () => {
  receiver = await startPublisher();
  return { servers: [receiver], services: [staticService('billing')] };
});

const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
async function declare(...names) {
  for (const name of names) await estate.declare(staticService(name));
  await estate.settled();
}

it('refuses a cursor from before a restore, though the log has passed its number again', async () => {
  const backup = await (await fetch(`${estate.gateway.url}/api/v1/backup`, { headers })).blob();
  await declare('a');
  const { nextCursor: old } = await estate.admin.listChanges({ cursor: 'now' });
  expect(old).toMatch(/^\d+$/);
  const restore = `${estate.gateway.url}/api/v1/restore?replace=true`;
  expect((await fetch(restore, { method: 'POST', headers, body: backup })).status).toBe(200);

  await estate.settled();
  const { nextCursor: cursor } = await estate.admin.listChanges({ cursor: 'now' });
  await declare('b', 'c');
  await expect(estate.admin.listChanges({ cursor: old })).rejects.toMatchObject({ status: 410 });
  const { items } = await estate.admin.listChanges({ cursor });
  expect(items.map(({ serviceId }) => serviceId)).toEqual(['b', 'c']);
});

it('tells a webhook which changes were pruned while it was away, and then goes on', async () => {
  let isAway = true;
  const heard = [];
  receiver.handle('/hook', async (request, response) => {
    const event = await json(request);
    if (!isAway) heard.push(event);
    response.writeHead(isAway ? 503 : 204).end();
  });
  const { cursor } = await estate.admin.createWebhook({ body: { url: `${receiver.origin}/hook` } });
  await declare('d', 'e', 'f');
  await estate.store.housekeeping.prune({ ...estate.settings.retention, maxChanges: 1 });
  const missed = async () => (await estate.admin.listWebhooks()).items[0].missedChanges;
  expect(await missed()).toBe(2);

  receiver.takeRequests();
  await eventually(() => receiver.requests.length > 1);
  isAway = false;
  await eventually(() => heard.length === 2);
  expect(heard).toMatchObject([
    { type: 'log.gap', data: { reason: 'pruned', after: cursor, through: cursor + 2 } },
    { type: 'service.added', data: { serviceId: 'f' } },
  ]);
  expect(await missed()).toBe(2);
});

it('keeps of a very large request only a part, and says so', async () => {
  const exclude = Array.from({ length: 600 }, (_, n) => `${n}`.padEnd(150, 'x'));
  const { id, candidates } = await estate.admin.route({ body: { need: 'refund', exclude } });
  const kept = await estate.admin.getDecision({ id });
  expect(kept).toMatchObject({ truncated: true, candidates });
  expect(JSON.stringify(kept.request).length).toBeLessThan(40_000);
});
