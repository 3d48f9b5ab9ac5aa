import { setTimeout as sleep } from 'node:timers/promises';
import { allItems, createClient } from '@waypost/client';
import { eventually, startPublisher, startWaypost } from '@waypost/testing';
import { SEED } from './seed';
import { DOMAINS, newcomer, publish, seeded } from './world';

const PATIENCE = { timeoutMs: 120_000 };

/** A Waypost that crawls its own copy of the world. */
async function startSide(options) {
  const publisher = await startPublisher();
  publish(publisher, SEED, 0);
  const waypost = await startWaypost({
    ...options,
    config: {
      network: publisher.network(),
      crawl: { lease: '3s' },
      limits: { hostRequestsPerSecond: 1000, documentTimeout: '5s' },
      services: [
        { name: 'own', health: false, mcp: { url: 'https://own.example/mcp', tools: [] } },
      ],
      sources: DOMAINS,
    },
  });
  await waypost.settled(PATIENCE);
  const client = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
  const sources = (await client.listSources({ limit: 1000 })).items;

  return {
    publisher,
    waypost,
    client,
    refresh: () => Promise.all(sources.map(({ id }) => client.refreshSource({ id }))),
    settled: () => waypost.settled(PATIENCE),
    close: () => Promise.all([waypost.close(), publisher.stop()]),

    /** All that a crawl stores, less its times. */
    async contents() {
      const services = (await client.listServices({ limit: 1000 })).items.filter(
        ({ hosted }) => !hosted,
      );
      const states = (await client.listSources({ limit: 1000 })).items;
      return {
        services: services.map(({ id, version, trust, stale, interfaces }) => ({
          id,
          version,
          trust,
          stale,
          interfaces,
        })),
        sources: states.map(({ url, state, services: count, problems }) => ({
          url,
          state,
          count,
          problems,
        })),
      };
    },

    async log() {
      const changes: any[] = [];
      for await (const change of allItems((cursor) => client.listChanges({ cursor, limit: 1000 })))
        changes.push(change);
      return changes;
    },
  };
}

/** Runs faults against one Waypost, beside another that is left alone, and compares their stores. */
export async function startTrial(options) {
  const [tried, calm] = await Promise.all([startSide(options), startSide({ mode: 'embedded' })]);
  let generation = 0;

  async function advance() {
    generation++;
    for (const { publisher } of [tried, calm]) publish(publisher, SEED, generation);
    await calm.refresh();
    await calm.settled();
  }

  return {
    ...tried,
    advance,
    /** Waits a seeded time of up to `mostMs`, so that faults come at different moments. */
    dither: (mostMs) => sleep(seeded(SEED + generation, 1, mostMs)[0]),
    close: () => Promise.all([tried.close(), calm.close()]),

    /** `disturb` asks for the crawls, and ends with everything running again. */
    async run(disturb, { sameLog = true, gatewayStays = true } = {}) {
      const [triedFrom, calmFrom] = [(await tried.log()).length, (await calm.log()).length];
      await advance();
      const watcher = watchCatalog(tried.waypost.url);
      try {
        await disturb();
        await tried.settled();
      } finally {
        await watcher.stop();
      }

      expect(await tried.contents()).toEqual(await calm.contents());
      const log = await tried.log();
      expect(log.map(({ sequence }) => sequence)).toEqual(log.map((_, index) => index + 1));
      if (sameLog)
        expect(summary(log.slice(triedFrom))).toEqual(summary((await calm.log()).slice(calmFrom)));
      if (gatewayStays) expect([...watcher.answers]).toEqual([200]);

      // The matcher has missed no change either.
      await eventually(async () => {
        const routed = async (need) =>
          (await tried.client.route({ body: { need, limit: 100, require: { capability: need } } }))
            .candidates;
        expect(await routed(newcomer(generation))).toHaveLength(DOMAINS.length);
        expect(await routed(newcomer(generation - 1))).toEqual([]);
      });
    },
  };
}

function summary(changes) {
  return changes
    .map(({ serviceId, kind }) => `${serviceId} ${kind}`)
    .toSorted((a, b) => a.localeCompare(b));
}

/** Asks for the catalog again and again, and notes each kind of answer. */
function watchCatalog(url) {
  const answers = new Set();
  const stopped = new AbortController();
  const watching = (async () => {
    while (!stopped.signal.aborted) {
      try {
        const response = await fetch(`${url}/.well-known/ai-catalog.json`);
        answers.add(
          (await response.text()).includes('urn:air:example.com:own')
            ? response.status
            : 'incomplete',
        );
      } catch (error) {
        answers.add(String(error));
      }
      await sleep(25);
    }
  })();
  return { answers, stop: () => (stopped.abort(), watching) };
}
