import { createClient } from '@waypost/client';
import { catalogOf, eventually, startPublisher, startWaypost } from '@waypost/testing';

const NAMES = ['alpha', 'beta', 'gamma', 'delta', 'epsilon', 'zeta', 'eta', 'theta'];

describe('the life of an external source', () => {
  let publisher, waypost, client;

  const names = async (source) =>
    (await client.listServices({ source })).items.map(({ name }) => name).toSorted();
  const add = async (body) => {
    const { id } = await client.addSource({ body });
    await waypost.settled();
    return id;
  };
  const refresh = async (id) => {
    await client.refreshSource({ id });
    await waypost.settled();
    return client.getSource({ id });
  };
  const afterCrawls = async (id, more) => {
    const { crawls } = await client.getSource({ id });
    await eventually(async () => (await client.getSource({ id })).crawls >= crawls + more);
    return client.getSource({ id });
  };

  beforeAll(async () => {
    publisher = await startPublisher();
    waypost = await startWaypost({
      config: {
        crawl: { every: '200ms' },
        host: { domain: 'mirror.example', publicUrl: 'https://mirror.example' },
        network: publisher.network(),
        limits: { hostRequestsPerSecond: 1000 },
      },
    });
    client = createClient({ baseUrl: waypost.url, token: waypost.adminToken });
  }, 120_000);
  afterAll(() => Promise.all([waypost?.close(), publisher?.stop()]));

  it('holds a mass removal through 304s, until it is accepted', async () => {
    publisher.serveAgents('held.example', NAMES);
    const id = await add({ url: 'held.example' });

    publisher.serveAgents('held.example', ['alpha', 'iota']);
    expect(await afterCrawls(id, 3)).toMatchObject({ state: 'held', services: 9 });
    expect((await client.listHeldServices({ id })).total).toBe(7);

    await client.acceptRemoval({ id });
    expect(await names(id)).toEqual(['alpha', 'iota']);
    expect(await afterCrawls(id, 2)).toMatchObject({ state: 'ok', services: 2 });
    await client.removeSource({ id });
  });

  it('ends a hold when the listing returns', async () => {
    publisher.serveAgents('emptied.example', ['alpha']);
    const id = await add({ url: 'emptied.example', every: '1h' });
    publisher.serve('https://emptied.example/.well-known/ai-catalog.json', catalogOf([]));
    expect(await refresh(id)).toMatchObject({ state: 'held', services: 1 });

    publisher.serveAgents('emptied.example', ['alpha']);
    expect(await refresh(id)).toMatchObject({ state: 'ok', services: 1 });
  });

  it('keeps its token through an edit, and counts a refusal as a failure', async () => {
    publisher.serveAgents('locked.example', ['alpha']);
    const id = await add({
      url: 'locked.example',
      every: '1h',
      headers: { Authorization: 'Bearer sesame' },
    });
    await client.editSource({ id, body: { every: '2h' } });
    publisher.takeRequests();
    await refresh(id);
    expect(publisher.requests.at(-1).headers.authorization).toBe('Bearer sesame');

    publisher.fault('locked.example', { status: 401 });
    expect(await refresh(id)).toMatchObject({ state: 'failing', services: 1 });
    publisher.heal();
  });

  it('leaves out a blocked identifier on every recrawl, until the block is lifted', async () => {
    publisher.serveAgents('blocked.example', ['alpha', 'beta']);
    const id = await add({ url: 'blocked.example', every: '1h' });
    const block = await client.addBlock({
      body: { kind: 'identifier', value: 'urn:ai:Blocked.example:beta' },
    });
    await refresh(id);
    expect(await names(id)).toEqual(['alpha']);

    await client.removeBlock({ id: block.id });
    await waypost.settled();
    expect(await names(id)).toEqual(['alpha', 'beta']);
  });

  it('recrawls an unchanged Waypost with one conditional request, and logs no change', async () => {
    await client.declareService({
      id: 'rates',
      body: {
        health: false,
        mcp: { url: 'https://rates.example/mcp', tools: [{ name: 'convert' }] },
      },
    });
    await waypost.settled();
    // Its own documents, as another domain's. Without `Cache-Control`, every crawl has to ask.
    const paths = ['/.well-known/ai-catalog.json', '/robots.txt'];
    const catalog: any = await (await fetch(waypost.url + paths[0])).json();
    paths.push(...catalog.entries.map(({ url }) => new URL(url).pathname));
    for (const path of paths) {
      const body = await (await fetch(waypost.url + path)).text();
      publisher.serve(`https://mirror.example${path}`, body);
    }
    const id = await add({ url: 'mirror.example' });
    await afterCrawls(id, 1);
    const { nextCursor: cursor } = await client.listChanges({ cursor: 'now' });

    publisher.takeRequests();
    expect(await afterCrawls(id, 3)).toMatchObject({ state: 'ok', problems: [] });
    const asked = publisher.requests
      .filter(({ path }) => path !== '/robots.txt')
      .map(({ path, headers }) => `${path} ${'if-none-match' in headers}`);
    expect(new Set(asked)).toEqual(new Set(['/.well-known/ai-catalog.json true']));
    expect((await client.listChanges({ cursor })).items).toEqual([]);
  });
});
