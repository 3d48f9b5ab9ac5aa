import { setTimeout as sleep } from 'node:timers/promises';
import { openEmbeddedQueues } from '@waypost/queues';
import { createLogger, ProcessHealth, Registry } from '@waypost/runtime';
import { ADMIN, configuredStore, openTestDatabase } from '@waypost/store/testing';
import { startCrawler } from './index';

it('starts on a store and queues, and publishes a service that is declared in full', async () => {
  const logger = createLogger({ level: 'silent' });
  const database = await openTestDatabase();
  const store = await configuredStore(database);
  const queues = openEmbeddedQueues({ logger });
  const health = new ProcessHealth(logger);
  const crawler = await startCrawler({ store, queues, logger, health, metrics: new Registry() });
  try {
    // With its tools given and health off, nothing is sent to the address.
    const mcp = { url: 'https://one.example/mcp', tools: [{ name: 'find' }] };
    await store.declarations.putService(ADMIN, { name: 'one', health: false, mcp });
    while ((await store.sources.getHosted(ADMIN, 'one')).crawls === 0) await sleep(50);

    expect(crawler.ready()).toBe(true);
    expect(await store.services.get(ADMIN, 'one')).toMatchObject({ hosted: true, revision: 1 });
  } finally {
    await crawler.close();
    await queues.close();
    await database.close();
  }
});
