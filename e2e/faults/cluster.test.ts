import { catalogEntry, catalogOf, describeWithCluster, eventually } from '@waypost/testing';
import pg from 'pg';
import { ROUNDS, SEED } from './seed';
import { startTrial } from './trial';
import { catalogUrl, DOMAINS } from './world';

jest.setTimeout(240_000);

describeWithCluster(`faults in a cluster, seed ${SEED}`, () => {
  let trial, waypost;

  beforeAll(async () => {
    trial = await startTrial({
      mode: 'cluster',
      processes: ['gateway', 'crawler', 'crawler', 'matcher'],
      env: { NODE_OPTIONS: '--max-old-space-size=200' },
    });
    waypost = trial.waypost;
  });
  afterAll(() => trial?.close());

  const crawlers = () => [waypost.process('crawler', 0), waypost.process('crawler', 1)];

  /** Holds the log's counter, so that crawls stop with their services written and not committed. */
  async function inMidWrite(strike) {
    const database = new pg.Client(waypost.postgres.url).on('error', () => {});
    await database.connect();
    await database.query('begin; select from log for update');
    await trial.refresh();
    await eventually(
      async () => (await database.query('select from pg_locks where not granted')).rowCount > 0,
    );
    await trial.dither(200);
    await strike();
    await database.end();
  }

  /** Runs the fault while crawls wait for their publishers. */
  async function inMidFetch(strike) {
    trial.publisher.takeRequests();
    await trial.refresh();
    await eventually(() => trial.publisher.requests.length > 0, { everyMs: 1 });
    await trial.dither(50);
    await strike();
  }

  describe.each(Array.from({ length: ROUNDS }, (_, round) => round + 1))('round %i', () => {
    it('loses nothing when every crawler is killed in mid-write', () =>
      trial.run(async () => {
        await inMidWrite(() => Promise.all(crawlers().map((crawler) => crawler.kill())));
        await Promise.all(crawlers().map((crawler) => crawler.start()));
      }));

    it('loses nothing when the matcher is killed while it follows the log', () =>
      trial.run(async () => {
        await inMidWrite(() => {});
        await trial.dither(100);
        await waypost.process('matcher').kill();
        await waypost.process('matcher').start();
      }));

    it('ignores a worker that was paused past its lease, and wakes with old documents', () =>
      trial.run(
        async () => {
          const [sleeper, other] = crawlers();
          await other.stop();
          // It gets the answer for one nested catalog only once it is paused.
          const nested = `https://${DOMAINS[0]}/more.json`;
          const held: any[] = [];
          trial.publisher.handle(nested, (_, response) => held.push(response));
          await trial.refresh();
          await eventually(() => held.length > 0);
          sleeper.pause();
          for (const response of held) response.end(JSON.stringify(catalogOf([])));

          await trial.advance();
          await other.start();
          await trial.refresh();
          await trial.settled();
          sleeper.resume();
          // It has tried its commits by the time that it has drained.
          expect(await sleeper.stop()).toBe(0);
          await sleeper.start();
        },
        { sameLog: false },
      ));

    it('loses nothing when Redis is emptied with jobs in it', () =>
      trial.run(async () => {
        await inMidWrite(() => waypost.redis.flush());
      }));

    it('loses nothing when Redis stops, and takes requests for crawls meanwhile', () =>
      trial.run(async () => {
        await inMidFetch(() => waypost.redis.stop());
        await trial.refresh();
        await waypost.redis.start();
      }));

    it('loses nothing when PostgreSQL restarts in mid-write', () =>
      trial.run(async () => {
        await inMidWrite(() => waypost.postgres.stop());
        expect((await waypost.api('GET', '/sources')).status).toBe(503);
        await waypost.postgres.start();
      }));

    it('keeps the last good services of publishers that misbehave, and crawls the rest', () =>
      trial.run(async () => {
        const faults = [
          'hang',
          'drip',
          'reset',
          'redirect-loop',
          'bomb',
          { status: 500 },
          { status: 200, body: '['.repeat(1e6) },
        ];
        for (const [index, fault] of faults.entries()) {
          trial.publisher.fault(catalogUrl(DOMAINS[index]), fault);
          trial.publisher.fault(`https://${DOMAINS[faults.length + index]}/more.json`, fault);
        }
        const before = await trial.contents();
        await trial.refresh();
        await trial.settled();

        const { sources, services } = await trial.contents();
        const broken = new Set(
          DOMAINS.slice(0, faults.length).map((domain) => `https://${domain}/`),
        );
        expect(sources.map(({ url, state, count }) => [url, state, count])).toEqual(
          before.sources.map(({ url, count }) => [url, broken.has(url) ? 'failing' : 'ok', count]),
        );
        expect(services.filter(({ stale }) => stale)).toHaveLength(faults.length * (4 + 2));
        expect(crawlers().map(({ running }) => running)).toEqual([true, true]);

        trial.publisher.heal();
        await trial.refresh();
      }));

    it('stops at catalogs that nest without end, and catches up with one that changes in mid-crawl', () =>
      trial.run(
        async () => {
          const [endless, changing] = DOMAINS;
          trial.publisher.handle(`https://${endless}/more.json`, (request, response) => {
            const deeper = catalogEntry(endless, `more${request.url.length}`, 'catalog', {
              url: `${request.url}${request.url.includes('?') ? 'x' : '?x'}`,
            });
            response.end(JSON.stringify(catalogOf([deeper])));
          });
          const reached = new Promise((resolve) =>
            trial.publisher.handle(`https://${changing}/more.json`, (_, response) =>
              resolve(response),
            ),
          );
          await trial.refresh();
          const response: any = await reached;
          await eventually(() => trial.publisher.requests.some(({ path }) => path.endsWith('?xx')));
          await trial.advance();
          response.writeHead(307, { location: '/more.json?again' }).end();
          await trial.settled();
          await trial.refresh();
        },
        { sameLog: false },
      ));
  });
});
