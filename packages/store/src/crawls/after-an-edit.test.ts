import { rightsOf } from '@waypost/catalog';
import { ANONYMOUS, pageQuerySchema } from '@waypost/model';
import { hostedSourceId } from '../sources/source-rows';
import {
  addSource,
  ADMIN,
  beginCrawl,
  commitCrawl,
  configuredStore,
  describeOnBothDatabases,
  evidence,
  GOOD_CRAWL,
  listing,
  SETTINGS,
} from '../testing';

const PAGE = { limit: 100 };
const READER = { name: 'reader', role: 'reader', teams: [] };
const FAILURE = { ...GOOD_CRAWL, failed: true };

describeOnBothDatabases('between an operator’s act and the next crawl', (open) => {
  let database, store;

  const listed = async (caller, sourceId) =>
    (await store.services.list(caller, { sourceId }, PAGE)).items;
  const names = async (caller, sourceId) =>
    (await listed(caller, sourceId)).map(({ name }) => name);

  /** Begins the crawl that comes by itself, with no refresh. */
  async function beginNext(sourceId) {
    await database.kysely
      .updateTable('sources')
      .set({ due_at: new Date(0) })
      .where('id', '=', sourceId)
      .execute();
    const [claim] = await store.schedule.claimDue('external', 1, 60_000);
    return store.schedule.begin(claim, 60_000);
  }

  const declare = (name, more = {}) =>
    store.declarations.putService(ADMIN, {
      name,
      mcp: { url: 'http://internal/mcp', tools: [] },
      ...more,
    });

  async function publish(name, description) {
    await store.crawls.commitHosted(await beginCrawl(store, hostedSourceId(name)), name, {
      ...GOOD_CRAWL,
      rendered: description && {
        service: listing(name, { description }).service,
        trust: 'domain',
        inputs: description,
        upstreams: {},
        publication: { entries: [], cards: { ai: '{}' } },
      },
    });
  }

  beforeAll(async () => {
    database = await open();
    store = await configuredStore(database);
  });

  it('keeps private what was read with credentials, when those are taken away', async () => {
    const url = 'members.example';
    const id = await addSource(store, url, { headers: { Authorization: 'Bearer x' } });
    const read = [listing('open'), listing('secret')];
    await commitCrawl(store, id, evidence(read));
    const before = store.crawls.documents(await beginCrawl(store, id));
    await before.put({ url: 'card', meta: {}, body: Buffer.from('secret') });
    await before.save();

    await addSource(store, url, { headers: null });
    await addSource(store, url, { every: '2h' });
    expect(await names(ANONYMOUS, id)).toEqual([]);

    const crawl = await beginCrawl(store, id);
    expect(await store.crawls.documents(crawl).get('card')).toBeUndefined();
    const found = evidence([read[0]], { complete: false });
    await store.crawls.commitExternal(crawl, { ...GOOD_CRAWL, evidence: found, holdMs: 0 });
    expect(await names(ANONYMOUS, id)).toEqual(['open']);

    await addSource(store, url, { visibility: 'public' });
    expect(await names(ANONYMOUS, id)).toEqual(['open', 'secret']);
  });

  it('does not show the private text of a service that one edit cleans and makes public', async () => {
    await declare('launch', { visibility: 'private' });
    await publish('launch', 'Codename Heron');
    await declare('launch', { description: 'Clean' });
    expect(await store.services.get(ANONYMOUS, 'launch')).toBeUndefined();

    await publish('launch', 'Clean');
    const seen = [
      await store.services.get(READER, 'launch'),
      await store.services.revisions(READER, 'launch'),
      await store.changes.history(READER, { serviceId: 'launch', ...PAGE }),
    ];
    expect(seen[0]).toMatchObject({ description: 'Clean' });
    expect(JSON.stringify(seen)).not.toContain('Heron');

    await declare('launch', { visibility: 'private' });
    expect(await store.services.get(ANONYMOUS, 'launch')).toBeUndefined();
  });

  it('lets a wider default wait for a good read too', async () => {
    const withDefault = (visibility) =>
      store.configuration.apply(
        rightsOf(ADMIN),
        { settings: { ...SETTINGS, defaults: { ...SETTINGS.defaults, visibility } }, services: [] },
        { allowMassRemoval: false },
      );
    await withDefault('private');
    await declare('quiet');
    await publish('quiet', 'Codename Heron');
    await withDefault('public');
    await store.crawls.commitHosted(
      await beginCrawl(store, hostedSourceId('quiet')),
      'quiet',
      FAILURE,
    );
    expect(await store.services.get(ANONYMOUS, 'quiet')).toBeUndefined();
    await publish('quiet', 'Clean');
    expect(await store.services.get(ANONYMOUS, 'quiet')).toMatchObject({ description: 'Clean' });
  });

  it('keeps a refresh through failures, until a crawl has read everything again', async () => {
    const id = await addSource(store, 'flaky.example');
    await store.crawls.commitUntouched(await beginCrawl(store, id), FAILURE);
    expect(await store.sources.getExternal(ADMIN, id)).toMatchObject({ crawling: false });

    const retry = await beginNext(id);
    expect(retry.forced).toBe(true);
    await store.crawls.commitUntouched(retry, GOOD_CRAWL);
    expect((await beginNext(id)).forced).toBe(false);
  });

  it('remembers through a 304 what a block left out, and reads it again when that is lifted', async () => {
    const rule = { kind: 'identifier', value: 'urn:air:partner.example:later' };
    const { block } = await store.blocks.add(ADMIN, rule);
    const id = await addSource(store, 'blocked.example');
    await commitCrawl(store, id, evidence([listing('later')]));
    await store.crawls.commitUntouched(await beginNext(id), GOOD_CRAWL);
    expect(await store.sources.getExternal(ADMIN, id)).toMatchObject({
      problems: [{ code: 'blocked' }],
    });

    await store.blocks.remove(ADMIN, block.id);
    expect(await store.sources.getExternal(ADMIN, id)).toMatchObject({ crawling: true });
  });

  it('spares a service that was pinned during a hold', async () => {
    const id = await addSource(store, 'shrinking.example');
    await commitCrawl(store, id, evidence([listing('kept'), listing('lost')]));
    await commitCrawl(store, id, evidence([]));
    const [kept] = await listed(ADMIN, id);
    await store.interventions.pin(ADMIN, kept.id, kept.revision);
    await store.sources.acceptRemoval(ADMIN, id);
    expect(await names(ADMIN, id)).toEqual(['kept']);
  });

  it('has a service rendered again when it is unpinned before any crawl saw the pin', async () => {
    await declare('rates');
    await publish('rates', 'First');
    await publish('rates', 'Second');
    await store.interventions.pin(ADMIN, 'rates', 1);
    await store.interventions.unpin(ADMIN, 'rates');
    expect((await store.crawls.published('rates')).inputs).not.toBe('Second');
  });

  it('calls a service settled only while a crawl that finds it unchanged has nothing to write', async () => {
    const isSettled = async () => (await store.crawls.published('quiet')).isSettled;
    const declared = { owner: 'hr', contact: '#hr', access: { share: ['sales'] } };
    await declare('quiet', { ...declared, visibility: 'private' });
    await publish('quiet', 'First');
    expect(await isSettled()).toBe(true);

    await declare('quiet', { ...declared, visibility: 'public' });
    expect(await isSettled()).toBe(false);
    await publish('quiet');
    expect(await isSettled()).toBe(true);

    const crawl = await beginCrawl(store, hostedSourceId('quiet'));
    await store.crawls.commitHosted(crawl, 'quiet', { ...GOOD_CRAWL, drift: { differences: [] } });
    expect(await isSettled()).toBe(false);
  });

  it('makes the crawls of a process that was killed due at once, and fences their late commits', async () => {
    const crawl = await beginCrawl(store, await addSource(store, 'killed.example'));
    const claimed = async () =>
      (await store.schedule.claimDue('external', 100, 60_000)).map(({ sourceId }) => sourceId);
    expect(await claimed()).not.toContain(crawl.sourceId);

    await store.schedule.releaseAll();
    expect(await store.dueWork.read()).toMatchObject({ external: true, deliveries: false });
    expect(await claimed()).toContain(crawl.sourceId);
    expect(await store.crawls.commitUntouched(crawl, GOOD_CRAWL)).toBe(false);
  });

  it('is still pending for a follower that a restore has left ahead of the log', async () => {
    const { head, settingsVersion } = await store.changes.position();
    const before = (await store.followers.progress()).pending;
    await store.followers.report({
      id: 'ahead',
      role: 'gateway',
      cursor: head + 500,
      settings_version: settingsVersion - 1,
      backlog: 0,
      ranking: null,
    });
    expect((await store.followers.progress()).pending).toBeGreaterThan(before);
  });

  it('pages past a source with a long URL, with a cursor that the API takes', async () => {
    for (const end of 'ab') await addSource(store, `long.example/${'x'.repeat(1500)}${end}`);
    const page = (cursor?) =>
      store.sources.listExternal(
        ADMIN,
        { text: 'long' },
        pageQuerySchema.parse({ limit: 1, cursor }),
      );
    const first = await page();
    const second = await page(first.nextCursor);
    expect(new Set([...first.items, ...second.items].map(({ id }) => id)).size).toBe(2);
  });

  it('probes our own services before any backlog of external ones', async () => {
    const id = await addSource(store, 'probed.example', { health: true });
    await store.probes.claimDue(100, 60_000);
    await commitCrawl(store, id, evidence([listing('theirs')]));
    await declare('ours');
    await publish('ours', 'Ours');
    expect(await store.probes.claimDue(1, 60_000)).toMatchObject([{ serviceId: 'ours' }]);
  });

  it('leaves the probes of a busy team due, and a renewed one claimed', async () => {
    await store.probes.claimDue(100, 60_000);
    await declare('waiting');
    await publish('waiting', 'Waiting');
    const [claim] = await store.probes.claimDue(1, 0);
    const { team } = await store.probes.target(claim);
    expect(await store.probes.claimDue(9, 0, [team])).toEqual([]);
    const [again] = await store.probes.claimDue(9, 0, ['another']);
    expect(again.serviceId).toBe('waiting');
    await store.probes.setLease(again, 60_000);
    expect(await store.probes.claimDue(9, 0)).toEqual([]);
  });
});
