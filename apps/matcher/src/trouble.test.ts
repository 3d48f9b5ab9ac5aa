import { Worker } from 'node:worker_threads';
import { MatcherUnavailableError } from '@waypost/model';
import { ADMIN } from '@waypost/store/testing';
import { eventually } from '@waypost/testing';
import { openBackends, routeBy, server } from './testing';

const BILLING = server('billing', 'Payments', { refund: 'Refunds an order' });
let backends, running;

beforeAll(async () => {
  backends = await openBackends();
  await backends.publish(BILLING);
  running = await backends.start('off');
}, 120_000);
afterAll(() => backends.close());

const routesToBilling = () =>
  eventually(async () => {
    expect((await routeBy(running.matcher, 'refund an order')).candidates).toMatchObject([
      { name: 'billing' },
    ]);
  });

/** Ends the index thread from outside, as running out of memory would, with a route under way. */
async function killIndexThread() {
  const post = Reflect.get(Worker.prototype, 'postMessage');
  Worker.prototype.postMessage = function (this: Worker, ...args: any[]) {
    if (args[0]?.method === 'route') void this.terminate();
    else Reflect.apply(post, this, args);
  };
  try {
    await expect(routeBy(running.matcher, 'anything')).rejects.toThrow(MatcherUnavailableError);
  } finally {
    Worker.prototype.postMessage = post;
  }
}

it('sets aside a service that is too large, tells its source, and serves the rest', async () => {
  // The service's name is indexed with each of its tools.
  const word = (n) => `q${n.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}k`;
  const huge = server(
    'huge',
    'Refunds an order',
    Object.fromEntries(Array.from({ length: 2500 }, (_, n) => [`t${n}`, ''])),
  );
  huge.service.title = Array.from({ length: 600 }, (_, n) => word(n)).join(' ');
  const problems = async () =>
    (await backends.store.sources.listExternal(ADMIN, {}, { limit: 1 })).items[0].problems;
  await backends.publish(BILLING, huge);
  await eventually(async () => {
    expect(await problems()).toMatchObject([
      { code: 'not-indexed', message: expect.stringContaining('1000000 words') },
    ]);
  });
  await routesToBilling();
  await backends.publish(BILLING, server('huge', 'Small now'));
  expect(await problems()).toEqual([]);
}, 120_000);

it('builds a lost index again, and asks for a restart when it keeps being lost', async () => {
  for (let loss = 0; loss < 3; loss++) {
    await routesToBilling();
    expect(running.health.needsRestart).toBe(false);
    await killIndexThread();
  }
  await eventually(() =>
    expect(running.health.failing).toMatchObject([{ part: 'index', restartCures: true }]),
  );
}, 180_000);
