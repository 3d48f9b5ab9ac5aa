import { BodyParseQueue } from './body-parse-queue';

const LARGE = 100_000;

it('takes large bodies from each caller in turn, and small ones at once', async () => {
  const turns = new BodyParseQueue();
  const order = [];
  const send = (caller, bytes) => turns.wait(bytes, caller).then(() => order.push(caller));
  await Promise.all([
    ...Array.from({ length: 3 }, () => send('greedy', LARGE)),
    send('modest', LARGE),
    send('small', 100),
  ]);
  expect(order).toEqual(['small', 'greedy', 'modest', 'greedy', 'greedy']);
});

it('refuses the caller whose bodies fill the queue, and serves it again afterwards', async () => {
  const turns = new BodyParseQueue(8 * LARGE);
  const line = Array.from({ length: 8 }, () => turns.wait(LARGE, 'greedy'));
  const [refused, other] = [turns.wait(LARGE, 'greedy'), turns.wait(LARGE, 'modest')];
  await expect(refused).rejects.toMatchObject({ status: 503 });
  await Promise.all([...line, other]);
  await expect(turns.wait(20 * LARGE, 'greedy')).resolves.toBeUndefined();
});
