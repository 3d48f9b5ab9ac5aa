import { setTimeout as sleep } from 'node:timers/promises';
import { createMetrics } from './metrics';

it('reports a blocked event loop once, under the names that dashboards know', async () => {
  const registry = createMetrics(['gateway']);
  const scrape = async () => {
    const text = await registry.metrics();
    return (name) =>
      Number(new RegExp(`^nodejs_eventloop_lag_${name}_seconds (.*)$`, 'm').exec(text)?.[1]);
  };
  await sleep(600);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  await sleep(50);

  const lag = await scrape();
  expect(lag('max')).toBeGreaterThan(0.3);
  for (const name of ['min', 'mean', 'p50', 'p90', 'p99', 'stddev'])
    expect(lag(name)).toBeLessThanOrEqual(lag('max'));
  expect((await scrape())('max')).toBeLessThan(lag('max'));
});
